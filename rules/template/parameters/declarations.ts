import { checkShape, defineTemplateRule, didYouMean, quote, suggestChoice } from '../../../engine/api';
import { documentedTypes, fromSsm, isParameterType } from '../../../engine/values/parameter-types';
import { parameter, resource, topicNamed, withSections } from '../examples';
import { checkNames } from '../names';
import { hasParameters } from '../sections/presence';
import { literal, literalList, literalMap, literalMapOf, literalOf } from '../shapes';

const declaring = (settings: string): string => withSections(parameter('Stage', settings));

const declaration = literalMap(
  {
    Type: literal,
    Default: literal,
    Description: literal,
    AllowedPattern: literal,
    AllowedValues: literalList(literal),
    ConstraintDescription: literal,
    MaxLength: { ...literalOf('integer'), maximum: 4096 },
    MaxValue: literalOf('number'),
    MinLength: literalOf('integer'),
    MinValue: literalOf('number'),
    NoEcho: literalOf('boolean'),
  },
  ['Type'],
);

const section = literalMapOf(declaration);

const unsuitableKeys = (type: string): string[] =>
  type === 'Number'
    ? ['AllowedPattern', 'MinLength', 'MaxLength']
    : type === 'List<Number>'
      ? []
      : ['MinValue', 'MaxValue'];

export const parametersAreWellFormed = defineTemplateRule({
  id: 'E2001',
  summary: "A parameter must have a 'Type', and only written-out settings that suit it",
  why: 'CloudFormation rejects an unknown setting, a function, and a bound on a type that has none.',
  examples: { bad: declaring('Type: String, MinValue: 1'), good: declaring('Type: String, MinLength: 1') },
  precondition: hasParameters,
  *check(template) {
    yield* checkShape(template, template.root.get('Parameters'), section);
    for (const { node, type } of template.parameters.values()) {
      for (const key of type ? unsuitableKeys(type) : []) {
        const setting = node.get(key);
        if (setting) yield { node: setting, message: `A parameter of type ${quote(type)} takes no '${key}'.` };
      }
    }
  },
});

export const parameterTypesExist = defineTemplateRule({
  id: 'E2002',
  summary: "A parameter's 'Type' must be one that CloudFormation has",
  why: 'CloudFormation rejects the template otherwise. There is no Boolean or Integer.',
  examples: { bad: declaring('Type: Boolean'), good: declaring('Type: String, AllowedValues: [true, false]') },
  precondition: hasParameters,
  *check(template) {
    for (const { node: declared, type } of template.parameters.values()) {
      const node = declared.get('Type');
      if (node?.text === undefined || isParameterType(type)) continue;
      const advice =
        didYouMean(type, documentedTypes) || suggestChoice(type, ['String', 'Number', 'CommaDelimitedList']);
      yield { node, message: `There is no parameter type ${quote(type)}.${advice}` };
    }
  },
});

export const parameterTypesAreDocumented = defineTemplateRule({
  id: 'W2002',
  summary: 'The type inside List<> or AWS::SSM::Parameter::Value<> should be a documented one',
  why: 'CloudFormation accepts others, but checks nothing about their values.',
  examples: { bad: declaring('Type: "List<AWS::EC2::Subnet>"'), good: declaring('Type: "List<AWS::EC2::Subnet::Id>"') },
  precondition: hasParameters,
  check: (template) =>
    [...template.parameters.values()]
      .filter(({ type }) => isParameterType(type) && !documentedTypes.includes(type))
      .map(({ node, type }) => ({
        node: node.get('Type') ?? node,
        message: `${quote(type)} is not a documented type, so its values go unchecked.${didYouMean(type, documentedTypes)}`,
      })),
});

export const parameterNamesArePlain = defineTemplateRule({
  id: 'E2003',
  summary: "A parameter's name must be letters and digits",
  why: 'CloudFormation rejects any other character.',
  examples: { bad: withSections(parameter('stage_name')), good: withSections(parameter('StageName')) },
  precondition: hasParameters,
  check: (template) => checkNames(template, 'Parameters'),
});

export const parametersAreUsed = defineTemplateRule({
  id: 'W2001',
  summary: 'Each parameter should be used',
  why: 'People fill it in and expect an effect. It often means that a value was written out in its place.',
  examples: { bad: topicNamed('prod', parameter('Stage')), good: topicNamed('!Ref Stage', parameter('Stage')) },
  precondition: hasParameters,
  *check(template) {
    const hasComputedRef = template.calls('Ref').some(({ argument }) => argument.fn);
    if (template.expansion.hidesUses || hasComputedRef) return;
    const asserted = new Set(template.calls('Fn::ValueOf').map(({ argument }) => argument.get(0)?.text));
    for (const { name, node } of template.parameters.values()) {
      if (template.referencesTo(name).some(({ attribute }) => attribute === undefined) || asserted.has(name)) continue;
      yield { node, message: `Nothing uses the parameter ${quote(name)}. Use it or remove it.` };
    }
  },
});

const imageType = 'AWS::EC2::Image::Id';
const instanceFrom = (type: string): string =>
  resource('AWS::EC2::Instance', 'ImageId: !Ref Image', parameter('Image', `Type: ${type}`));

export const imageParametersAreTyped = defineTemplateRule({
  id: 'W2506',
  summary: `A parameter for an 'ImageId' should have the type ${imageType}`,
  why: 'CloudFormation then checks that the image exists before it creates anything.',
  examples: { bad: instanceFrom('String'), good: instanceFrom(imageType) },
  precondition: hasParameters,
  *check(template) {
    for (const { node, argument, owner } of template.calls('Ref')) {
      // An image in a branch of Fn::If is optional, and the type takes no empty value or word such as 'auto'.
      const used = node.key === 'ImageId' && template.parameters.get(argument.text ?? '');
      if (!used || used.type === imageType || used.type === fromSsm(imageType)) continue;
      if (!/^AWS::(EC2|AutoScaling|Batch)::/.test(template.resources.get(owner)?.type ?? '')) continue;
      const wanted = used.isFromSsm ? fromSsm(imageType) : imageType;
      yield {
        node: used.node.get('Type') ?? used.node,
        message: `${quote(used.name)} is an image's id. Give it the type ${wanted}.`,
      };
    }
  },
});
