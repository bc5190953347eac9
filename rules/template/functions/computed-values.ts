import {
  defineTemplateRule,
  type Problem,
  quote,
  type Rule,
  type RuleMetadata,
  type Template,
} from '../../../engine/api';
import type { FunctionName } from '../../../engine/syntax/intrinsics';
import { argumentOf, itemsOf, refName } from '../../../engine/syntax/nodes';
import type { Keyword } from '../../../engine/validation/shape';
import { extensions, parameter, queue, resource } from '../examples';
import { type ComputedFault, computedBy, hasComputedFaults } from './computed-faults';
import { avoidableMisses } from './lookups';

const defineComputedRule = (
  name: FunctionName,
  id: string,
  examples: RuleMetadata['examples'],
  further?: (template: Template) => Problem[],
): Rule =>
  defineTemplateRule({
    id,
    summary: `What ${name} yields should suit the property that it is given to`,
    why: "Worked out from the template's own defaults, allowed values and mappings, it is a value that the property rejects.",
    examples,
    precondition: further ? undefined : hasComputedFaults,
    check: (template) => [
      ...computedBy(template, name).map(({ via, when, message }) => ({
        node: argumentOf(via),
        when,
        message: `${name} yields a value that does not fit. ${message}`,
      })),
      ...(further?.(template) ?? []),
    ],
  });

const delay = (bad: string, good: string, sections = ''): RuleMetadata['examples'] => ({
  bad: queue(`DelaySeconds: ${bad}`, sections),
  good: queue(`DelaySeconds: ${good}`, sections),
});

const tens = parameter('Tens', 'Type: Number, Default: 30');

export const subYieldsFittingValue = defineComputedRule(
  'Fn::Sub',
  'W1031',
  delay('!Sub ${Tens}00', '!Sub ${Tens}0', tens),
);

export const joinYieldsFittingValue = defineComputedRule(
  'Fn::Join',
  'W1032',
  delay('!Join [",", [!Ref Tens, 0]]', '!Join ["", [!Ref Tens, 0]]', tens),
);

export const splitYieldsFittingValue = defineComputedRule('Fn::Split', 'W1033', {
  bad: resource('AWS::Lambda::Function', 'Architectures: !Split [",", arm]'),
  good: resource('AWS::Lambda::Function', 'Architectures: !Split [",", arm64]'),
});

export const findInMapYieldsFittingValue = defineComputedRule(
  'Fn::FindInMap',
  'W1034',
  delay(
    '!FindInMap [Delays, slow, Millis]',
    '!FindInMap [Delays, slow, Seconds]',
    'Mappings:\n  Delays:\n    slow: { Seconds: 60, Millis: 60000 }',
  ),
  avoidableMisses,
);

export const selectYieldsFittingValue = defineComputedRule(
  'Fn::Select',
  'W1035',
  delay('!Select [1, [60, 6000]]', '!Select [0, [60, 6000]]'),
);

export const getAZsYieldsFittingValue = defineComputedRule('Fn::GetAZs', 'W1036', {
  bad: resource('AWS::AutoScaling::AutoScalingGroup', 'Tags: !GetAZs ""'),
  good: resource('AWS::AutoScaling::AutoScalingGroup', 'AvailabilityZones: !GetAZs ""'),
});

export const toJsonStringYieldsFittingValue = defineComputedRule('Fn::ToJsonString', 'W1040', {
  bad: resource('AWS::SNS::Topic', 'TopicName: { Fn::ToJsonString: [notices] }', extensions),
  good: resource('AWS::SNS::Topic', 'DisplayName: { Fn::ToJsonString: [notices] }', extensions),
});

/** A parameter can be held to a list, a pattern or a range, so those faults are mended where it is declared. */
const declaredKeywords: readonly (Keyword | undefined)[] = ['enum', 'pattern', 'range'];

function problemWithParameter(template: Template, { via, node, keyword, when, message }: ComputedFault): Problem {
  const name = refName(via) ?? '';
  const declared = declaredKeywords.includes(keyword) ? template.parameters.get(name)?.node : undefined;
  const source =
    itemsOf(declared?.get('AllowedValues')).find(({ text }) => text === node.text) ?? declared?.get('Default');
  const worded = `A value of ${quote(name)} does not fit where it is used. ${message}`;
  if (!source) return { node: argumentOf(via), when, message: worded };
  return { node: source, when, message: worded, related: [{ label: 'Used here', node: via }] };
}

const parameterProblems = (template: Template, test: (violation: ComputedFault) => boolean): Problem[] =>
  computedBy(template, 'Ref')
    .filter(test)
    .map((violation) => problemWithParameter(template, violation));

export const refYieldsFittingValue = defineTemplateRule({
  id: 'W1030',
  summary: "A parameter's default should suit each property that it is given to",
  why: 'The deployment fails for anyone who keeps the default.',
  examples: {
    bad: queue('DelaySeconds: !Ref Delay', parameter('Delay', 'Type: Number, Default: 6000')),
    good: queue('DelaySeconds: !Ref Delay', parameter('Delay', 'Type: Number, Default: 60')),
  },
  precondition: hasComputedFaults,
  check: (template) =>
    parameterProblems(template, ({ isAvoidable, keyword }) => !isAvoidable || !declaredKeywords.includes(keyword)),
});

interface Choices {
  type: string;
  property: string;
  bad: string;
  good: string;
}

function defineAllowedValuesRule(id: string, keyword: Keyword, demand: string, choices: Choices): Rule {
  const offering = (values: string): string =>
    resource(
      choices.type,
      `${choices.property}: !Ref Choice`,
      parameter('Choice', `Type: String, AllowedValues: [${values}]`),
    );
  return defineTemplateRule({
    id,
    summary: `Each of a parameter's allowed values should ${demand} of the property that it is given to`,
    why: 'The template offers a choice that fails the deployment.',
    examples: { bad: offering(choices.bad), good: offering(choices.good) },
    precondition: hasComputedFaults,
    check: (template) =>
      parameterProblems(template, (violation) => !!violation.isAvoidable && violation.keyword === keyword),
  });
}

export const allowedValuesAreAccepted = defineAllowedValuesRule('W2030', 'enum', 'be among the values', {
  type: 'AWS::Logs::LogGroup',
  property: 'RetentionInDays',
  bad: '7, 10',
  good: '7, 14',
});

export const allowedValuesMatchPattern = defineAllowedValuesRule('W2031', 'pattern', 'match the pattern', {
  type: 'AWS::SNS::Topic',
  property: 'TopicName',
  bad: 'notices, urgent notices',
  good: 'notices, urgent-notices',
});

export const allowedValuesAreInRange = defineAllowedValuesRule('W3034', 'range', 'lie within the range', {
  type: 'AWS::SQS::Queue',
  property: 'DelaySeconds',
  bad: '60, 6000',
  good: '60, 600',
});
