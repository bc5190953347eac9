import { checkShape, defineTemplateRule, type Node, type Shape, type Template } from '../../../engine/api';
import { itemsOf } from '../../../engine/syntax/nodes';
import { parameter, withSections } from '../examples';
import { literal, literalList, literalMap, literalMapOf, unchecked } from '../shapes';
import { checkTest } from './assertion-tests';
import { hasRules } from './presence';

const withRule = (lines: string): string => withSections(`${parameter('Stage')}\nRules:\n  KnownStage:\n    ${lines}`);
const asserting = (test: string): string => `Assertions: [{ Assert: ${test} }]`;
const isKnownStage = '!Contains [[dev, prod], !Ref Stage]';

// CloudFormation ignores other keys of an assertion.
const assertion: Shape = {
  ...literalMap({ Assert: unchecked, AssertDescription: literal }, ['Assert']),
  additionalProperties: {},
};
const section = literalMapOf(
  literalMap({ RuleCondition: unchecked, Assertions: literalList(assertion) }, ['Assertions']),
);

export const rulesAreWellFormed = defineTemplateRule({
  id: 'E1700',
  summary: "Each entry of 'Rules' must have a list of 'Assertions', and may have a 'RuleCondition'",
  why: 'CloudFormation rejects any other form.',
  examples: { bad: withRule(`Assert: ${isKnownStage}`), good: withRule(asserting(isKnownStage)) },
  precondition: hasRules,
  check: (template) => checkShape(template, template.root.get('Rules'), section),
});

const rulesOf = (template: Template): Node[] => [...template.section('Rules').values()];

export const assertionsAreTests = defineTemplateRule({
  id: 'E1701',
  summary: "'Assert' must be a function that yields true or false",
  why: 'CloudFormation cannot check the parameters against anything else.',
  examples: { bad: withRule(asserting('!Ref Stage')), good: withRule(asserting(isKnownStage)) },
  precondition: hasRules,
  check: (template) =>
    rulesOf(template)
      .flatMap((rule) => itemsOf(rule.get('Assertions')))
      .flatMap((item) => [...checkTest(item.get('Assert'))]),
});

export const ruleConditionsAreTests = defineTemplateRule({
  id: 'E1702',
  summary: "'RuleCondition' must be a function that yields true or false",
  why: "It does not take a condition's name.",
  examples: {
    bad: withRule(`RuleCondition: InIreland\n    ${asserting(isKnownStage)}`),
    good: withRule(`RuleCondition: !Equals [!Ref AWS::Region, eu-west-1]\n    ${asserting(isKnownStage)}`),
  },
  precondition: hasRules,
  check: (template) => rulesOf(template).flatMap((rule) => [...checkTest(rule.get('RuleCondition'))]),
});
