import { allPages, collect } from '../../../pipeline/store/page';
import { freshPipeline } from '../../support/pipeline';
import { record, stack } from '../api/support';
import { finding } from '../templates';

const world = freshPipeline();
const inPagesOf = (limit, list) => collect(allPages(({ next }) => list({ limit, next })));

test('a filtered list of targets goes on past one whose first scan is still being written', async () => {
  const { pipeline } = world;
  for (const name of ['a', 'd', 'e', 'f']) await record(pipeline, stack(name), []);
  jest.spyOn(pipeline.items, 'putVersion').mockRejectedValue(new Error('Out of time'));
  for (const name of ['b', 'c']) await expect(record(pipeline, stack(name), [])).rejects.toThrow('Out of time');

  for (const limit of [1, 2, 3]) {
    const listed = await inPagesOf(limit, (page) => pipeline.store.listTargets({ source: 'stack' }, page));
    expect(listed.map(({ name }) => name)).toEqual(['a', 'd', 'e', 'f']);
  }
});

test("a search lists each finding once when one rule's id begins with another's", async () => {
  await record(world.pipeline, stack('shop'), [finding('ACME-1', 'Topic'), finding('ACME-1-2', 'Topic')]);
  const { items } = await world.pipeline.store.listFindings({ search: 'topic' });
  expect(items.map(({ ruleId }) => ruleId)).toEqual(['ACME-1', 'ACME-1-2']);
});

test("paging through a search does not read all of a target's rows for each page", async () => {
  const { items, store } = world.pipeline;
  const many = Array.from({ length: 600 }, (_, at) => finding('E1', `${at % 6 ? 'Topic' : 'Queue'}${at}`));
  await record(world.pipeline, stack('shop'), many);
  const indexed = await inPagesOf(500, (page) => store.listFindings({}, page));

  const query = jest.spyOn(items, 'query');
  const listed = await inPagesOf(50, (page) => store.listFindings({ search: 'topic' }, page));
  expect(listed).toEqual(indexed.filter(({ logicalId }) => logicalId.startsWith('Topic')));
  const read = (await Promise.all(query.mock.results.map(({ value }) => value))).flat();
  expect(read.length).toBeLessThan(3 * many.length);
});
