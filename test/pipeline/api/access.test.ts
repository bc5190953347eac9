import { FetchError } from 'aws-jwt-verify/error';
import { createApi } from '../../../pipeline/api/app';
import { freshPipeline } from '../../support/pipeline';
import { createKeys, editor, idToken, poolAccess, viewer } from './fake-user-pool';
import { finding, jsonBody, record, stack } from './support';

const world = freshPipeline();
const apiWith = (access = poolAccess()) => createApi({ pipeline: world.pipeline, access });

const call = (token, path, init = {}) =>
  apiWith().request(path, {
    ...init,
    headers: { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) },
  });

/** Read from the app, so that a new route is covered without being listed here. */
function allRoutes() {
  const routes = apiWith().routes.filter(({ method }) => method !== 'ALL');
  expect(routes.length).toBeGreaterThan(15);
  return routes.map(({ method, path }) => ({ method, path: path.replace(/:\w+/g, 'a'.repeat(20)) }));
}

const unsigned = (token) =>
  `${Buffer.from('{"alg":"none","kid":"key"}').toString('base64url')}.${token.split('.')[1]}.AA`;

test.each([
  ['is missing', undefined, /Sign in, and send the ID token/],
  ['has expired', idToken({ ...editor, exp: 1_700_000_000 }), /has expired/],
  ['is for another audience', idToken({ ...editor, aud: 'another-client' }), /not an ID token issued for/],
  ['is from another pool', idToken({ ...editor, iss: 'https://pool.example' }), /not an ID token issued for/],
  ['is an access token', idToken({ ...editor, token_use: 'access' }), /not an ID token issued for/],
  ['is signed with another key', idToken(editor, createKeys().privateKey), /not an ID token issued for/],
  ['is not signed', unsigned(idToken(editor)), /not an ID token issued for/],
  ['is no JWT', 'hello', /not an ID token issued for/],
])('every route answers 401 when the token %s', async (_, token, message) => {
  for (const { method, path } of allRoutes()) {
    const response = await call(token, path, { method });
    expect([path, response.status, (await response.json()).message]).toEqual([
      path,
      401,
      expect.stringMatching(message),
    ]);
  }
});

test.each([
  ['in no group', viewer],
  ['in a group with a similar name', { ...viewer, 'cognito:groups': ['editors-in-waiting'] }],
])('a viewer %s reads, and gets 403 from every route that writes', async (_, claims) => {
  const token = idToken(claims);
  expect(await (await call(token, '/api/me')).json()).toEqual({ name: 'vic@example.com', canEdit: false });
  expect((await call(token, '/api/findings')).status).toBe(200);
  const writes = allRoutes().filter(({ method }) => method !== 'GET');
  expect(writes.map(({ path }) => path)).toEqual(expect.arrayContaining(['/api/triage', '/api/uploads']));
  for (const { method, path } of writes) {
    expect([path, (await call(token, path, { method })).status]).toEqual([path, 403]);
  }
});

test("an editor's triage is recorded under their address", async () => {
  const { id } = await record(world.pipeline, stack('audited'), [finding('Queue')]);
  const { findings } = await world.pipeline.store.getTargetDetail(id);
  const response = await call(
    idToken(editor),
    '/api/triage',
    jsonBody({ action: 'acknowledge', findingIds: [findings[0].id] }),
  );
  expect((await response.json()).items[0].triage).toMatchObject({ state: 'acknowledged', by: 'erin@example.com' });
});

test('a user from a provider that sends no address goes by their user name', async () => {
  const response = await call(idToken({ 'cognito:username': 'Okta_erin' }), '/api/me');
  expect((await response.json()).name).toBe('Okta_erin');
});

test("failing to fetch the pool's keys is the server's fault, and lets nobody in", async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
  const api = apiWith(poolAccess(() => Promise.reject(new FetchError('keys', 'timed out'))));
  const response = await api.request('/api/me', { headers: { Authorization: `Bearer ${idToken(editor)}` } });
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain('timed out');
  expect(logged).toHaveBeenCalledTimes(1);
  logged.mockRestore();
});

test('a full disk is named as the cause', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
  const full = Object.assign(new Error("no space left on device, write '/data/partial'"), { code: 'ENOSPC' });
  world.pipeline.buckets.write = () => Promise.reject(full);
  const response = await call(idToken(editor), '/api/uploads?key=app.yaml', { method: 'PUT', body: 'Resources: {}' });
  expect([response.status, await response.json()]).toEqual([
    507,
    { message: "The server's disk is full. Make room, and try again." },
  ]);
  expect(logged).toHaveBeenCalledWith('PUT /api/uploads failed:', full);
  logged.mockRestore();
});
