import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { startLocalRuntime } from '../../../cli/local/runtime';
import { onJob } from '../../../pipeline/queue/dispatch';
import { defineJob } from '../../../pipeline/queue/jobs';
import { submitUpload, uploadResult } from '../../../pipeline/uploads/submit';
import { broken, sound } from '../../pipeline/templates';
import { eventually } from '../../support/eventually';

let data: string;
const running = [];

async function start(options = {}) {
  running.push(await startLocalRuntime({ data, port: 0, assets: data, ...options }));
  return running.at(-1);
}

function drop(key, text) {
  mkdirSync(dirname(join(data, 'bucket', key)), { recursive: true });
  writeFileSync(join(data, 'bucket', key), text);
}

async function verdicts({ url }) {
  const { items } = await (await fetch(`${url}/api/targets`)).json();
  return Object.fromEntries(items.map(({ name, verdict }) => [name, verdict]));
}

const reaches = (runtime, expected) => eventually(async () => expect(await verdicts(runtime)).toEqual(expected));

beforeEach(() => {
  data = mkdtempSync(join(tmpdir(), 'cfn-scan-'));
});

afterEach(async () => {
  for (const runtime of running.splice(0)) await runtime.stop();
  rmSync(data, { recursive: true });
});

test('follows files as they are added, changed, moved and removed', async () => {
  const alerts = [];
  const runtime = await start({ onAlert: async ({ title }) => alerts.push(title) });
  drop('équipe/a b+c.yaml', broken);
  drop('équipe/.a b+c.yaml.swp', 'litter');
  await reaches(runtime, { 'équipe/a b+c.yaml': 'failing' });
  drop('équipe/a b+c.yaml', sound);
  await reaches(runtime, { 'équipe/a b+c.yaml': 'passing' });
  renameSync(join(data, 'bucket/équipe'), join(data, 'bucket/team'));
  await reaches(runtime, { 'team/a b+c.yaml': 'passing' });
  rmSync(join(data, 'bucket'), { recursive: true });
  drop('team/new.yaml', sound);
  await reaches(runtime, { 'team/new.yaml': 'passing' });

  expect(alerts).toEqual(['Failing: équipe/a b+c.yaml', 'Recovered: équipe/a b+c.yaml']);
});

// Other systems allow no such name.
(process.platform === 'linux' ? test : test.skip)(
  'a file whose name is not UTF-8 is not passed over in silence',
  async () => {
    mkdirSync(join(data, 'bucket'));
    writeFileSync(Buffer.concat([Buffer.from(join(data, 'bucket/')), Buffer.from('é.yaml', 'latin1')]), broken);
    const problems = [];
    await start({ onProblem: (problem) => problems.push(problem) });
    expect(problems).toEqual([expect.stringContaining('its name is not UTF-8')]);
  },
);

test('keeps its data, and catches up with what happened while it was stopped', async () => {
  for (const name of ['kept', 'mended', 'removed']) drop(`${name}.yaml`, broken);
  const first = await start();
  await reaches(first, { 'kept.yaml': 'failing', 'mended.yaml': 'failing', 'removed.yaml': 'failing' });
  await first.stop();
  drop('mended.yaml', sound);
  drop('added.yaml', sound);
  rmSync(join(data, 'bucket/removed.yaml'));

  const alerts = [];
  const second = await start({ onAlert: async ({ title }) => alerts.push(title) });
  await reaches(second, { 'kept.yaml': 'failing', 'mended.yaml': 'passing', 'added.yaml': 'passing' });
  await second.idle();
  expect(alerts).toEqual(['Recovered: mended.yaml']);
});

test('a delayed message outlives a restart, and a failed one is tried again', async () => {
  const job = defineJob('registry', 'note', z.string());
  const first = await start();
  await first.pipeline.queue.send([job.message('hello')], { delaySeconds: 0.5 });
  await first.stop();

  const handle = jest.fn().mockRejectedValueOnce(new Error('not yet')).mockResolvedValue(undefined);
  const onProblem = jest.fn();
  await start({ extend: () => [onJob(job, handle)], onProblem });
  await eventually(() => expect(readdirSync(join(data, 'queue'))).toEqual([]));
  expect(handle.mock.calls).toEqual([['hello'], ['hello']]);
  expect(onProblem.mock.calls).toEqual([['note "hello" failed, and is tried again soon: not yet']]);
});

test('a start clears its own half-written files, and leaves alone what else is in the data folder', async () => {
  for (const folder of ['partial', 'queue']) mkdirSync(join(data, folder));
  for (const name of [`partial/${randomUUID()}`, 'partial/header.yaml', 'queue/sqs.json', 'address']) {
    writeFileSync(join(data, name), '{}');
  }
  const onProblem = jest.fn();
  await (await start({ onProblem })).idle();
  expect(readdirSync(join(data, 'partial'))).toEqual(['header.yaml']);
  expect(readdirSync(join(data, 'queue'))).toEqual(['sqs.json']);
  expect(readFileSync(join(data, 'address'), 'utf8')).toBe('{}');
  expect(onProblem).not.toHaveBeenCalled();
});

test("a folder of someone's own is not taken for the table", async () => {
  mkdirSync(join(data, 'table'));
  writeFileSync(join(data, 'table', '000001.log'), 'orders');
  await expect(start()).rejects.toThrow('holds other files');
  expect(readdirSync(join(data, 'table'))).toEqual(['000001.log']);
});

test('an upload is scanned at once, and a key that a folder cannot hold is refused', async () => {
  const { pipeline, idle } = await start();
  const upload = (key) => submitUpload(pipeline, key, Buffer.from(broken));
  const receipt = await upload('team/app.yaml');
  await idle();

  expect(await uploadResult(pipeline.store, receipt)).toMatchObject([{ verdict: 'failing' }]);
  await expect(upload('../outside.yaml')).rejects.toThrow('relative path');
  await expect(upload('team')).rejects.toThrow('A folder of that name');
  await expect(upload('team/app.yaml/inner.yaml')).rejects.toThrow('the name of a file');
  await expect(upload('x'.repeat(300))).rejects.toThrow('too long');
  expect(readdirSync(join(data, 'partial'))).toEqual([]);
});

test('a second runtime on the same folder or port is told so, and disturbs nothing', async () => {
  const first = await start();
  await expect(start()).rejects.toThrow(`Another cfn-scan serve, at ${first.url}, is using ${data}`);
  const { port } = new URL(first.url);
  await expect(start({ data: join(data, 'other'), port: Number(port) })).rejects.toThrow(`Port ${port} is in use`);

  drop('app.yaml', sound);
  await reaches(first, { 'app.yaml': 'passing' });
});
