import type { Target } from '../model/target';
import { day, later, minute } from '../time';
import { dataOf, type Items, type StoredItem } from './items';
import { dueKey, headKey } from './rows';
import { readSnapshot, type Snapshot } from './snapshots';
import type { Storage } from './storage';

/** What a scan depended on, beside the revision. */
export interface Basis {
  /** The fingerprint of the rules and the policy. */
  rules: string;
  /** The fingerprint of the modules and registry schemas. */
  registry?: string;
  /** Another scan follows, once the registry has answered for a type that is new to it. */
  awaitsLookup?: boolean;
  /** When upkeep starts another scan, as it does once a suppression in the template expires. */
  validUntil?: string;
  /** The day from which a rule may judge differently. */
  changesOn?: string;
  /** A digest of the result, when the template could not be had. The next scan tries again. */
  attempt?: string;
}

/** The one item that says which version of a target is current. */
export interface Head {
  targetId: string;
  version: number;
  observedAt: string;
  /** Absent when the head only remembers that the target was seen not to exist. */
  current?: { target: Target; snapshotKey: string; basis?: Basis };
  /** Since when the snapshot's change has been unfinished. */
  pendingSince?: string;
  stamp?: string;
}

/** Longer than any worker can still hold an older observation. */
const absenceMemory = 7 * day;
const timeToFinish = 5 * minute;

const headOf = (item: StoredItem): Head => ({ ...dataOf<Head>(item), stamp: item.stamp });

export async function readHead(items: Items, targetId: string): Promise<Head> {
  const item = await items.get(headKey(targetId));
  return item ? headOf(item) : { targetId, version: 0, observedAt: new Date(0).toISOString() };
}

export async function readHeads(items: Items, targetIds: readonly string[]): Promise<Head[]> {
  return (await items.getMany(targetIds.map(headKey))).map(headOf);
}

/** Returns nothing if the stored head no longer has this one's stamp. */
export async function moveHead(items: Items, { stamp: readStamp, ...head }: Head): Promise<Head | undefined> {
  const { targetId, pendingSince, current, observedAt } = head;
  const due = pendingSince ? dueKey(targetId, later(pendingSince, timeToFinish).toISOString()) : undefined;
  const expiresAt = current ? undefined : later(observedAt, absenceMemory);
  const item = { ...headKey(targetId), data: JSON.stringify(head), indexes: { due }, expiresAt };
  const stamp = await items.replace(item, readStamp);
  return stamp ? { ...head, stamp } : undefined;
}

/** A head with its snapshot. If the head has moved on and its snapshot is gone, it is the newer head. */
export async function withSnapshot(storage: Storage, head: Head): Promise<{ head: Head; snapshot?: Snapshot }> {
  if (!head.current) return { head };
  const snapshot = await readSnapshot(storage.blobs, head.current.snapshotKey);
  if (snapshot) return { head, snapshot };
  const newer = await readHead(storage.items, head.targetId);
  if (newer.stamp === head.stamp) throw new Error(`The stored result ${head.current.snapshotKey} is missing`);
  return withSnapshot(storage, newer);
}
