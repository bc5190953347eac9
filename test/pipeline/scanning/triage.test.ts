import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { dayOf } from '../../../engine/text/day';
import { scansKept } from '../../../pipeline/lifecycle/finish';
import { statuses } from '../../../pipeline/model/finding';
import { identify } from '../../../pipeline/model/identify';
import { upkeepJob } from '../../../pipeline/scanning/jobs';
import { recordResult } from '../../../pipeline/scanning/record-result';
import { triageFindings } from '../../../pipeline/scanning/triage';
import { settingNames } from '../../../pipeline/settings';
import { day, later } from '../../../pipeline/time';
import { freshPipeline, objectEvent } from '../../support/pipeline';
import { agingRuntime } from '../../support/stack-templates';
import { broken, finding, sound } from '../templates';

const world = freshPipeline();
const target = () => world.pipeline.store.getTarget(world.targetId('app.yaml'));
const errors = async (...statuses) => (await world.pipeline.store.listFindings({ ruleId: 'E3002', statuses })).items;
const kinds = async () => (await world.pipeline.store.listAlerts()).items.map(({ kind }) => kind).reverse();
const decision = (state, more = {}) => ({ state, by: 'ada', at: world.pipeline.now().toISOString(), ...more });

async function upkeepAfter(days: number) {
  world.skipTime(days * day);
  await world.deliver(upkeepJob.message({}));
  await world.drain();
}

async function failingId() {
  await world.upload('app.yaml', broken);
  return (await errors())[0].id;
}

test('a suppression changes the verdict, survives a rescan, and ends when it expires', async () => {
  const id = await failingId();
  const expiresAt = later(world.pipeline.now(), 2 * day).toISOString();
  await triageFindings(world.pipeline, [id], decision('suppressed', { reason: 'Known', expiresAt }));
  expect(await target()).toMatchObject({ verdict: 'passing', failing: 0, suppressed: 1 });

  await world.upload('app.yaml', `# Edited\n${broken}`);
  await upkeepAfter(1);
  expect(await errors('suppressed')).toMatchObject([{ id, triage: { by: 'ada', reason: 'Known' } }]);

  await upkeepAfter(2);
  expect(await target()).toMatchObject({ verdict: 'failing', suppressed: 0 });
  expect(await kinds()).toEqual(['failing', 'recovered', 'failing']);
});

test('an acknowledged finding still fails, and a decision can be withdrawn', async () => {
  const id = await failingId();
  const unknown = [`${id}0`, 'nonsense'];
  expect(await triageFindings(world.pipeline, [id, ...unknown], decision('acknowledged'))).toMatchObject({
    findings: [{ id, status: 'acknowledged' }],
    missing: unknown,
  });
  expect(await target()).toMatchObject({ verdict: 'failing' });

  await triageFindings(world.pipeline, [id], undefined);
  expect(await errors('open')).toHaveLength(1);
  expect(await kinds()).toEqual(['failing']);
});

test("the template's own suppression is shown, and holds through its last day", async () => {
  const expires = dayOf(later(world.pipeline.now(), 3 * day));
  const metadata = `    Metadata:\n      cfn-scan:\n        suppress: [{ id: E3002, reason: Soon, expires: '${expires}' }]\n`;
  await world.upload('app.yaml', broken + metadata);
  await upkeepAfter(2);
  expect(await errors('suppressed')).toMatchObject([{ suppression: { reason: 'Soon', expires } }]);

  await upkeepAfter(2);
  expect(await target()).toMatchObject({ verdict: 'failing' });
});

test('an upload fails on the day when its runtime is blocked', async () => {
  world.skipTime(agingRuntime.lastGoodDay - Date.now());
  await world.upload('app.yaml', agingRuntime.template);
  await upkeepAfter(0);
  expect(await target()).toMatchObject({ verdict: 'passing', version: 1 });

  await upkeepAfter(1);
  expect(await target()).toMatchObject({ verdict: 'failing' });
});

describe('an expiry at the end of the year 9999', () => {
  test('keeps a finding suppressed, in any time zone', async () => {
    const never = decision('suppressed', { reason: 'Known', expiresAt: '9999-12-31T23:59:59-05:00' });
    const { findings } = await triageFindings(world.pipeline, [await failingId()], never);
    expect(findings).toMatchObject([{ status: 'suppressed' }]);
  });

  test('in the template leaves upkeep nothing to do', async () => {
    await upkeepAfter(0);
    const metadata = `    Metadata:\n      cfn-scan:\n        suppress: [{ id: E3002, reason: Known, expires: '9999-12-31' }]\n`;
    expect(await world.upload('app.yaml', broken + metadata)).toMatchObject({ suppressed: 1 });
    await world.deliver(upkeepJob.message({}));
    expect(await world.takeMessages()).toEqual([]);
  });
});

test('uploads are scanned again when the policy changes, and only then', async () => {
  await failingId();
  await upkeepAfter(0);
  expect(await target()).toMatchObject({ version: 1 });

  world.pipeline.policy = { ignore_checks: ['E3002'] };
  await upkeepAfter(0);
  expect(await target()).toMatchObject({ version: 2, verdict: 'passing' });
});

test('upkeep finishes a change whose message never came back', async () => {
  world.pipeline.listeners.push(jest.fn().mockRejectedValueOnce(new Error('down')));
  await upkeepAfter(0);
  await world.put('app.yaml', broken);
  await expect(world.deliver(objectEvent(world.pipeline.buckets.home, 'app.yaml'))).rejects.toThrow('down');

  await upkeepAfter(0.01);
  expect(world.pipeline.listeners.at(-1)).toHaveBeenCalledTimes(2);
  expect(await world.sentAlerts()).toHaveLength(1);
});

describe('history is bounded:', () => {
  test('a resolved finding is dropped after the retention period', async () => {
    await failingId();
    await world.upload('app.yaml', sound);
    await upkeepAfter(89);
    expect(await errors('resolved')).toHaveLength(1);

    await upkeepAfter(2);
    expect(await errors(...statuses)).toEqual([]);
    expect((await world.pipeline.store.overview()).findings.resolved).toBe(0);
    expect(await kinds()).toEqual([]);
  });

  test('a deleted target leaves nothing that does not expire', async () => {
    await triageFindings(world.pipeline, [await failingId()], decision('acknowledged'));
    await world.remove('app.yaml');
    await upkeepAfter(91);

    const id = world.targetId('app.yaml');
    const { Items } = await world.clients.dynamo.send(new ScanCommand({ TableName: world.env[settingNames.table] }));
    expect(Items.filter(({ pk, expiresAt }) => pk.S.includes(id) && !expiresAt)).toEqual([]);
    expect(await world.pipeline.blobs.list(`targets/${id}/`)).toEqual([]);
    expect((await world.pipeline.store.overview()).targets.deleted).toBe(0);
    expect(await world.upload('app.yaml', broken)).toMatchObject({ verdict: 'failing' });
    expect(await world.sentAlerts()).toHaveLength(2);
  });

  test('only the latest scans are listed', async () => {
    const { pipeline } = world;
    const identity = identify({ source: 'upload', bucket: 'b', key: 'k' }, 'k');
    for (let scan = 1; scan <= scansKept + 2; scan++) {
      const request = { target: identity, observedAt: pipeline.now(), revision: String(scan) };
      await recordResult(pipeline, request, { findings: [finding('E1', 'Topic')] });
    }
    const { items } = await pipeline.store.listScans(identity.id, { limit: 100 });
    expect([items[0].number, items.at(-1).number]).toEqual([scansKept + 2, 3]);
  });
});
