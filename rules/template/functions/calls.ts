import { defineTemplateRule, listOf, quote, type Rule, type RuleMetadata, type Template } from '../../../engine/api';
import { type FunctionName, functionNames } from '../../../engine/syntax/intrinsics';
import { entriesOf, type Node, visit } from '../../../engine/syntax/nodes';
import { propertyViolations } from '../../../engine/validation/resource-properties';
import { suggestFunctionName } from '../../../engine/validation/types';
import { extensions, isProd, parameter, topicNamed } from '../examples';
import { callFaults } from './faults';

const hasCallFaults = (template: Template): boolean => callFaults(template).size > 0;

const defineCallRule = (name: FunctionName, metadata: RuleMetadata): Rule =>
  defineTemplateRule({
    ...metadata,
    precondition: hasCallFaults,
    check: (template) => callFaults(template).get(name) ?? [],
  });

const examples = (bad: string, good: string, sections = ''): RuleMetadata['examples'] => ({
  bad: topicNamed(bad, sections),
  good: topicNamed(good, sections),
});

export const getAttIsSound = defineCallRule('Fn::GetAtt', {
  id: 'E1010',
  summary: 'Fn::GetAtt must name a resource and one of its attributes, of a type that fits where it stands',
  why: 'CloudFormation rejects an unknown resource at once, and may meet an unknown attribute only mid-deployment.',
  examples: examples('!GetAtt Inbox.Name', '!GetAtt Inbox.QueueName'),
});

export const findInMapIsSound = defineCallRule('Fn::FindInMap', {
  id: 'E1011',
  summary: 'Fn::FindInMap must name a mapping and two keys that it has',
  why: 'The deployment fails when the lookup finds nothing and has no DefaultValue.',
  examples: examples(
    '!FindInMap [Tiers, gold, Title]',
    '!FindInMap [Tiers, gold, Label]',
    'Mappings:\n  Tiers:\n    gold: { Label: First }',
  ),
});

export const getAZsIsSound = defineCallRule('Fn::GetAZs', {
  id: 'E1015',
  summary: "Fn::GetAZs must be given a region or '', and stand where a list fits",
  why: 'It yields the list of zones of one region.',
  examples: examples('!GetAZs ""', '!Select [0, !GetAZs ""]'),
});

export const importValueIsSound = defineCallRule('Fn::ImportValue', {
  id: 'E1016',
  summary: "Fn::ImportValue must be given an export's name that depends on no resource, and stand where a string fits",
  why: 'Imports are looked up before any resource exists, and always yield one string.',
  examples: examples('!ImportValue [shared-name]', '!ImportValue shared-name'),
});

export const selectIsSound = defineCallRule('Fn::Select', {
  id: 'E1017',
  summary: 'Fn::Select must be given a list and an index within it',
  why: 'An index past the end of the list fails the deployment.',
  examples: examples('!Select [2, [north, south]]', '!Select [1, [north, south]]'),
});

export const splitIsSound = defineCallRule('Fn::Split', {
  id: 'E1018',
  summary: 'Fn::Split must be given a written-out delimiter and a string, and stand where a list fits',
  why: 'It yields a list, which a property that takes one string rejects.',
  examples: examples('!Split [":", !GetAtt Inbox.Arn]', '!Select [5, !Split [":", !GetAtt Inbox.Arn]]'),
});

export const subIsSound = defineCallRule('Fn::Sub', {
  id: 'E1019',
  summary: 'Each placeholder of Fn::Sub must name a variable, parameter, resource or attribute that is a string',
  why: 'CloudFormation rejects a placeholder that it cannot fill.',
  remedy: 'Write ${!Name} for text that only looks like a placeholder, such as a shell variable.',
  examples: examples('!Sub ${AWS::Stack}-notices', '!Sub ${AWS::StackName}-notices'),
});

export const refIsSound = defineCallRule('Ref', {
  id: 'E1020',
  summary: 'Ref must name a parameter or resource, of a type that fits where it stands',
  why: 'CloudFormation rejects a name that the template does not declare. Names are case-sensitive.',
  examples: examples('!Ref stage', '!Ref Stage', parameter('Stage')),
});

export const base64IsSound = defineCallRule('Fn::Base64', {
  id: 'E1021',
  summary: 'Fn::Base64 must be given one string',
  why: 'It cannot encode a list or a map.',
  examples: examples('!Base64 [hello]', '!Base64 hello'),
});

