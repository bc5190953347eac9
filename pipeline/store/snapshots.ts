import { randomUUID } from 'node:crypto';
import { mapConcurrently } from '../concurrency';
import type { AlertDraft } from '../model/alert';
import type { Scan, TargetDetail } from '../model/scan';
import type { Verdict } from '../model/target';
import type { Blobs } from './blobs';
import { checkFormat, compress, decompress, storageFormat } from './format';
import type { Counts } from './tallies';

/** The work that makes the rest of the store agree with a snapshot. */
export interface Change {
  at: string;
  previousVerdict?: Verdict;
  /** What to add to the tallies. */
  counts: Counts;
  /** The ids of resolved findings that are no longer kept. */
  dropped: string[];
  /** A new policy gave some finding another severity, or changed whether it blocks. */
  reclassified?: boolean;
  scan?: Scan;
  alert?: AlertDraft;
  digestId?: string;
  /** The target was deleted long enough ago to be forgotten. */
  purged?: boolean;
}

/** All that is known of one version of a target. It is never altered. */
export interface Snapshot extends TargetDetail {
  /** The verdict when no finding fails. */
  baseVerdict: Exclude<Verdict, 'failing'>;
  scanCount: number;
  typesEverUsed: string[];
  /** When time alone will next change the target. */
  dueAt?: string;
  change: Change;
}

export const snapshotsFolder = 'targets/';

const folderOf = (targetId: string): string => `${snapshotsFolder}${targetId}/`;

/** Writers that race for one version each get a key of their own. */
export async function writeSnapshot(blobs: Blobs, snapshot: Snapshot): Promise<string> {
  const key = `${folderOf(snapshot.target.id)}${snapshot.target.version}-${randomUUID()}.json.gz`;
  await blobs.put(key, compress({ format: storageFormat, ...snapshot }));
  return key;
}

export async function readSnapshot(blobs: Blobs, key: string): Promise<Snapshot | undefined> {
  const bytes = await blobs.get(key);
  if (!bytes) return undefined;
  const { format, ...snapshot } = JSON.parse(decompress(bytes));
  checkFormat(format);
  return snapshot;
}

/** Removes what earlier versions, lost races and crashes left. A later version may be on its way, and stays. */
export async function removeSnapshots(blobs: Blobs, targetId: string, version: number, keep?: string): Promise<void> {
  const folder = folderOf(targetId);
  const isOld = (key: string): boolean => key !== keep && Number.parseInt(key.slice(folder.length), 10) <= version;
  await mapConcurrently((await blobs.list(folder)).filter(isOld), (key) => blobs.delete(key));
}
