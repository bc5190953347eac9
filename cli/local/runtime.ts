import { mkdir, readFile, rm } from 'node:fs/promises';
import { getRequestListener } from '@hono/node-server';
import { createLocalSite } from '../../pipeline/api/local-site';
import { scanHandlers } from '../../pipeline/handlers';
import type { AlertChannel } from '../../pipeline/model/alert';
import { createPipeline, type Pipeline } from '../../pipeline/pipeline';
import { dispatch, type Handler } from '../../pipeline/queue/dispatch';
import { addLocalRegistry } from '../../pipeline/registry/local/replay';
import { visitBlocks } from '../../pipeline/store/catalogue/read';
import { uploadJob } from '../../pipeline/uploads/jobs';
import type { Policy } from '../../rules/policy';
import { builtPath } from '../built-path';
import { startChores } from './chores';
import { type Database, localTable, openDatabase } from './database';
import { type DataPaths, dataPaths, ownFilesIn, unlessMissing, writeWhole } from './files';
import { folderBlobs } from './folder-blobs';
import { folderBucket, localBucket } from './folder-bucket';
import { listen } from './listen';
import { LocalQueue } from './queue';
import { FolderWatcher } from './watch';

export interface LocalOptions {
  data: string;
  port: number;
  /** The built dashboard. */
  assets?: string;
  policy?: Policy;
  onAlert?: AlertChannel;
  /** Told of work that failed and will be tried again. */
  onProblem?: (message: string) => void;
  /** Adds capabilities to the pipeline, and returns the handlers of their jobs. */
  extend?: (pipeline: Pipeline) => Handler[];
}

export interface LocalRuntime {
  url: string;
  pipeline: Pipeline;
  /** Resolves, with the explanation, if the runtime cannot go on. */
  failed: Promise<Error>;
  /** Resolves when no work is ready or running. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

function causesOf(error: unknown): string {
  const { message = String(error), cause } = error as Partial<Error>;
  return cause ? `${message}: ${causesOf(cause)}` : message;
}

async function openData(paths: DataPaths): Promise<Database> {
  try {
    for (const folder of [paths.bucket, paths.queue, paths.partial]) await mkdir(folder, { recursive: true });
    return await openDatabase(paths.table);
  } catch (error) {
    if (!/\bLOCK\b/.test(causesOf(error))) throw new Error(`Cannot open the data in ${paths.root}: ${causesOf(error)}`);
    const url = await unlessMissing(readFile(paths.address, 'utf8'));
    throw new Error(
      `Another cfn-scan serve${url ? `, at ${url},` : ''} is using ${paths.root}. Stop it, or choose another folder with --data.`,
    );
  }
}

async function assemble(options: LocalOptions, cleanups: (() => unknown)[]): Promise<Omit<LocalRuntime, 'stop'>> {
  const { policy, assets = builtPath('dashboard'), onAlert = async () => {}, onProblem = console.error } = options;
  const paths = dataPaths(options.data);
  const database = await openData(paths);
  const blobs = folderBlobs(paths);
  cleanups.push(blobs.close, database.close, () => rm(paths.address, { force: true }));
  for (const leftOver of await ownFilesIn(paths.partial)) await rm(leftOver);

  const report =
    (problem: string) =>
    (error: unknown): void =>
      onProblem(`${problem}: ${causesOf(error)}`);
  const queue = new LocalQueue(paths, ({ job, input }, error, willRetry) => {
    const when = willRetry ? 'soon' : 'at the next start';
    report(`${job} ${JSON.stringify(input)} failed, and is tried again ${when}`)(error);
  });
  const listener = await listen(options.port);
  cleanups.push(() => queue.stop(), listener.close);

  const scan = (key: string, urgent = false): void =>
    queue.push(uploadJob.message({ bucket: localBucket, key }), { urgent });
  const watcher = new FolderWatcher(paths.bucket, scan, report('Cannot watch the bucket'));
  const pipeline = createPipeline({
    dynamo: database.client,
    tableName: localTable,
    blobs,
    buckets: folderBucket(paths, (key) => {
      watcher.add(key);
      scan(key, true);
    }),
    queue,
    channel: onAlert,
    policy,
    dashboardUrl: listener.url,
  });
  const site = createLocalSite({ pipeline, assets });
  const handlers = [
    ...scanHandlers(pipeline),
    ...addLocalRegistry(pipeline, site),
    ...(options.extend?.(pipeline) ?? []),
  ];
  listener.answerWith(getRequestListener(site.fetch));
  await writeWhole(paths, paths.address, listener.url);

  cleanups.push(() => watcher.close());
  await watcher.start();
  for await (const { origin } of pipeline.store.targetsIn({ source: 'upload' })) {
    if (origin.source === 'upload' && !watcher.has(origin.key)) scan(origin.key);
  }

  cleanups.push(startChores(database, queue, report('Cannot remove old history')));
  // The first search would otherwise wait for the whole catalogue.
  const catalogueRead = visitBlocks(pipeline.items, () => {}).catch(report('Cannot read the catalogue'));
  cleanups.push(() => catalogueRead);
  await queue.start((message) => dispatch(handlers, message));

  const advice = 'Nothing that was accepted is lost: mend this and start again.';
  const failed = database.failed.then(
    (error) => new Error(`Cannot write to ${paths.root}: ${causesOf(error)}. ${advice}`),
  );
  return { url: listener.url, pipeline, failed, idle: () => watcher.settled().then(() => queue.idle()) };
}

/** The whole pipeline in this process, on a folder. It begins by catching up with the bucket. */
export async function startLocalRuntime(options: LocalOptions): Promise<LocalRuntime> {
  const cleanups: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }
  try {
    return { ...(await assemble(options, cleanups)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
