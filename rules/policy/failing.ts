import { correctnessSeverities, isOfCorrectness, type Severity, securitySeverities } from '../../engine/rule/finding';
import type { Policy } from './policy';

/** Whether an unsuppressed finding fails its scan. By default errors do, and high and critical security findings. */
export function fails({ severity }: { severity: Severity }, { fail_on = [] }: Pick<Policy, 'fail_on'> = {}): boolean {
  const [scale, usual] = isOfCorrectness(severity)
    ? [correctnessSeverities, 'error' as const]
    : [securitySeverities, 'high' as const];
  const mildest = scale.findLast((each) => fail_on.includes(each)) ?? (fail_on.includes('none') ? undefined : usual);
  return mildest !== undefined && scale.indexOf(severity) <= scale.indexOf(mildest);
}
