import { addTo, groupBy } from '../groups';
import { LimitError } from '../limits';
import type { Template } from '../template/template';
import type { Rule } from './rule';

interface RuleIndex {
  byPrecondition: Map<Rule['precondition'], Rule[]>;
  byType: Map<string, Rule[]>;
}

const indexes = new WeakMap<readonly Rule[], RuleIndex>();

function indexOf(rules: readonly Rule[]): RuleIndex {
  let index = indexes.get(rules);
  if (!index) {
    const general = rules.filter(({ resourceTypes }) => !resourceTypes);
    index = { byPrecondition: groupBy(general, ({ precondition }) => precondition), byType: new Map() };
    for (const rule of rules) for (const type of rule.resourceTypes ?? []) addTo(index.byType, type, rule);
    indexes.set(rules, index);
  }
  return index;
}

/** The rules that have something to look at, so that a rule for an absent type or section costs nothing. */
export function applicableRules(template: Template, rules: readonly Rule[]): readonly Rule[] {
  const { byPrecondition, byType } = indexOf(rules);
  const general: Rule[] = [];
  for (const [precondition, group] of byPrecondition) if (mayHold(precondition, template)) general.push(...group);
  const specific = new Set<Rule>();
  for (const type of template.resourceTypes) for (const rule of byType.get(type) ?? []) specific.add(rule);
  return general.concat([...specific]);
}

/** A precondition that fails is left to its rules, which then fail alike and are reported. */
function mayHold(precondition: Rule['precondition'], template: Template): boolean {
  try {
    return precondition?.(template) ?? true;
  } catch (error) {
    if (error instanceof LimitError) throw error;
    return true;
  }
}
