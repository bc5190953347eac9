import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { maxPackageBytes } from '../../../engine/modules/package';
import { createLocalSite } from '../../../pipeline/api/local-site';
import { addLocalRegistry } from '../../../pipeline/registry/local/replay';
import { freshPipeline } from '../../support/pipeline';

const world = freshPipeline();
const assets = mkdtempSync(join(tmpdir(), 'cfn-scan-site-'));
mkdirSync(join(assets, 'assets'));
writeFileSync(join(assets, 'index.html'), '<title>page</title>');
writeFileSync(join(assets, 'assets', 'main-ABC.js'), 'script');
writeFileSync(join(assets, 'policy.json'), '{}');
afterAll(() => rmSync(assets, { recursive: true }));

const call = (path, headers = {}, method = 'GET') =>
  createLocalSite({ pipeline: world.pipeline, assets }).request(path, {
    method,
    headers: { Host: 'localhost:8080', ...headers },
  });

test.each([
  [{ Host: 'localhost:8080' }, 200],
  [{ Host: '127.0.0.1:8080', Origin: 'http://127.0.0.1:8080' }, 200],
  [{ Host: '[::1]:8080' }, 200],
  [{ Host: 'other.example' }, 403],
  [{ Host: 'localhost.other.example:8080' }, 403],
  [{ Host: 'other.example:8080', Origin: 'http://other.example:8080' }, 403],
  [{ Origin: 'https://other.example' }, 403],
  [{ Origin: 'http://localhost:3000' }, 403],
  [{ Origin: 'null' }, 403],
])('%j gets %i from the page and the API', async (headers, status) => {
  expect((await call('/', headers)).status).toBe(status);
  expect((await call('/api/findings', headers)).status).toBe(status);
});

test('another site cannot upload', async () => {
  const response = await call('/api/uploads?key=a.yaml', { Origin: 'https://other.example' }, 'PUT');
  expect([response.status, (await response.json()).message]).toEqual([403, expect.stringContaining('Origin')]);
});

test.each(['/', '/api/overview', '/nothing'])('%s has a strict policy and is never cached', async (path) => {
  const { headers } = await call(path);
  expect(headers.get('Content-Security-Policy')).toMatch(/default-src 'none'; script-src 'self'; style-src 'self';/);
  expect(headers.get('Content-Security-Policy')).not.toMatch(/unsafe|\*|https?:/);
  expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect(headers.get('Cache-Control')).toBe('no-store');
});

test('a built file is kept for good, and a missing one is not', async () => {
  const file = await call('/assets/main-ABC.js');
  expect([await file.text(), file.headers.get('Cache-Control')]).toEqual([
    'script',
    expect.stringContaining('immutable'),
  ]);
  const missing = await call('/assets/main-OLD.js');
  expect([missing.status, missing.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
});

test.each(['/policy.json', '/assets/..%2Fpolicy.json'])('%s, beside the built files, is not served', async (path) => {
  expect((await call(path)).status).toBe(404);
});

test('a replay that is too large is refused with the limit', async () => {
  const site = createLocalSite({ pipeline: world.pipeline, assets });
  addLocalRegistry(world.pipeline, site);
  const body = new Uint8Array(2 * maxPackageBytes + 1);
  const response = await site.request('/api/replays', { method: 'POST', headers: { Host: 'localhost' }, body });
  expect([response.status, (await response.json()).message]).toEqual([
    413,
    expect.stringMatching(/limit of [\d.]+ MB/),
  ]);
});
