import { checkShape, defineTemplateRule, type Node, type Shape } from '../../../engine/api';
import { isNull, visit } from '../../../engine/syntax/nodes';
import { withSections } from '../examples';
import { listOption } from '../options';
import { closedMap, literal, literalMap, literalMapOf, unchecked } from '../shapes';

/** Each has rules of its own. */
const sections = [
  'Description',
  'Metadata',
  'Transform',
  'Parameters',
  'Rules',
  'Mappings',
  'Resources',
  'Outputs',
  'Globals',
];

const topLevelWith = (further: readonly string[]): Shape =>
  literalMap(
    {
      AWSTemplateFormatVersion: { ...literal, enum: ['2010-09-09'] },
      Conditions: literalMapOf(unchecked),
      Hooks: { type: ['object'] },
      ...Object.fromEntries([...sections, ...further].map((name) => [name, unchecked])),
    },
    ['Resources'],
  );
const topLevel = topLevelWith([]);

export const sectionsAreKnown = defineTemplateRule({
  id: 'E1001',
  summary: "A template must have 'Resources', and only the sections that CloudFormation knows",
  why: 'CloudFormation rejects any other top-level key. It is often an entry that lost its indentation.',
  remedy: "The option 'sections' names further sections to accept.",
  examples: { bad: withSections('Output: {}'), good: withSections('Outputs: {}') },
  check(template, { options }) {
    const { root } = template;
    const further = listOption(options, 'sections');
    const nulls: Node[] = [];
    for (const condition of template.section('Conditions').values()) {
      visit(condition, (node) => isNull(node) && nulls.push(node));
    }
    return [
      ...checkShape(template, root, further.length > 0 ? topLevelWith(further) : topLevel),
      ...nulls.map((node) => ({ node, message: 'CloudFormation rejects nulls. Give this a value or remove it.' })),
    ];
  },
});

export const descriptionIsText = defineTemplateRule({
  id: 'E1004',
  summary: "The template's 'Description' must be a written-out string",
  why: 'CloudFormation works out no function there.',
  examples: { bad: withSections('Description: !Sub ${AWS::Region} mail'), good: withSections('Description: Mail') },
  check: (template) => checkShape(template, template.root.get('Description'), literal),
});

const macro: Shape = {
  ...closedMap({ Name: literal, Parameters: { type: ['object'] } }, ['Name']),
  type: ['string', 'object'],
  functions: [],
};

const macros: Shape = { ...macro, type: ['string', 'object', 'array'], items: macro };

export const transformsAreWellFormed = defineTemplateRule({
  id: 'E1005',
  summary: "'Transform' must be a transform's name, a map with 'Name' and 'Parameters', or a list of those",
  why: 'CloudFormation rejects any other form.',
  examples: {
    bad: withSections('Transform: { Macro: AWS::LanguageExtensions }'),
    good: withSections('Transform: AWS::LanguageExtensions'),
  },
  check: (template) => checkShape(template, template.root.get('Transform'), macros),
});

const sharing = (second: string): string => `
  Resources:
    Inbox:
      Type: AWS::SQS::Queue
      Properties: &usual { DelaySeconds: 5 }
    Outbox:
      Type: AWS::SQS::Queue
      Properties: ${second}`;

export const mergeKeysAreAvoided = defineTemplateRule({
  id: 'W1100',
  summary: "A template should not use YAML's merge key",
  why: "CloudFormation does not read it. The template works only through a tool that rewrites it, such as 'aws cloudformation package'.",
  examples: { bad: sharing('{ <<: *usual }'), good: sharing('{ DelaySeconds: 5 }') },
  check: ({ document }) =>
    document.notes
      .filter(({ kind }) => kind === 'merge-key')
      .map(({ node }) => ({
        node,
        message: "CloudFormation does not read '<<'. Write the keys out, or package the template.",
      })),
});
