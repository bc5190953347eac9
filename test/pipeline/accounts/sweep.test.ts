import fc from 'fast-check';
import { startSweepJob } from '../../../pipeline/accounts/jobs';
import { stackTarget } from '../../../pipeline/accounts/scan-stack';
import { day } from '../../../pipeline/time';
import { homeAccount } from '../../support/fake-cloudformation';
import { deployPipeline } from '../../support/pipeline';
import { agingRuntime, brokenTemplate, soundTemplate } from '../../support/stack-templates';
import { estatePerTest } from './estate-world';

const estate = estatePerTest();
const { world } = estate;
const [member, locked] = ['444455556666', '777788889999'];

const putStacks = (count, stack = {}) =>
  Array.from({ length: count }, (_, index) =>
    estate.aws.put({ name: `stack-${index}`, template: brokenTemplate, ...stack }),
  );
const isListing = ({ action, subject }) => action === 'DescribeStacks' && !subject;

test('a first sweep scans every page and sends one digest, and a second does nothing', async () => {
  estate.aws.pageSize = 2;
  putStacks(5);
  estate.aws.put({ name: 'baseline', template: soundTemplate, isStackSet: true });
  estate.aws.put({ name: 'updating', template: brokenTemplate, status: 'UPDATE_IN_PROGRESS' });

  expect((await estate.sweep()).stacks).toEqual({ scanned: 6, unchanged: 0, busy: 1, failed: 0, closed: 0 });
  expect((await estate.sweep()).stacks).toEqual({ scanned: 0, unchanged: 6, busy: 1, failed: 0, closed: 0 });
  expect(await world.sentAlerts()).toEqual([
    { subject: expect.stringContaining('5 newly failing'), message: expect.stringContaining('stack-4') },
  ]);
  expect(estate.aws.counts.GetTemplate).toBe(5);
});

test('a single new failure gets its own alert, with its findings', async () => {
  putStacks(1);
  await estate.sweep();

  expect(await world.sentAlerts()).toMatchObject([{ message: expect.stringContaining('line 5: E3002') }]);
});

test('a new policy has every stack scanned again', async () => {
  putStacks(2);
  await estate.sweep();
  world.pipeline.policy = { ignore_checks: ['E3002'] };

  expect((await estate.sweep()).stacks.scanned).toBe(2);
  expect((await estate.subjects()).at(-1)).toContain('2 recovered');
});

test('unchanged stacks fail, in one digest, once their runtime is blocked', async () => {
  world.skipTime(agingRuntime.lastGoodDay - Date.now());
  putStacks(2, { template: agingRuntime.template });
  await estate.sweep();
  expect((await estate.sweep()).stacks.unchanged).toBe(2);

  world.skipTime(day);
  await estate.sweep();
  expect(await estate.subjects()).toEqual([expect.stringContaining('2 newly failing')]);
});

test('stacks and stack sets that vanished are closed, but only after a listing that completed', async () => {
  estate.aws.pageSize = 1;
  const [gone] = putStacks(3);
  const set = estate.aws.put({ name: 'baseline', template: brokenTemplate, isStackSet: true });
  await estate.sweep();
  for (const arn of [gone, set]) estate.aws.forget(arn);

  estate.refuse('ValidationError', (call) => isListing(call) && call.next);
  expect(await estate.sweep()).toMatchObject({ places: { failed: 1 }, stacks: { closed: 0 } });
  expect(Object.keys(await estate.verdicts())).toHaveLength(4);

  estate.refuse('', () => false);
  expect((await estate.sweep()).stacks.closed).toBe(2);
  expect(await estate.verdicts()).toEqual({ 'stack-1': 'failing', 'stack-2': 'failing' });
});

test('a stack that slips between two pages is not closed', async () => {
  estate.aws.pageSize = 1;
  const [first] = putStacks(3);
  await estate.sweep();
  estate.aws.beforeAnswer = ({ next }) => void (next && estate.aws.forget(first));
  await estate.sweep();

  expect(await estate.verdicts()).toMatchObject({ 'stack-1': 'failing', 'stack-2': 'failing' });
});

test("an organization's active accounts are swept, and one that denies access is reported once", async () => {
  estate.watch({ organization: true, regions: ['us-east-1', 'eu-west-1'] });
  estate.aws.pageSize = 1;
  estate.aws.organization = {
    [homeAccount]: 'ACTIVE',
    [member]: 'ACTIVE',
    [locked]: 'ACTIVE',
    '000000000001': 'CLOSED',
  };
  estate.aws.put({ name: 'shop', template: soundTemplate, account: member, region: 'eu-west-1' });
  estate.refuse('AccessDenied', ({ subject }) => subject?.includes(locked));

  await estate.sweep();
  expect(await estate.sweep()).toMatchObject({
    places: { total: 6, done: 6, denied: 2 },
    problems: [
      { kind: 'denied', account: locked, region: 'us-east-1' },
      { kind: 'denied', account: locked, region: 'eu-west-1' },
    ],
  });
  expect(await estate.verdicts()).toEqual({ shop: 'passing' });
  expect(await estate.subjects()).toEqual([expect.stringContaining('2 regions not read')]);
});

