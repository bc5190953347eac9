import { allFinished, mapConcurrently } from '../concurrency';
import type { TrackedFinding } from '../model/finding';
import { targetIdOf } from '../model/identify';
import type { Pipeline } from '../pipeline';
import { catalogue, uncatalogue } from '../store/catalogue/write';
import { type Head, moveHead, readHead, withSnapshot } from '../store/heads';
import { dataOf } from '../store/items';
import { collect } from '../store/page';
import { findingKey, findingRow, targetKey, targetRow } from '../store/rows';
import { removeSnapshots, type Snapshot } from '../store/snapshots';
import { memberRecords, scanIdOf, scanRecords, triageRecords, usageRecords } from '../store/storage';
import { tally } from '../store/tallies';

// Every step here follows from the snapshot alone, and can be repeated, by anyone and at any later time.

export const scansKept = 50;

const alteredIn = ({ target, findings }: Snapshot): TrackedFinding[] =>
  findings.filter(({ version }) => version === target.version);

/** Reading rows is a hundredth of the requests of writing them, so each attempt gets further than the one before. */
async function unwritten({ items }: Pipeline, findings: TrackedFinding[]): Promise<TrackedFinding[]> {
  const rows = await items.getMany(findings.map(({ id }) => findingKey(id)));
  const versions = new Map(rows.map(dataOf<TrackedFinding>).map(({ id, version }) => [id, version]));
  return findings.filter(({ id, version }) => (versions.get(id) ?? 0) < version);
}

async function writeFindings(pipeline: Pipeline, snapshot: Snapshot, isResumed: boolean): Promise<void> {
  const { items } = pipeline;
  const findings = isResumed ? await unwritten(pipeline, alteredIn(snapshot)) : alteredIn(snapshot);
  await mapConcurrently(findings, (finding) => items.putVersion(findingRow(finding), finding.version));
  const dropped = new Set(snapshot.change.dropped);
  if (dropped.size === 0) return;
  await mapConcurrently([...dropped], (id) => items.delete(findingKey(id)));
  const triage = triageRecords(pipeline);
  for await (const { findingId } of triage.all(snapshot.target.id)) {
    if (dropped.has(findingId)) await triage.delete(snapshot.target.id, findingId);
  }
}

async function writeHistory(pipeline: Pipeline, { target, change: { scan } }: Snapshot): Promise<void> {
  if (!scan) return;
  const scans = scanRecords(pipeline);
  await scans.put(target.id, scanIdOf(scan.number), scan);
  if (scan.number > scansKept) await scans.delete(target.id, scanIdOf(scan.number - scansKept));
  await mapConcurrently(target.registryTypes, (type) => usageRecords(pipeline).put(type, target.id, target.id));
}

async function publish(pipeline: Pipeline, snapshot: Snapshot): Promise<void> {
  const { target, change, dueAt } = snapshot;
  await allFinished([catalogue(pipeline.items, snapshot), writeHistory(pipeline, snapshot)]);
  // Last of the rows, so that whoever waits for the target finds the rest in place.
  await pipeline.items.putVersion(targetRow(target, dueAt), target.version);

  const { alert, digestId, previousVerdict, reclassified, at } = change;
  if (alert) await (digestId ? pipeline.alerts.hold(digestId, alert) : pipeline.alerts.send(alert));
  for (const listener of pipeline.listeners) {
    await listener({ target, previousVerdict, findings: alteredIn(snapshot), reclassified, at });
  }
}

async function forget(pipeline: Pipeline, { target, typesEverUsed }: Snapshot): Promise<void> {
  const { id, origin } = target;
  const scans = scanRecords(pipeline);
  await mapConcurrently(await collect(scans.all(id)), ({ number }) => scans.delete(id, scanIdOf(number)));
  await mapConcurrently(typesEverUsed, (type) => usageRecords(pipeline).delete(type, id));
  if (origin.source === 'upload' && origin.member) {
    await memberRecords(pipeline).delete(targetIdOf({ ...origin, member: undefined }), id);
  }
  await uncatalogue(pipeline.items, target);
  await pipeline.items.delete(targetKey(id));
}

/** Makes the rows, counts and alerts agree with the head's snapshot, and marks the head finished. */
export async function finish(
  pipeline: Pipeline,
  head: Head,
  snapshot: Snapshot,
  { isResumed = false } = {},
): Promise<void> {
  const { items, blobs } = pipeline;
  const { targetId, version } = head;
  const { counts, at, purged } = snapshot.change;
  await allFinished([writeFindings(pipeline, snapshot, isResumed), tally(items, targetId, version, counts, at)]);
  await (purged ? forget(pipeline, snapshot) : publish(pipeline, snapshot));
  if (version > 1) await removeSnapshots(blobs, targetId, version, head.current?.snapshotKey);

  // If this write loses, another worker has finished the same change.
  const finished = { ...head, pendingSince: undefined };
  await moveHead(items, purged ? { ...finished, current: undefined, observedAt: at } : finished);
  if (purged) await removeSnapshots(blobs, targetId, version);
}

/** The target's head, once any change that a crashed or slower worker left pending is finished. */
export async function finishedHead(pipeline: Pipeline, targetId: string): Promise<Head> {
  for (;;) {
    const read = await readHead(pipeline.items, targetId);
    if (!read.pendingSince) return read;
    const { head, snapshot } = await withSnapshot(pipeline, read);
    if (snapshot && head.pendingSince) await finish(pipeline, head, snapshot, { isResumed: true });
  }
}
