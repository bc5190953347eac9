import { mapConcurrently } from '../concurrency';
import { reviewTarget } from '../lifecycle/review';
import { type TrackedFinding, type Triage, targetIdOfFinding } from '../model/finding';
import type { Pipeline } from '../pipeline';
import { triageRecords } from '../store/storage';
import { storedTime } from '../time';

const targetsAtOnce = 8;

async function triageTarget(
  pipeline: Pipeline,
  targetId: string,
  ids: Set<string>,
  triage?: Triage,
): Promise<TrackedFinding[]> {
  const isNamed = ({ id }: TrackedFinding): boolean => ids.has(id);
  const known = (await pipeline.store.getTargetDetail(targetId))?.findings.filter(isNamed) ?? [];
  if (known.length === 0) return [];

  const records = triageRecords(pipeline);
  await mapConcurrently(known, ({ id }) =>
    triage ? records.put(targetId, id, { findingId: id, triage }) : records.delete(targetId, id),
  );
  return (await reviewTarget(pipeline, targetId))?.findings.filter(isNamed) ?? [];
}

/** Records a decision on findings, or withdraws one. Verdicts, counts and alerts have followed when it returns. */
export async function triageFindings(
  pipeline: Pipeline,
  findingIds: readonly string[],
  decision: Triage | undefined,
): Promise<{ findings: TrackedFinding[]; missing: string[] }> {
  const triage = decision?.expiresAt ? { ...decision, expiresAt: storedTime(decision.expiresAt) } : decision;
  const ids = new Set(findingIds);
  const targetIds = [...new Set(findingIds.map(targetIdOfFinding))];
  const findings = (
    await mapConcurrently(targetIds, (id) => triageTarget(pipeline, id, ids, triage), targetsAtOnce)
  ).flat();
  const found = new Set(findings.map(({ id }) => id));
  return { findings, missing: [...ids].filter((id) => !found.has(id)) };
}
