import type { Rule, Template } from '../../engine/api';
import type { Finding } from '../../engine/rule/finding';
import { dayOf } from '../../engine/text/day';
import type { LintResult } from '../options';
import type { Selection } from '../selection';
import { suppressionsOf } from './find';

export type Sifted = Pick<LintResult, 'findings' | 'suppressed'>;

const indexes = new WeakMap<readonly Rule[], Map<string, Rule>>();

/** Parts the findings that stand from those that the template silences. */
export function sift(
  all: readonly Finding[],
  rules: readonly Rule[],
  template: Template,
  selection: Selection,
): Sifted {
  const { findings, suppressed }: Sifted = { findings: [], suppressed: [] };
  const ruleById = indexes.get(rules) ?? new Map(rules.map((rule) => [rule.id, rule]));
  indexes.set(rules, ruleById);
  for (const finding of all) {
    const rule = ruleById.get(finding.ruleId);
    const written = rule && selection.isSuppressible(rule.id) ? suppressionsOf(finding, rule, template) : [];
    const current = written.find(({ expires }) => expires === undefined || expires >= dayOf(template.context.today));
    const suppression = current ?? (selection.isIgnoredByTemplate(finding.ruleId) ? { source: 'cfn-lint' } : undefined);
    if (suppression) suppressed.push({ ...finding, suppression });
    else if (!written[0]) findings.push(finding);
    else findings.push({ ...finding, message: `${finding.message} Its suppression expired on ${written[0].expires}.` });
  }
  return { findings, suppressed };
}
