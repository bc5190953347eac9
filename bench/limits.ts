// npx tsx bench/limits.ts, after npm run build
// The time and the peak memory until input past a limit has its finding, by each way in. Every run has a new process.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type CompletedPart,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  UploadPartCommand,
} from '@aws-sdk/client-s3';
import { builtPath } from '../cli/built-path';
import { pastLimits } from '../test/support/past-limits';
import { objectEvent, startPipeline, type World } from '../test/support/pipeline';
import { deliver, startFunction } from './deployed/bundles';
import { type Command, peakMegabytes, timeInTurns } from './linter/measure';
import { countTargets, millisecondsToResult, millisecondsUntil, withServer } from './local/server';

const cost = (milliseconds = 0, megabytes: number): string =>
  `${(milliseconds / 1000).toFixed(1)} s, ${Math.round(megabytes)} MB`;

function throughLint(file: string, body: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'cfn-scan-bench-'));
  writeFileSync(join(folder, file), body);
  const command: Command = [process.execPath, builtPath('cfn-scan.js'), 'lint', join(folder, file), '-c', 'SEC'];
  const measured = cost(timeInTurns([command], 1)[0], peakMegabytes(command));
  rmSync(folder, { recursive: true });
  return measured;
}

async function throughLocalBucket(file: string, body: string): Promise<string> {
  const server = await withServer((connection, data) => {
    writeFileSync(join(data, 'bucket', file), body);
    return millisecondsUntil(performance.now(), async () => (await countTargets(connection)) > 0);
  });
  return cost(server.result, server.peakMegabytes);
}

async function throughLocalApi(file: string, body: string): Promise<string> {
  const server = await withServer((connection) => millisecondsToResult(connection, file, body));
  return cost(server.result, server.peakMegabytes);
}

/** The emulator takes no more than this in one request. */
const partLength = 10_000_000;

async function putInParts({ clients: { s3 }, pipeline }: World, Key: string, body: string): Promise<void> {
  const object = { Bucket: pipeline.buckets.home, Key };
  const { UploadId } = await s3.send(new CreateMultipartUploadCommand(object));
  const Parts: CompletedPart[] = [];
  for (let start = 0; start < body.length; start += partLength) {
    const part = { PartNumber: Parts.length + 1, Body: body.slice(start, start + partLength) };
    const { ETag } = await s3.send(new UploadPartCommand({ ...object, UploadId, ...part }));
    Parts.push({ PartNumber: part.PartNumber, ETag });
  }
  await s3.send(new CompleteMultipartUploadCommand({ ...object, UploadId, MultipartUpload: { Parts } }));
}

async function throughScanFunction(world: World, file: string, body: string): Promise<string> {
  await putInParts(world, file, body);
  const start = performance.now();
  const scan = startFunction('scan', world.env);
  try {
    await deliver(scan, JSON.stringify(objectEvent(world.pipeline.buckets.home, file)));
    return cost(performance.now() - start, (await scan.usage()).peakMegabytes);
  } finally {
    scan.stop();
  }
}

async function main(): Promise<void> {
  const world = await startPipeline();
  const table: Record<string, object> = {};
  try {
    for (const { name, file, make } of pastLimits) {
      const body = make();
      table[name] = {
        lint: throughLint(file, body),
        'local bucket': await throughLocalBucket(file, body),
        'local API': await throughLocalApi(file, body),
        'scan function': await throughScanFunction(world, file, body),
      };
    }
    console.table(table);
  } finally {
    await world.stop();
  }
}

main();
