import { trustedAccess } from '../../../pipeline/api/access';
import { createApi } from '../../../pipeline/api/app';
import { freshPipeline } from '../../support/pipeline';
import { finding, jsonBody, record, stack } from './support';

const world = freshPipeline();
const call = (path, init, pipeline = world.pipeline) =>
  createApi({ pipeline, access: trustedAccess('pat') }).request(`/api${path}`, init);

test('a CSV has every page of the findings that match', async () => {
  const warnings = Array.from({ length: 510 }, (_, index) => finding(`Queue${index}`, { severity: 'warning' }));
  await record(world.pipeline, stack('café'), [...warnings, finding('Left')]);
  const response = await call('/findings/export?format=csv&severity=warning');
  const lines = Buffer.from(await response.arrayBuffer())
    .toString()
    .trimEnd()
    .split('\n');
  expect(response.headers.get('Content-Disposition')).toBe('attachment; filename="findings.csv"');
  expect(lines).toHaveLength(511);
  expect(lines[0]).toMatch(/^\uFEFF"Severity","Rule","Status","Target","Line"/);
  expect(lines[1]).toMatch(/^"warning","E3002","open","café",3,/);
});

test("an export of one target does not read the target's result again for each page", async () => {
  const many = Array.from({ length: 510 }, (_, index) => finding(`Queue${index}`));
  const readsToExport = async ({ id }) => {
    const read = jest.spyOn(world.pipeline.blobs, 'get').mockClear();
    expect((await call(`/findings/export?format=csv&targetId=${id}`)).status).toBe(200);
    return read.mock.calls.length;
  };
  const few = await readsToExport(await record(world.pipeline, stack('small'), many.slice(0, 1)));
  expect(await readsToExport(await record(world.pipeline, stack('large'), many))).toBe(few);
});

test.each([
  ['search=rare', ['Rare']],
  ['region=eu-west-1', ['Rare', 'Topic', 'Topic2']],
  ['source=upload', []],
])('a CSV of %s has the same findings, whether they are few or many of all', async (query, expected) => {
  await record(
    world.pipeline,
    stack('orders'),
    Array.from({ length: 30 }, (_, index) => finding(`Queue${index}`)),
  );
  await record(
    world.pipeline,
    stack('billing', '222222222222', 'eu-west-1'),
    ['Rare', 'Topic', 'Topic2'].map((name) => finding(name)),
  );
  const csv = await (await call(`/findings/export?format=csv&${query}`)).text();
  expect((csv.match(/\w+(?= is wrong)/g) ?? []).sort()).toEqual(expected);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1'])('the formula %j stays text in a CSV', async (formula) => {
  await record(world.pipeline, stack(formula), [finding('Queue', { message: `${formula},"quoted"` })]);
  const csv = await (await call('/findings/export?format=csv')).text();
  expect(csv).toContain(`,"'${formula}",3,"Queue","'${formula},""quoted""",`);
});

test('SARIF has the rule, the place and the suppression', async () => {
  const { id } = await record(world.pipeline, stack('orders'), [finding('Queue')]);
  const findingIds = (await world.pipeline.store.getTargetDetail(id)).findings.map((row) => row.id);
  await call('/triage', jsonBody({ action: 'suppress', findingIds, reason: 'Accepted' }));
  const [run] = (await (await call('/findings/export?format=sarif&status=suppressed')).json()).runs;
  expect(run.tool.driver.rules).toMatchObject([{ id: 'E3002' }]);
  expect(run.results).toMatchObject([
    {
      locations: [
        { physicalLocation: { artifactLocation: { uri: '111111111111/us-east-1/orders' }, region: { startLine: 3 } } },
      ],
      suppressions: [{ kind: 'external', justification: 'Accepted' }],
    },
  ]);
});

test('an export past the limit is refused, never cut short', async () => {
  const crowded = { countByRule: async () => [{ count: 30_000 }, { count: 20_001 }] };
  const response = await call('/findings/export?format=csv', {}, { ...world.pipeline, store: crowded });
  expect([response.status, (await response.json()).message]).toEqual([400, expect.stringContaining('at most 50,000')]);
});
