import {
  checkShape,
  defineTemplateRule,
  didYouMean,
  type Node,
  quote,
  type Shape,
  type Template,
} from '../../../engine/api';
import { entriesOf, itemsOf } from '../../../engine/syntax/nodes';
import { parameter, withSections } from '../examples';
import { describeUntyped, lacksType } from '../functions/targets';
import { closedMap, listOfShape, mapOfShape, text } from '../shapes';
import { hasMetadata } from './presence';

const interfaceKey = 'AWS::CloudFormation::Interface';
const interfaceOf = ({ root }: Template): Node | undefined => root.get('Metadata')?.get(interfaceKey);

const withInterface = (line: string): string =>
  withSections(`Metadata:\n  ${interfaceKey}:\n    ${line}\n${parameter('Stage')}`);

const label: Shape = { ...closedMap({ default: text }), type: ['object', 'string'] };
const form = closedMap({
  ParameterGroups: listOfShape(closedMap({ Label: label, Parameters: listOfShape(text) })),
  ParameterLabels: mapOfShape(label),
});

export const interfaceIsWellFormed = defineTemplateRule({
  id: 'E4001',
  summary: `${interfaceKey} must hold only 'ParameterGroups' and 'ParameterLabels', in the form that the console reads`,
  why: 'The console ignores or rejects anything else.',
  examples: {
    bad: withInterface('ParameterGroups: [{ Parameters: Stage }]'),
    good: withInterface('ParameterGroups: [{ Parameters: [Stage] }]'),
  },
  precondition: hasMetadata,
  check: (template) => checkShape(template, interfaceOf(template), form).filter(({ keyword }) => keyword !== 'null'),
});

export const metadataIsSound = defineTemplateRule({
  id: 'E4002',
  summary: "'Metadata' must be a map with no null in it",
  why: 'Its content is free, but CloudFormation rejects a null anywhere in a template.',
  examples: { bad: withSections('Metadata: { Owner: null }'), good: withSections('Metadata: { Owner: mail }') },
  precondition: hasMetadata,
  check: (template) =>
    checkShape(template, template.root.get('Metadata'), { type: ['object'] }).filter(
      ({ keyword }) => keyword !== 'function',
    ),
});

export const interfaceNamesParameters = defineTemplateRule({
  id: 'W4001',
  summary: `${interfaceKey} should name only parameters that exist`,
  why: 'The group or label has no effect, and the parameter that was meant is left out of it.',
  examples: {
    bad: withInterface('ParameterLabels: { Stages: { default: Which stage? } }'),
    good: withInterface('ParameterLabels: { Stage: { default: Which stage? } }'),
  },
  precondition: hasMetadata,
  *check(template) {
    const described = interfaceOf(template);
    const grouped = itemsOf(described?.get('ParameterGroups')).flatMap((group) => itemsOf(group.get('Parameters')));
    const names = [
      ...grouped.map((node) => [node.text, node] as const),
      ...entriesOf(described?.get('ParameterLabels')),
    ];
    for (const [name, node] of template.isOpen('Parameters') ? [] : names) {
      if (name !== undefined && lacksType(template, name)) yield { node, message: describeUntyped(name) };
      if (name === undefined || template.parameters.has(name)) continue;
      yield { node, message: `There is no parameter ${quote(name)}.${didYouMean(name, template.parameters.keys())}` };
    }
  },
});
