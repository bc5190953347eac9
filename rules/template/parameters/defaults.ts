import { count, defineTemplateRule, quote, suggestChoice } from '../../../engine/api';
import { toJavaScriptPattern } from '../../../engine/schemas/patterns';
import type { Parameter } from '../../../engine/template/parameter';
import { isMangled } from '../../../engine/validation/scalars';
import { checkDefaultPatterns } from '../../../engine/values/allowed-pattern';
import { isDynamic } from '../../../engine/values/evaluate';
import { isSensitive } from '../../../engine/values/naming';
import { parameter, withSections } from '../examples';
import { hasParameters } from '../sections/presence';
import { type Breach, breachesOf } from './constraints';

const declaring = (settings: string): string => withSections(parameter('Stage', `Type: String, ${settings}`));

/** Completes "The default …". */
function describeBreach(breach: Breach, { allowedValues }: Parameter, isSecret: boolean): string {
  switch (breach.key) {
    case 'Type':
      return 'is not a number.';
    case 'AllowedValues':
      return `is not among its 'AllowedValues'.${isSecret ? '' : suggestChoice(breach.item, allowedValues)}`;
    case 'MinValue':
      return `is below its 'MinValue' of ${breach.bound}.`;
    case 'MaxValue':
      return `is above its 'MaxValue' of ${breach.bound}.`;
    case 'MinLength':
      return `needs at least ${count(breach.bound, 'character')}.`;
    case 'MaxLength':
      return `may have at most ${count(breach.bound, 'character')}.`;
  }
}

export const defaultsMeetConstraints = defineTemplateRule({
  id: 'E2015',
  summary: "A parameter's default must meet its own constraints",
  why: 'CloudFormation rejects a default that it would not take from a user.',
  examples: {
    bad: declaring('AllowedValues: [dev, prod], Default: test'),
    good: declaring('AllowedValues: [dev, prod], Default: dev'),
  },
  precondition: hasParameters,
  *check(template) {
    for (const declared of template.parameters.values()) {
      const { name, isList, isFromSsm } = declared;
      const node = declared.node.get('Default');
      if (node?.text === undefined || isDynamic(node) || isMangled(template, node.text)) continue;
      for (const breach of breachesOf(declared, node.text)) {
        // An empty default is the usual way to make a number optional.
        if (breach.key === 'Type' && breach.item === '') continue;
        const subject = `${isList && !isFromSsm ? 'An item in the' : 'The'} default of ${quote(name)}`;
        yield { node, message: `${subject} ${describeBreach(breach, declared, isSensitive(node))}` };
      }
    }
    for (const { parameter: declared, outcome } of checkDefaultPatterns(template)) {
      const node = declared.node.get('Default');
      if (!node || outcome !== 'differs' || isDynamic(node) || isMangled(template, node.text ?? '')) continue;
      yield {
        node,
        message: `The default of ${quote(declared.name)} does not match the whole of its 'AllowedPattern'.`,
      };
    }
  },
});

export const patternsAreReadable = defineTemplateRule({
  id: 'I2003',
  summary: "'AllowedPattern' should be a regular expression that can be read",
  why: "It is either broken, or uses a part of Java's syntax that cannot be checked here, so its default goes unchecked.",
  examples: { bad: declaring('AllowedPattern: "(dev|prod"'), good: declaring('AllowedPattern: "(dev|prod)"') },
  precondition: hasParameters,
  check: (template) =>
    [...template.parameters.values()]
      .flatMap(({ node }) => node.get('AllowedPattern') ?? [])
      .filter(({ text }) => text !== undefined && toJavaScriptPattern(text) === undefined)
      .map((node) => ({ node, message: 'The pattern cannot be read. Check its brackets and escapes.' })),
});
