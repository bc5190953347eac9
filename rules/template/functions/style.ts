import {
  defineFunctionRule,
  defineTemplateRule,
  didYouMean,
  type Node,
  quote,
  type Template,
} from '../../../engine/api';
import { pseudoParameters } from '../../../engine/syntax/intrinsics';
import { ancestorsOf, itemsOf } from '../../../engine/syntax/nodes';
import { splitTarget } from '../../../engine/template/references';
import { isSubText, placeholdersOf, readSub } from '../../../engine/template/substitutions';
import { isProd, parameter, resourceWith, topicNamed } from '../examples';
import { isFromCdk } from '../generated';
import { flagOption, patternOption } from '../options';
import { isInLoop, isWithin } from '../places';

const holdsValues = (section: string): boolean => section === 'Resources' || section === 'Outputs';

function needsSub(template: Template, node: Node, name: string): boolean {
  // A nested template fills its own placeholders, and Step Functions those that have a substitution.
  if (isWithin(node, 'TemplateBody') || isWithin(node, 'Fn::Sub')) return false;
  const substitutions = [...ancestorsOf(node)]
    .find((ancestor) => ancestor.get('DefinitionSubstitutions'))
    ?.get('DefinitionSubstitutions');
  if (substitutions && (substitutions.fn || substitutions.get(name))) return false;
  return isWithin(node, 'DefinitionString') || isDeclared(template, name);
}

function isDeclared({ parameters, resources }: Template, placeholder: string): boolean {
  const { name, attribute } = splitTarget(placeholder);
  return resources.has(name) || (attribute === undefined && (parameters.has(name) || pseudoParameters.includes(name)));
}

export const placeholdersAreInSub = defineTemplateRule({
  id: 'E1029',
  summary: 'A string with a placeholder for a parameter or resource must be in Fn::Sub',
  why: 'Without Fn::Sub the placeholder is deployed as it is written.',
  remedy: "Put !Sub before the string. The option 'custom_excludes' is a pattern for placeholders to leave alone.",
  examples: { bad: topicNamed('${AWS::StackName}-notices'), good: topicNamed('!Sub ${AWS::StackName}-notices') },
  *check(template, { options }) {
    const isExcluded = patternOption(options, 'custom_excludes');
    for (const { node, text, section } of template.strings) {
      if (!text.includes('${') || isSubText(node) || !(holdsValues(section) || section === 'Conditions')) continue;
      const found = [...text.matchAll(/\$\{([\w:.]+)\}/g)].find(
        ([whole, name = '']) => !isExcluded(whole) && needsSub(template, node, name),
      );
      if (found && !isInLoop(node)) yield { node, message: `${quote(found[0])} is filled in only within Fn::Sub.` };
    }
  },
});

export const subUsesItsVariables = defineFunctionRule({
  id: 'W1019',
  summary: 'Fn::Sub should use each variable that it defines',
  why: 'An unused variable often means that its placeholder is misspelt or was lost.',
  function: 'Fn::Sub',
  examples: {
    bad: topicNamed('!Sub ["${AWS::Region}", { Name: !GetAtt Inbox.QueueName }]'),
    good: topicNamed('!Sub ["${AWS::Region}-${Name}", { Name: !GetAtt Inbox.QueueName }]'),
  },
  *check(call) {
    if (call.argument.get(0)?.text === undefined) return;
    const substitution = readSub(call.node);
    const used = new Set(placeholdersOf(substitution));
    for (const [name, node] of substitution.variables) {
      if (used.has(name) || name.startsWith('Fn::')) continue;
      yield { node, message: `The string has no placeholder for ${quote(name)}.${didYouMean(name, used)}` };
    }
  },
});

