import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, posix, relative, resolve, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { looksLikeTemplate } from '../../engine/syntax/recognise';
import type { Target, TargetDetail, UploadProgress, UploadReceipt } from '../../pipeline/api/types';
import { mapConcurrently } from '../../pipeline/concurrency';
import { describeCounts } from '../../pipeline/lifecycle/describe';
import { isOpen } from '../../pipeline/model/finding';
import { isFailure } from '../../pipeline/model/target';
import { counted, megabytes } from '../../pipeline/text';
import { maxUploadBytes } from '../../pipeline/uploads/limits';
import type { Format } from '../../rules/policy/policy';
import { findCandidates, isWithin } from '../lint/paths';
import { note } from '../output/streams';
import { type Connection, type ConnectionFlags, call, connect } from './connection';
import { printFindings } from './findings';

export interface UploadFlags extends ConnectionFlags {
  prefix?: string;
  wait?: boolean;
  timeout: number;
  format?: Format;
}

const exitCodes = { passed: 0, noVerdict: 1, failed: 2 };
const requestsAtOnce = 8;

/** The path from the working folder. What lies outside it is named from the file or folder that was given. */
function keyOf(path: string, folders: readonly string[], prefix = ''): string {
  const base = isWithin(path, '.') ? '.' : dirname(resolve(folders.find((folder) => isWithin(path, folder)) ?? path));
  return posix.join(prefix, (relative(base, path) || basename(path)).split(sep).join('/')).replace(/^\//, '');
}

/** Paths by key. Nothing is sent unless every file can be. */
async function planUploads(patterns: readonly string[], prefix?: string): Promise<Map<string, string>> {
  const { candidates, unmatched, folders } = await findCandidates(patterns, []);
  if (unmatched.length > 0) throw new Error(`No such file: ${unmatched.join(', ')}`);
  const paths = new Map<string, string>();
  for (const { path, isFound } of candidates) {
    if (isFound && !looksLikeTemplate(await readFile(path))) continue;
    if ((await stat(path)).size > maxUploadBytes) {
      throw new Error(`${path} is past the limit of ${megabytes(maxUploadBytes)}.`);
    }
    const key = keyOf(path, folders, prefix);
    if (paths.has(key)) {
      throw new Error(
        `${paths.get(key)} and ${path} would both be uploaded as ${key}. Upload each with a --prefix of its own.`,
      );
    }
    paths.set(key, path);
  }
  if (paths.size === 0) throw new Error(`There is no template in ${patterns.join(', ')}.`);
  return paths;
}

async function waitForScan(
  connection: Connection,
  { targetId, revision }: UploadReceipt,
  deadline: number,
): Promise<Target[] | undefined> {
  for (let pause = 25; ; pause = Math.min(pause * 1.5, 1000)) {
    const { scanned, targets } = await call<UploadProgress>(connection, `/uploads/${targetId}/${revision}`);
    if (scanned) return targets;
    if (Date.now() > deadline) return undefined;
    await sleep(pause);
  }
}

async function reportVerdicts(connection: Connection, targets: Target[], format?: Format): Promise<void> {
  const details = await mapConcurrently(
    targets,
    ({ id }) => call<TargetDetail>(connection, `/targets/${id}`),
    requestsAtOnce,
  );
  await printFindings(
    details.map(({ target, findings, text, unchecked }) => ({
      file: target.name,
      findings: findings.filter(isOpen),
      source: text,
      unchecked,
    })),
    format,
  );
  for (const { name, verdict, reason, open } of targets) {
    await note(`${name}: ${verdict.replace('-', ' ')}. ${reason ?? `Open findings: ${describeCounts(open)}.`}`);
  }
}

/** What `cfn-scan upload` does once its flags are read. */
export async function upload(patterns: string[], flags: UploadFlags): Promise<void> {
  const files = [...(await planUploads(patterns, flags.prefix))];
  const connection = await connect(flags);
  const receipts = await mapConcurrently(
    files,
    async ([key, path]) =>
      call<UploadReceipt>(connection, `/uploads?${new URLSearchParams({ key })}`, {
        method: 'PUT',
        body: await readFile(path),
      }),
    requestsAtOnce,
  );
  await note(`Uploaded ${counted(files.length, 'file')} to ${connection.name}.`);
  if (!flags.wait) return;

  const deadline = Date.now() + flags.timeout * 1000;
  const results = await mapConcurrently(
    receipts,
    (receipt) => waitForScan(connection, receipt, deadline),
    requestsAtOnce,
  );
  const targets = results.flatMap((result) => result ?? []);
  await reportVerdicts(connection, targets, flags.format);
  const late = files.filter((_, at) => !results[at]);
  for (const [key] of late) {
    await note(
      `${key}: no result within ${counted(flags.timeout, 'second')}. The pipeline is behind, or another upload replaced it.`,
    );
  }

  const allPassed = late.length === 0 && targets.every(({ verdict }) => verdict === 'passing');
  process.exitCode =
    exitCodes[targets.some(({ verdict }) => isFailure(verdict)) ? 'failed' : allPassed ? 'passed' : 'noVerdict'];
}
