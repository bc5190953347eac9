import { checkShape, defineTemplateRule, type Node, type Shape, type Template } from '../../../engine/api';
import { isLoopKey } from '../../../engine/syntax/intrinsics';
import { entriesOf } from '../../../engine/syntax/nodes';
import type { Keyword, Violation } from '../../../engine/validation/shape';
import { isResultMismatch, validate } from '../../../engine/validation/validate';
import { isProd, withSections } from '../examples';
import { callFaults, checkFreeOfResources } from '../functions/faults';
import { checkConditionName, checkNames } from '../names';
import { attributeViolations } from '../resources/attribute-shapes';
import { closedMap, literal, literalMap, literalMapOf, text, unchecked } from '../shapes';
import { hasOutputs } from './presence';

const output = (settings: string, name = 'InboxUrl'): string =>
  withSections(`${isProd}\nOutputs:\n  ${name}: { ${settings} }`);
const sound = output('Value: !Ref Inbox');

const outputsOf = (template: Template): Node[] => [...template.section('Outputs').values()];

function sectionWith(words: Shape): Shape {
  const Export = closedMap({ Name: unchecked }, ['Name']);
  const entry = literalMap({ Value: unchecked, Description: words, Condition: words, Export }, ['Value']);
  return literalMapOf(entry);
}

const plainSection = sectionWith(literal);
const extendedSection = sectionWith(text);

function checkStructure(template: Template): Violation[] {
  const node = template.root.get('Outputs');
  return node ? validate(template, node, template.hasLanguageExtensions ? extendedSection : plainSection) : [];
}

const structureFaults = (template: Template, ...keywords: Keyword[]): Violation[] =>
  template.derive(checkStructure).filter(({ keyword }) => keywords.includes(keyword));

export const outputKeysAreKnown = defineTemplateRule({
  id: 'E6001',
  summary: "An output may have only 'Value', 'Description', 'Condition' and 'Export'",
  why: 'CloudFormation rejects any other key.',
  examples: { bad: output('Value: !Ref Inbox, Exports: { Name: inbox }'), good: sound },
  precondition: hasOutputs,
  *check(template) {
    yield* structureFaults(template, 'additionalProperties');
    for (const [key, node] of entriesOf(template.root.get('Outputs'))) {
      if (isLoopKey(key)) yield { node, message: 'Without its transform, the loop is read as a malformed output.' };
    }
  },
});

export const outputsAreComplete = defineTemplateRule({
  id: 'E6002',
  summary: "An output must have a 'Value', and its 'Export' a 'Name'",
  why: 'CloudFormation rejects the template otherwise.',
  examples: { bad: output('Description: Where to send mail'), good: sound },
  precondition: hasOutputs,
  check: (template) => structureFaults(template, 'required'),
});

export const outputsHaveTheirTypes = defineTemplateRule({
  id: 'E6003',
  summary: "An output and its 'Export' must be maps, and its 'Description' and 'Condition' written-out strings",
  why: 'CloudFormation rejects any other form.',
  examples: {
    bad: output('Value: !Ref Inbox, Export: inbox'),
    good: output('Value: !Ref Inbox, Export: { Name: inbox }'),
  },
  precondition: hasOutputs,
  check: (template) => structureFaults(template, 'type', 'null', 'function', 'resultType'),
});

export const outputNamesArePlain = defineTemplateRule({
  id: 'E6004',
  summary: "An output's name must be letters and digits",
  why: 'CloudFormation rejects any other character.',
  examples: { bad: output('Value: !Ref Inbox', 'inbox-url'), good: sound },
  precondition: hasOutputs,
  check: (template) => checkNames(template, 'Outputs'),
});

export const outputConditionsExist = defineTemplateRule({
  id: 'E6005',
  summary: "An output's 'Condition' must name a condition that is defined",
  why: 'CloudFormation rejects the template otherwise.',
  examples: { bad: output('Value: !Ref Inbox, Condition: Prod'), good: output('Value: !Ref Inbox, Condition: IsProd') },
  precondition: hasOutputs,
  check: (template) => outputsOf(template).flatMap((node) => [...checkConditionName(template, node.get('Condition'))]),
});

export const outputValuesAreStrings = defineTemplateRule({
  id: 'E6101',
  summary: "An output's 'Value' must come to one string, through functions that are sound",
  why: 'Outputs are worked out last, so a fault here rolls back a stack that was otherwise complete.',
  remedy: 'Turn a list into a string with Fn::Join.',
  examples: { bad: output('Value: !GetAtt Inbox.Url'), good: output('Value: !GetAtt Inbox.QueueUrl') },
  precondition: hasOutputs,
  check: (template) => [
    ...outputsOf(template).flatMap((node) =>
      checkShape(template, node.get('Value'), text, template.conditions.whenCreated(node)),
    ),
    ...(callFaults(template).get('output') ?? []),
  ],
});

export const exportNamesAreStrings = defineTemplateRule({
  id: 'E6102',
  summary: "An export's 'Name' must come to one string that depends on no resource",
  why: 'CloudFormation works the name out before it creates anything.',
  examples: {
    bad: output('Value: !Ref Inbox, Export: { Name: !GetAtt Inbox.QueueName }'),
    good: output('Value: !Ref Inbox, Export: { Name: !Sub "${AWS::StackName}-inbox" }'),
  },
  precondition: hasOutputs,
  check: (template) => [
    ...attributeViolations(template).exportName.filter((violation) => !isResultMismatch(violation)),
    ...outputsOf(template)
      .flatMap((node) => node.get('Export')?.get('Name') ?? [])
      .flatMap((name) => checkFreeOfResources(template, name, "An export's name")),
  ],
});

export const outputsAreNotImports = defineTemplateRule({
  id: 'W6001',
  summary: "An output should not pass on another stack's export",
  why: 'Its users can import the original, and the detour ties one more stack to it.',
  examples: { bad: output('Value: !ImportValue shared-inbox'), good: sound },
  precondition: hasOutputs,
  check: (template) =>
    template
      .calls('Fn::ImportValue')
      .filter(({ section, node }) => section === 'Outputs' && node.path[2] === 'Value')
      .map(({ argument }) => ({
        node: argument,
        message: 'This output passes on an import. Let its users import the original.',
      })),
});
