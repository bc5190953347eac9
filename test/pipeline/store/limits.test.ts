import { createHash } from 'node:crypto';
import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { pipelineFromEnvironment } from '../../../functions/wiring/pipeline';
import { finishedHead } from '../../../pipeline/lifecycle/finish';
import { identify } from '../../../pipeline/model/identify';
import { recordResult } from '../../../pipeline/scanning/record-result';
import { settingNames } from '../../../pipeline/settings';
import { allPages, collect } from '../../../pipeline/store/page';
import { day } from '../../../pipeline/time';
import { freshPipeline } from '../../support/pipeline';
import { finding } from '../templates';

const world = freshPipeline();
const target = identify({ source: 'upload', bucket: 'b', key: 'k' }, '語'.repeat(340));

/** dynalite counts characters, and DynamoDB bytes. */
function watchItemSizes() {
  const sizes: number[] = [];
  world.clients.dynamo.middlewareStack.add((next) => (call) => {
    const values = Object.entries(call.input.Item ?? {});
    sizes.push(values.reduce((sum, [name, { S, N, B }]) => sum + name.length + Buffer.byteLength(S ?? N ?? B), 0));
    return next(call);
  });
  return sizes;
}

const record = (findings) =>
  recordResult(world.pipeline, { target, observedAt: world.pipeline.now(), revision: '1' }, { findings });

test("findings too many and too long for one item are stored, searched, paged and alerted within the services' limits", async () => {
  const sizes = watchItemSizes();
  const noise = (seed) => createHash('shake256', { outputLength: 1500 }).update(`${seed}`).digest('hex');
  const many = Array.from({ length: 300 }, (_, at) =>
    finding('E1', `Topic${at}`, { message: `${'語'.repeat(600)} ${noise(at)}` }),
  );
  const long = '語'.repeat(500_000);
  await record([
    ...many,
    finding('E2', long, { message: long, when: long, path: Array(200).fill(long.slice(0, 2000)) }),
  ]);

  const { store } = world.pipeline;
  expect(await collect(allPages(({ next }) => store.listFindings({}, { limit: 120, next })))).toHaveLength(301);
  expect((await store.listFindings({ search: noise(7).slice(0, 30) })).items).toMatchObject([{ logicalId: 'Topic7' }]);
  expect(Math.max(...sizes)).toBeLessThan(400 * 1024);
  const [{ message }] = await world.sentAlerts();
  expect(message).toContain('and 291 more');
  expect(Buffer.byteLength(message)).toBeLessThan(256 * 1024);
});

test('a scan with more findings than one attempt has time to write is finished by its retries', async () => {
  let writesLeft = 0;
  const { items, store } = world.pipeline;
  const putVersion = items.putVersion.bind(items);
  items.putVersion = async (...row) =>
    writesLeft-- > 0 ? putVersion(...row) : Promise.reject(new Error('Out of time'));
  const attempt = (run) => {
    writesLeft = 50;
    return run();
  };
  const many = Array.from({ length: 120 }, (_, at) => finding('E1', `Topic${at}`));
  const resume = () => finishedHead(world.pipeline, target.id);
  await expect(attempt(() => record(many))).rejects.toThrow('Out of time');
  await expect(attempt(resume)).rejects.toThrow('Out of time');
  await attempt(resume);
  expect(await collect(allPages(({ next }) => store.listFindings({}, { next })))).toHaveLength(120);
  expect(await world.sentAlerts()).toHaveLength(1);
});

test('data of a later format is refused, not misread', async () => {
  const Item = { pk: { S: `target#${target.id}` }, sk: { S: 'head' }, format: { N: '2' }, data: { S: '{}' } };
  await world.clients.dynamo.send(new PutItemCommand({ TableName: world.env[settingNames.table], Item }));
  await expect(record([])).rejects.toThrow('A newer cfn-scan wrote this data');
});

test('records are changed atomically, listed in either order, and expire', async () => {
  const counters = world.pipeline.records('counter', { keepDays: 1 });
  await Promise.all(Array.from({ length: 10 }, () => counters.update('group', 'a', (count = 0) => count + 1)));
  await counters.put('group', 'b', 1);
  const { items, next } = await counters.list('group', { descending: true, limit: 1 });
  expect([items, await counters.list('group', { descending: true, next })]).toEqual([[1], { items: [10] }]);

  world.skipTime(2 * day);
  expect([await counters.get('group', 'a'), await counters.list('group')]).toEqual([undefined, { items: [] }]);
  expect(await counters.update('group', 'a', (count = 0) => count + 1)).toBe(1);
});

test("reading many records does not push a worker's clock ahead of the others'", async () => {
  const stopped = Date.now();
  const pipeline = pipelineFromEnvironment(world.env, world.clients, () => stopped);
  const notes = pipeline.records('note', { keepDays: 1 });
  for (let at = 0; at < 20; at++) await notes.put('group', String(at), at);
  expect(await collect(notes.all('group'))).toHaveLength(20);
  expect(pipeline.now().getTime()).toBe(stopped);
});
