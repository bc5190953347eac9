import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import {
  CreateTableCommand,
  DeleteItemCommand,
  DescribeTableCommand,
  DynamoDBClient,
  paginateScan,
} from '@aws-sdk/client-dynamodb';
import { createTableInput } from '../../pipeline/store/create-table';
import { unlessMissing } from './files';

export const localTable = 'cfn-scan';

export interface Database {
  client: DynamoDBClient;
  /** Resolves if the database stops by itself, as it does when a write fails. */
  failed: Promise<Error>;
  close(): Promise<void>;
}

// dynalite throws where nobody can catch it when a write fails, and LevelDB must take no write after a failed one. A
// thread of its own stops it there and then. It checks no signature and lets any web page call it, hence the key.
const workerSource = `
  const { parentPort, workerData: { library, path, key } } = require('node:worker_threads');
  const { Level } = require('node:module').createRequire(library)('level');
  // dynalite ends an iterator with return(), which Level's lack. Each one left open keeps its memory and its snapshot,
  // and under old snapshots this LevelDB's compaction brings overwritten values back (google/leveldb#320).
  for (const name of ['keys', 'values']) {
    const open = Level.prototype[name];
    Level.prototype[name] = function (options) {
      const iterator = open.call(this, options);
      return Object.assign(iterator, { return: () => iterator.close() });
    };
  }
  // dynalite hides why a folder does not open, so LevelDB is asked first.
  const probe = new Level(path);
  probe.open().then(() => probe.close()).then(() => {
    const server = require(library)({ path, createTableMs: 0 });
    const [answer] = server.listeners('request');
    server.removeAllListeners('request').on('request', (request, response) =>
      request.headers.authorization?.includes(key) ? answer(request, response) : response.writeHead(403).end());
    server.keepAliveTimeout = 0;
    server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
    parentPort.once('message', () => server.close(() => process.exit()));
  });
`;

/** The headers that dynalite insists on. A real signature takes several hashes, and nothing checks it. */
const unsigned = (key: string): Record<string, string> => ({
  authorization: `AWS4-HMAC-SHA256 Credential=${key}, SignedHeaders=host, Signature=none`,
  'x-amz-date': '19700101T000000Z',
});

async function launch(path: string): Promise<Database> {
  const key = randomUUID();
  const worker = new Worker(workerSource, {
    eval: true,
    workerData: { library: require.resolve('dynalite'), path, key },
  });
  const failed = new Promise<Error>((resolve) => worker.on('error', resolve));
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const [port] = await once(worker, 'message');
  // Nothing is taken from the user's AWS settings.
  const client = new DynamoDBClient({
    endpoint: `http://127.0.0.1:${port}`,
    region: 'local',
    credentials: { accessKeyId: key, secretAccessKey: key },
    signer: { sign: async (request) => ({ ...request, headers: { ...request.headers, ...unsigned(key) } }) },
    defaultsMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: 0 },
  });
  async function close(): Promise<void> {
    client.destroy();
    worker.postMessage('close');
    await exited;
  }
  return { client, failed, close };
}

async function tableStatus(client: DynamoDBClient): Promise<string | undefined> {
  try {
    return (await client.send(new DescribeTableCommand({ TableName: localTable }))).Table?.TableStatus;
  } catch (error) {
    if ((error as Error).name === 'ResourceNotFoundException') return undefined;
    throw error;
  }
}

/** False if an earlier run was killed while it created the table, which then never becomes usable. */
async function ensureTable(client: DynamoDBClient): Promise<boolean> {
  const status = await tableStatus(client);
  if (status) return status === 'ACTIVE';
  await client.send(new CreateTableCommand(createTableInput(localTable)));
  while ((await tableStatus(client)) !== 'ACTIVE') await sleep(5);
  return true;
}

/** LevelDB deletes files whose names look like its own, and `openDatabase` may delete the whole folder. */
async function refuseForeignFolder(path: string): Promise<void> {
  const names = (await unlessMissing(readdir(path))) ?? [];
  if (names.length === 0 || names.some((name) => /^(?:CURRENT|LOCK|LOG)$/.test(name))) return;
  throw new Error(`${path} holds other files. Choose another folder with --data.`);
}

/** dynalite on disk, behind the same client as DynamoDB. Only one process can have a folder open. */
export async function openDatabase(path: string): Promise<Database> {
  await refuseForeignFolder(path);
  const database = await launch(path);
  const outcome = await Promise.race([ensureTable(database.client).catch((error: Error) => error), database.failed]);
  if (outcome === true) return database;
  await database.close();
  if (outcome !== false) throw outcome;
  await rm(path, { recursive: true });
  return openDatabase(path);
}

/** Does the work of DynamoDB's time to live. */
export async function removeExpired(client: DynamoDBClient, signal: AbortSignal): Promise<void> {
  const TableName = localTable;
  const isExpired = 'expiresAt < :now';
  const ExpressionAttributeValues = { ':now': { N: String(Math.floor(Date.now() / 1000)) } };
  const scan = { TableName, FilterExpression: isExpired, ProjectionExpression: 'pk, sk', ExpressionAttributeValues };
  for await (const { Items = [] } of paginateScan({ client }, scan, { abortSignal: signal })) {
    for (const Key of Items) {
      const removal = new DeleteItemCommand({
        TableName,
        Key,
        ConditionExpression: isExpired,
        ExpressionAttributeValues,
      });
      await client.send(removal, { abortSignal: signal }).catch((error: Error) => {
        if (error.name !== 'ConditionalCheckFailedException') throw error;
      });
    }
  }
}
