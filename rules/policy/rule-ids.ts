import { didYouMean } from '../../engine/text/suggest';
import type { Policy } from './policy';

/** Forgives `e3012` and `sec`. A team's own ids may have any letters, so others stay as typed. */
export const tidyId = (id: string): string => (/^(e|w|i|sec)\d*$/i.test(id) ? id.toUpperCase() : id);

/** A message for each id that should make a policy stricter and names no rule. A stale ignore does no harm. */
export function unknownRuleIds(policy: Policy, rules: readonly { id: string }[]): string[] {
  const prefixes = {
    include_checks: policy.include_checks ?? [],
    mandatory_checks: policy.mandatory_checks ?? [],
    severities: Object.keys(policy.severities ?? {}),
    configure_rules: Object.keys(policy.configure_rules ?? {}),
  };
  const ids = rules.map(({ id }) => id);
  return Object.entries(prefixes).flatMap(([key, entries]) =>
    entries
      .filter((prefix) => !['I', 'SEC', ...ids].some((id) => id.startsWith(prefix)))
      .map((prefix) => `'${prefix}' in '${key}' matches no rule.${didYouMean(prefix, ['SEC', ...ids])}`),
  );
}