test('an account that leaves has its stacks closed, but not when the organization cannot be listed', async () => {
  estate.watch({ organization: true });
  estate.aws.organization = { [member]: 'ACTIVE' };
  estate.aws.put({ name: 'shop', template: brokenTemplate, account: member });
  await estate.sweep();

  estate.aws.organization = {};
  estate.refuse('AccessDeniedException', ({ action }) => action === 'ListAccounts');
  expect((await estate.sweep()).problems).toMatchObject([{ kind: 'denied', account: homeAccount }]);
  expect(await estate.verdicts()).toEqual({ shop: 'failing' });

  estate.refuse('', () => false);
  await estate.sweep();
  expect(await estate.verdicts()).toEqual({});
});

test('a stack that fails stops no other, and is tried again on its own', async () => {
  const [flaky] = putStacks(3);
  let failures = 1;
  estate.refuse('ValidationError', ({ subject }) => subject === flaky && failures-- > 0);

  expect(await estate.sweep()).toMatchObject({
    stacks: { scanned: 2, failed: 1 },
    problems: [{ kind: 'failed', stack: 'stack-0', reason: 'ValidationError by the fake' }],
  });
  expect(Object.keys(await estate.verdicts())).toHaveLength(3);
});

test('a page that kills the function twice is split into single stacks', async () => {
  const [fatal] = putStacks(3);
  let deaths = 0;
  let onDeath: () => void;
  // A write that never returns stands for the function's end: the step gets no further and keeps its lease.
  const { blobs } = world.pipeline;
  const put = blobs.put.bind(blobs);
  blobs.put = (key, content) => {
    if (!key.includes(stackTarget(fatal).id) || deaths === 2) return put(key, content);
    deaths++;
    return new Promise(() => onDeath());
  };
  const sweep = await estate.sweep((body) => {
    const death = new Promise<void>((resolve) => {
      onDeath = resolve;
    });
    return Promise.race([estate.deliver(body), death.then(() => estate.waiting.push({ body, dueAt: world.clock() }))]);
  });

  expect(sweep).toMatchObject({ finishedAt: expect.any(String), stacks: { failed: 3 } });
  expect(Object.keys(await estate.verdicts())).toHaveLength(3);
});

test('a slow page is finished over several messages, and each stack counts once', async () => {
  putStacks(8);
  estate.aws.beforeAnswer = ({ action }) => void (action === 'GetTemplate' && world.skipTime(40_000));

  expect((await estate.sweep()).stacks).toMatchObject({ scanned: 8, unchanged: 0 });
  expect(estate.aws.counts.DescribeStacks).toBeGreaterThan(1);
});

test('a sweep shows its progress, and ends even if a place never does', async () => {
  estate.watch({ accounts: [member] });
  putStacks(2);
  const progress = [];
  const sweep = await estate.sweep(async (body) => {
    if (body.input.place?.account !== member) await estate.deliver(body);
    progress.push(await estate.lastSweep());
    if (body.job === 'tally-sweep') world.skipTime(3_600_000);
  });

  expect(progress.find(({ places }) => places.done === 1)).not.toHaveProperty('finishedAt');
  expect(sweep.problems).toMatchObject([
    { kind: 'failed', account: member, reason: 'The sweep ended before this region was done' },
  ]);
  expect(await estate.subjects()).toEqual([expect.stringContaining('2 newly failing, 1 region not read')]);
});

test('overlapping sweeps and messages that come twice at once keep to the bound, and scan each stack once', async () => {
  estate.aws.pageSize = 4;
  putStacks(12);
  estate.aws.beforeAnswer = () => new Promise((resolve) => setTimeout(resolve, 5));
  await estate.deliver(startSweepJob.message({}));
  let repeats = 12;
  await estate.sweep((body) => Promise.all((repeats-- > 0 ? [body, body] : [body]).map(estate.deliver)));

  expect(estate.aws.peakConcurrency).toBeLessThanOrEqual(3);
  expect(estate.aws.counts.GetTemplate).toBe(12);
  expect(Object.keys(await estate.verdicts())).toHaveLength(12);
});

test('whichever messages come twice, and in whatever order, each stack counts once and one digest goes out', async () => {
  estate.aws.pageSize = 2;
  putStacks(3);
  putStacks(2, { account: member });
  const { queue } = world.pipeline;
  const choices = fc.array(fc.record({ pick: fc.nat(), repeat: fc.boolean() }), { maxLength: 20, size: 'max' });

  await fc.assert(
    fc.asyncProperty(choices, async (steps) => {
      Object.assign(world, await deployPipeline(world.emulators));
      world.pipeline.queue = queue;
      estate.watch({ accounts: [member] });
      await estate.deliver(startSweepJob.message({}));
      for (const { pick, repeat } of steps) {
        const index = pick % estate.waiting.length;
        const message = repeat ? estate.waiting[index] : estate.waiting.splice(index, 1)[0];
        if (message) await estate.deliver(message.body);
      }
      await estate.drain();

      expect((await estate.lastSweep()).stacks).toMatchObject({ scanned: 5, unchanged: 0 });
      expect(await estate.subjects()).toEqual([expect.stringContaining('5 newly failing')]);
    }),
    { seed: 4, numRuns: 4 },
  );
});