export const joinIsSound = defineCallRule('Fn::Join', {
  id: 'E1022',
  summary: 'Fn::Join must be given a written-out delimiter and a list of strings',
  why: 'CloudFormation rejects any other form.',
  examples: examples('!Join ["-", north, south]', '!Join ["-", [north, south]]'),
});

export const cidrIsSound = defineCallRule('Fn::Cidr', {
  id: 'E1024',
  summary:
    'Fn::Cidr must be given an address range, a count up to 256 and a number of bits, and stand where a list fits',
  why: 'It yields a list of ranges, and fails on any other input.',
  examples: examples('!Cidr [10.0.0.0/16, 4, 8]', '!Select [0, !Cidr [10.0.0.0/16, 4, 8]]'),
});

export const ifIsSound = defineCallRule('Fn::If', {
  id: 'E1028',
  summary: "Fn::If must be given a defined condition's name and two values",
  why: 'CloudFormation takes neither an expression for the condition nor a missing branch.',
  remedy: 'Use !Ref AWS::NoValue for a branch that should leave the value out.',
  examples: examples('!If [IsProd, live]', '!If [IsProd, live, !Ref AWS::NoValue]', isProd),
});

export const lengthIsSound = defineCallRule('Fn::Length', {
  id: 'E1030',
  summary: 'Fn::Length must be given a list, in a template with the AWS::LanguageExtensions transform',
  why: 'The transform works the function out. CloudFormation itself does not know it.',
  examples: { bad: topicNamed('{ Fn::Length: [a, b] }'), good: topicNamed('{ Fn::Length: [a, b] }', extensions) },
});

export const toJsonStringIsSound = defineCallRule('Fn::ToJsonString', {
  id: 'E1031',
  summary: 'Fn::ToJsonString must be given a map or a list, in a template with the AWS::LanguageExtensions transform',
  why: 'The transform works the function out. CloudFormation itself does not know it.',
  examples: examples('{ Fn::ToJsonString: north }', '{ Fn::ToJsonString: [north] }', extensions),
});

export const getStackOutputIsSound = defineCallRule('Fn::GetStackOutput', {
  id: 'E1033',
  summary: "Fn::GetStackOutput must be given 'StackName' and 'OutputName', and stand where a string fits",
  why: "It yields one output of another stack. Its only other keys are 'Region' and 'RoleArn'.",
  examples: examples(
    '{ Fn::GetStackOutput: { StackName: shared } }',
    '{ Fn::GetStackOutput: { StackName: shared, OutputName: Title } }',
  ),
});

function describeMisuse(node: Node): string | undefined {
  const entries = entriesOf(node);
  for (const key of entries.keys()) {
    if (!key.startsWith('Fn::') || key === 'Fn::Transform') continue;
    if ((functionNames as readonly string[]).includes(key)) {
      const others = [...entries.keys()].filter((other) => other !== key);
      return `${key} must be the only key of its map, but ${listOf(others, 'and')} is beside it.`;
    }
    // A name far from any function's may be meant for a packaging tool.
    const advice = suggestFunctionName(key);
    if (advice) return `There is no function ${quote(key)}.${advice}`;
  }
  return undefined;
}

export const functionsAreKnown = defineTemplateRule({
  id: 'E1101',
  summary: 'A function in a free-form value must be one that CloudFormation works out there',
  why: "No schema covers a custom resource's properties or a JSON document, yet CloudFormation still reads their functions.",
  examples: {
    bad: 'Resources:\n  Seed:\n    Type: Custom::Seed\n    Properties:\n      ServiceToken: !ImportValue seeder\n      Key: !Bsae64 hello',
    good: 'Resources:\n  Seed:\n    Type: Custom::Seed\n    Properties:\n      ServiceToken: !ImportValue seeder\n      Key: !Base64 hello',
  },
  *check(template) {
    const suspects: { node: Node; message: string }[] = [];
    for (const { node: definition } of template.resources.values()) {
      visit(definition.get('Properties') ?? definition, (node) => {
        const message = node.kind === 'map' && !node.fn ? describeMisuse(node) : undefined;
        if (message) suspects.push({ node, message });
      });
    }
    if (suspects.length === 0) return;
    const known = [...propertyViolations(template).values(), ...callFaults(template).values()].flat();
    const reported = new Set(known.flatMap(({ node }) => [node, node.parent]));
    yield* suspects.filter(({ node }) => !reported.has(node));
  },
});
