import { type Finding, isOfCorrectness, levelOf } from '../../engine/rule/finding';
import { fails } from '../../rules/policy/failing';
import type { Policy } from '../../rules/policy/policy';

const bits = { error: 2, warning: 4, info: 8 } as const;

/** As in cfn-lint, warnings and infos fail too, unless its own setting or ours says otherwise. */
function failingOf({ non_zero_exit_code: level, fail_on = [] }: Policy): Policy['fail_on'] {
  if (level === 'none') return ['none'];
  if (level) return [level === 'informational' ? 'info' : level, ...fail_on.filter((entry) => !isOfCorrectness(entry))];
  return fail_on.includes('none') || fail_on.some(isOfCorrectness) ? fail_on : [...fail_on, 'info'];
}

/** cfn-lint's exit code: one bit for each level that has a failing finding. */
export function exitCodeOf(findings: readonly Finding[], given: Policy): number {
  const policy = { fail_on: failingOf(given) };
  return findings.reduce(
    (code, finding) => (fails(finding, policy) ? code | bits[levelOf(finding.severity)] : code),
    0,
  );
}
