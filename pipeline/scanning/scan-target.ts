import { type Examined, observe } from '../lifecycle/observe';
import type { Pipeline } from '../pipeline';
import type { Head } from '../store/heads';
import { examine, preparedPolicy, resolveTypes } from './examine';
import type { ScanOutcome, ScanRequest } from './request';

async function isCurrent(
  pipeline: Pipeline,
  { target, revision }: ScanRequest,
  current: Head['current'],
): Promise<boolean> {
  if (!current?.basis || current.target.revision !== revision || current.target.name !== target.name) return false;
  const { rules, registry, validUntil, changesOn, attempt } = current.basis;
  if (attempt || rules !== preparedPolicy(pipeline.policy).rules) return false;
  if ([validUntil, changesOn].some((time) => time && new Date(time) <= pipeline.now())) return false;
  return registry === (await resolveTypes(pipeline, target, current.target.registryTypes))?.fingerprint;
}

/** Whether it is the same failure to fetch the template that is already recorded. */
function isRepeatedAttempt({ result, basis }: Examined, current: Head['current']): boolean {
  return (
    basis?.attempt !== undefined &&
    basis.attempt === current?.basis?.attempt &&
    result.revision === current.target.revision
  );
}

/** Scans one revision of a target and records the result. It is safe to repeat, and to run beside any other scan. */
export async function scanTarget(pipeline: Pipeline, request: ScanRequest): Promise<ScanOutcome> {
  const { target, revision, force, load } = request;
  let examined: Examined | undefined;
  const outcome = await observe(pipeline, request, async (current) => {
    if (!force && (await isCurrent(pipeline, request, current))) return undefined;
    examined ??= await examine(pipeline, target, revision, await load());
    return !force && isRepeatedAttempt(examined, current) ? undefined : examined;
  });

  // A module's default may have changed before this target was listed among its users.
  if (outcome.result !== 'scanned' || examined?.basis?.registry === undefined) return outcome;
  const resolved = await resolveTypes(pipeline, target, examined.result.registryTypes);
  return resolved?.fingerprint === examined.basis.registry ? outcome : scanTarget(pipeline, request);
}