export const subHasPlaceholders = defineFunctionRule({
  id: 'W1020',
  summary: 'Fn::Sub should have a placeholder to fill',
  why: 'Without one it does nothing, which may mean that a placeholder is mistyped.',
  function: 'Fn::Sub',
  examples: { bad: topicNamed('!Sub $(AWS::StackName)'), good: topicNamed('!Sub ${AWS::StackName}') },
  *check({ argument, section }, { template }) {
    const node = argument.get(0) ?? argument;
    // SAM treats some strings differently inside Fn::Sub.
    if (template.isServerless || !holdsValues(section) || node.text === undefined || /[$&]\{/.test(node.text)) return;
    // A loop may have filled the placeholders that the author wrote.
    if (template.hasLanguageExtensions && /[$&]\{/.test(node.source.text.slice(node.start, node.end))) return;
    yield { node: argument, message: 'The string has no ${Name} placeholder, so Fn::Sub is not needed.' };
  },
});

export const branchesAreReachable = defineFunctionRule({
  id: 'W1028',
  summary: 'Both branches of Fn::If should be reachable',
  why: 'A branch that the conditions around it rule out is dead, and often means that the wrong condition was named.',
  function: 'Fn::If',
  examples: {
    bad: topicNamed('!If [IsProd, !If [IsProd, live, test], test]', isProd),
    good: topicNamed('!If [IsProd, live, test]', isProd),
  },
  *check({ argument, when }, { template: { conditions } }) {
    const [name, ...branches] = itemsOf(argument);
    if (!when || when.isAlways || name?.text === undefined || branches.length !== 2) return;
    const condition = conditions.named(name.text);
    for (const [index, fact] of [condition, condition.negation].entries()) {
      // A condition that never varies is a switch, or follows from the given parameters.
      if (when.assuming(fact) || !conditions.always.assuming(fact)) continue;
      const message = `This branch is never taken: here ${quote(name.text)} is always ${index === 1}.`;
      yield { node: branches[index] as Node, message };
    }
  },
});

export const pseudoParametersAreReferred = defineTemplateRule({
  id: 'W1054',
  summary: "A pseudo parameter's name should be in a Ref",
  why: 'On its own the name is plain text, and is deployed as written.',
  examples: { bad: topicNamed('AWS::StackName'), good: topicNamed('!Ref AWS::StackName') },
  check: (template) =>
    template.strings
      .filter(({ text, node }) => text.startsWith('AWS::') && node.key !== 'Ref' && pseudoParameters.includes(text))
      .filter(({ section }) => holdsValues(section) || section === 'Conditions')
      .map(({ node, text }) => ({ node, message: `${quote(text)} is plain text here. Write !Ref ${text}.` })),
});

const fitsInSub = ({ text, fn }: Node): boolean =>
  text !== undefined || fn === 'Ref' || fn === 'Fn::GetAtt' || fn === 'Fn::Sub';

export const subIsPreferredToJoin = defineFunctionRule({
  id: 'I1022',
  summary: 'Prefer Fn::Sub to an Fn::Join with no delimiter',
  why: 'One string with placeholders is easier to read than a list of its pieces.',
  function: 'Fn::Join',
  examples: {
    bad: topicNamed('!Join ["", [notices-, !Ref Stage]]', parameter('Stage')),
    good: topicNamed('!Sub notices-${Stage}', parameter('Stage')),
  },
  *check({ argument }, { template }) {
    if (isFromCdk(template)) return;
    const [delimiter, pieces] = itemsOf(argument);
    if (delimiter?.text === '' && pieces?.kind === 'list' && pieces.items.every(fitsInSub)) {
      yield { node: delimiter, message: 'This Fn::Join can be written as one Fn::Sub string.' };
    }
  },
});

const arnField = String.raw`((?:\$\{[^}]*\}|[^:\s$])*)`;
const arnStart = new RegExp(String.raw`\barn:${arnField}:[^:\s]+:${arnField}:${arnField}:`, 'g');
const arnParts = [
  { option: 'partition', byDefault: true, pseudo: 'AWS::Partition' },
  { option: 'region', byDefault: false, pseudo: 'AWS::Region' },
  { option: 'accountId', byDefault: false, pseudo: 'AWS::AccountId' },
];

export const arnsUsePseudoParameters = defineFunctionRule({
  id: 'I3042',
  summary: 'An ARN in Fn::Sub should take its partition from AWS::Partition',
  why: 'A written-out partition keeps the template from working in China and GovCloud.',
  remedy:
    "The options 'partition', 'region' and 'accountId' say which parts to check. Only the first is on by default.",
  function: 'Fn::Sub',
  examples: {
    bad: resourceWith('AWS::SNS::Topic', 'Metadata: { Logs: !Sub "arn:aws:s3:::${AWS::StackName}" }'),
    good: resourceWith('AWS::SNS::Topic', 'Metadata: { Logs: !Sub "arn:${AWS::Partition}:s3:::${AWS::StackName}" }'),
  },
  *check({ argument, section }, { options }) {
    const node = argument.get(0) ?? argument;
    if (section !== 'Resources' || !node.text?.includes('arn:')) return;
    const arns = [...node.text.matchAll(arnStart)];
    for (const [index, { option, byDefault, pseudo }] of arnParts.entries()) {
      const isFixed = (field = ''): boolean =>
        field.startsWith('${AWS::')
          ? field !== `\${${pseudo}}`
          : !/^$|[$*]/.test(field) && !(option === 'accountId' && /^[a-z]+$/.test(field));
      if (flagOption(options, option, byDefault) && arns.some((arn) => isFixed(arn[index + 1]))) {
        yield { node: argument, message: `Use \${${pseudo}} for the ${option.replace('Id', '')} of the ARN.` };
      }
    }
  },
});
