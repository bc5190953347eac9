import { defineTemplateRule, didYouMean, listOf, quote } from '../../engine/api';
import { findCycles } from '../../engine/cycles';
import { groupBy } from '../../engine/groups';
import { show } from '../../engine/values/naming';
import { isUndefinedCondition } from '../template/names';
import { hasConditions } from '../template/sections/presence';
import { withCondition } from './examples';
import { checkOperand, conditionUses } from './operands';

export const conditionsAreWellFormed = defineTemplateRule({
  id: 'E8001',
  summary: "'Conditions' must map plain names to one condition function each",
  why: 'CloudFormation rejects an empty heading, a name with punctuation, and any value that is not true or false.',
  examples: { bad: withCondition('!Ref Stage'), good: withCondition('!Not [!Equals [!Ref Stage, ""]]') },
  precondition: hasConditions,
  *check(template) {
    const section = template.root.get('Conditions');
    if (section && section.kind !== 'map') {
      yield { node: section, message: `'Conditions' must be a map, not ${show(section)}. Fill it or remove it.` };
    }
    for (const [name, node] of template.section('Conditions')) {
      if (!/^[\w&]{1,255}$/.test(name)) {
        yield { node, message: `Name ${quote(name)} with up to 255 letters and digits.` };
      }
      yield* checkOperand(template, node, quote(name));
    }
  },
});

export const conditionsAreDefined = defineTemplateRule({
  id: 'E8002',
  summary: 'A condition may build only on conditions that are defined, and never on itself',
  why: 'CloudFormation cannot work the condition out, and rejects the template.',
  examples: { bad: withCondition('!Not [!Condition IsProduction]'), good: withCondition('!Not [!Condition IsProd]') },
  precondition: hasConditions,
  *check(template) {
    const uses = conditionUses(template);
    const usesByOwner = groupBy(uses, ({ owner }) => owner);
    const cycles = findCycles(usesByOwner.keys(), (owner) =>
      (usesByOwner.get(owner) ?? []).flatMap(({ name }) => name.text ?? []),
    );
    for (const { owner, name: node } of uses) {
      const name = node.text ?? '';
      const cycle = cycles.get(owner);
      if (isUndefinedCondition(template, node)) {
        const advice = didYouMean(name, template.section('Conditions').keys());
        yield { node, message: `There is no condition ${quote(name)}.${advice}` };
      } else if (cycle?.has(name)) {
        yield { node, message: `${quote(owner)} depends on itself, through ${listOf(cycle, 'and')}.` };
      }
    }
  },
});

export const conditionNamesAreStrings = defineTemplateRule({
  id: 'E8007',
  summary: "'Condition' must hold a condition's name, written out",
  why: 'CloudFormation does not work out functions or lists there.',
  examples: {
    bad: withCondition('!Not [{ Condition: [IsProd] }]'),
    good: withCondition('!Not [{ Condition: IsProd }]'),
  },
  precondition: hasConditions,
  check: (template) =>
    conditionUses(template)
      .filter(({ name }) => name.text === undefined && !(name.fn && template.hasLanguageExtensions))
      .map(({ name }) => ({ node: name, message: `'Condition' must be a condition's name, not ${show(name)}.` })),
});
