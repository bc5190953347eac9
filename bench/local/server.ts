import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtPath } from '../../cli/built-path';
import { type Connection, call, connect } from '../../cli/remote/connection';
import type { Overview, UploadProgress, UploadReceipt } from '../../pipeline/api/types';
import { reportingMemory } from '../linter/measure';

/** Runs work against a new `cfn-scan serve`, and gives its result with the server's peak memory. */
export async function withServer<Result>(
  work: (connection: Connection, data: string) => Promise<Result>,
): Promise<{ result: Result; peakMegabytes: number }> {
  const data = mkdtempSync(join(tmpdir(), 'cfn-scan-bench-'));
  const command = [...reportingMemory, builtPath('cfn-scan.js'), 'serve', '--data', data, '--port', '0'];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit', 'pipe'] });
  const peakKilobytes = text(server.stdio[3] as Readable);
  let result: Result;
  try {
    await once(server.stdout as Readable, 'data');
    result = await work(await connect({ data }), data);
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(data, { recursive: true });
  }
  return { result, peakMegabytes: Number(await peakKilobytes) / 1024 };
}

export const put = (connection: Connection, key: string, body: string): Promise<UploadReceipt> =>
  call(connection, `/uploads?key=${key}`, { method: 'PUT', body });

/** The time from `start` until the question is answered with yes. */
export async function millisecondsUntil(start: number, isDone: () => Promise<boolean>): Promise<number> {
  while (!(await isDone())) await sleep(Math.min(250, Math.max(5, (performance.now() - start) / 20)));
  return performance.now() - start;
}

export async function millisecondsToResult(connection: Connection, key: string, body: string): Promise<number> {
  const start = performance.now();
  const { targetId, revision } = await put(connection, key, body);
  const progress = `/uploads/${targetId}/${revision}`;
  return millisecondsUntil(start, async () => (await call<UploadProgress>(connection, progress)).scanned);
}

export async function countTargets(connection: Connection): Promise<number> {
  const { targets } = await call<Overview>(connection, '/overview');
  return Object.values(targets).reduce((sum, count) => sum + count);
}
