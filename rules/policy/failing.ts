import type { Severity } from '../../engine/rule/finding';
import type { Policy } from './policy';

// Each scale runs from worst to mildest.
const correctness: readonly Severity[] = ['error', 'warning', 'info'];
const security: readonly Severity[] = ['critical', 'high', 'medium', 'low'];

export const isOfCorrectness = (entry: Severity | 'none'): boolean => correctness.some((each) => each === entry);

/** Whether an unsuppressed finding fails its scan. By default errors do, and high and critical security findings. */
export function fails({ severity }: { severity: Severity }, { fail_on = [] }: Pick<Policy, 'fail_on'> = {}): boolean {
  const [scale, usual] = isOfCorrectness(severity) ? [correctness, 'error' as const] : [security, 'high' as const];
  const mildest = scale.findLast((each) => fail_on.includes(each)) ?? (fail_on.includes('none') ? undefined : usual);
  return mildest !== undefined && scale.indexOf(severity) <= scale.indexOf(mildest);
}
