import { checkShape, defineTemplateRule, type Problem, quote, type Shape, type Template } from '../../../engine/api';
import { isLoopKey } from '../../../engine/syntax/intrinsics';
import { entriesOf } from '../../../engine/syntax/nodes';
import type { DeclaredResource } from '../../../engine/template/declared-resource';
import { serverlessTransform } from '../../../engine/template/template';
import type { Violation } from '../../../engine/validation/shape';
import { isResultMismatch } from '../../../engine/validation/validate';
import { isProd, parameter, resourceWith, serverless, withSections } from '../examples';
import { checkConditionName, checkNames } from '../names';
import { literal, literalMap, literalMapOf, unchecked } from '../shapes';
import { attributeViolations } from './attribute-shapes';

const queueWith = (line: string, sections = ''): string => resourceWith('AWS::SQS::Queue', line, sections);

const serverlessKeys = ['Connectors', 'IgnoreGlobals'];

/** Keys that have rules of their own. */
const checkedElsewhere = [
  'Properties',
  'Metadata',
  'DeletionPolicy',
  'UpdateReplacePolicy',
  'CreationPolicy',
  'UpdatePolicy',
];

function definitionWith(name: Shape): Shape {
  const skipped = Object.fromEntries([...checkedElsewhere, ...serverlessKeys].map((key) => [key, unchecked]));
  const DependsOn: Shape = { ...name, type: ['string', 'array'], items: name };
  return literalMap({ Type: literal, Condition: name, DependsOn, ...skipped, Version: literal }, ['Type']);
}

const section = literalMapOf(unchecked);
const plainDefinition = definitionWith(literal);
const extendedDefinition = definitionWith({ type: ['string'] });

/** By resource, how its keys beside `Properties` fall short. */
function checkDefinitions(template: Template): [DeclaredResource, Violation][] {
  const shape = template.hasLanguageExtensions ? extendedDefinition : plainDefinition;
  return [...template.resources.values()].flatMap((resource) =>
    checkShape(template, resource.node, shape).map((violation): [DeclaredResource, Violation] => [resource, violation]),
  );
}

const isDroppedBySam = ([resource, { keyword }]: [DeclaredResource, Violation]): boolean =>
  resource.isServerless && keyword === 'additionalProperties';

function* checkKeysMakeSense({ node, type, isCustom, isModule }: DeclaredResource): Generator<Problem> {
  const unsuitable = isCustom || isModule ? ['CreationPolicy', 'UpdatePolicy'] : type ? ['Version'] : [];
  for (const name of [node.get('Type'), node.get('Condition')]) {
    if (name?.kind !== 'scalar' || name.value === null || typeof name.value === 'string') continue;
    yield { node: name, message: `'${name.key}' takes a name, not ${name.text}.` };
  }
  for (const key of unsuitable) {
    const child = node.get(key);
    if (child) yield { node: child, message: `${quote(type)} takes no ${quote(key)} beside 'Type'. Remove it.` };
  }
}

export const resourcesAreWellFormed = defineTemplateRule({
  id: 'E3001',
  summary: "A resource must have a plain name and a 'Type', and only the keys that CloudFormation knows beside it",
  why: "CloudFormation rejects any other key. It is often a property that lost its indentation under 'Properties'.",
  examples: { bad: queueWith('DelaySeconds: 5'), good: queueWith('Properties: { DelaySeconds: 5 }') },
  *check(template) {
    yield* checkShape(template, template.root.get('Resources'), section);
    yield* checkNames(template, 'Resources');
    for (const [key, node] of entriesOf(template.root.get('Resources'))) {
      if (isLoopKey(key)) yield { node, message: 'Without its transform, the loop is read as a malformed resource.' };
    }
    for (const resource of template.resources.values()) yield* checkKeysMakeSense(resource);
    for (const entry of template.derive(checkDefinitions)) {
      const [{ schema }, violation] = entry;
      const key = String(violation.node.key);
      const isProperty =
        violation.keyword === 'additionalProperties' && Object.hasOwn(schema?.properties.properties ?? {}, key);
      if (isDroppedBySam(entry)) continue;
      yield isProperty
        ? { ...violation, message: `${quote(key)} is a property. Move it under 'Properties'.` }
        : violation;
    }
  },
});

export const serverlessResourcesHaveKnownKeys = defineTemplateRule({
  id: 'W3001',
  summary: "A SAM resource should have only the keys that SAM knows beside 'Type'",
  why: 'SAM drops any other key without a word, so the setting has no effect.',
  examples: {
    bad: resourceWith('AWS::Serverless::SimpleTable', 'TableName: orders', serverless),
    good: resourceWith('AWS::Serverless::SimpleTable', 'Properties: { TableName: orders }', serverless),
  },
  check: (template) =>
    template
      .derive(checkDefinitions)
      .filter(isDroppedBySam)
      .map(([, { node, message }]) => ({ node, message: `${message} SAM ignores it.` })),
});

export const serverlessKeysHaveTransform = defineTemplateRule({
  id: 'E3066',
  summary: "'Connectors' and 'IgnoreGlobals' need the SAM transform",
  why: 'Only SAM knows these keys. CloudFormation itself rejects them.',
  examples: { bad: queueWith('Connectors: {}'), good: queueWith('Connectors: {}', serverless) },
  check: (template) =>
    (template.isServerless ? [] : serverlessKeys)
      .flatMap((key) =>
        [...template.resources.values()].map(({ node }) => node.get(key)).filter((node) => node !== undefined),
      )
      .map((node) => ({ node, message: `'${node.key}' needs 'Transform: ${serverlessTransform}'.` })),
});

export const namesAreUnique = defineTemplateRule({
  id: 'E3007',
  summary: 'A resource and a parameter must not share a name',
  why: 'A Ref could mean either, so CloudFormation rejects the template.',
  examples: { bad: withSections(parameter('Inbox')), good: withSections(parameter('InboxName')) },
  check: ({ resources, parameters }) =>
    [...resources.values()]
      .filter(({ logicalId }) => parameters.has(logicalId))
      .map(({ node, logicalId }) => ({ node, message: `A parameter is named ${quote(logicalId)} too. Rename one.` })),
});

export const resourceConditionsExist = defineTemplateRule({
  id: 'E3015',
  summary: "A resource's 'Condition' must name a condition that is defined",
  why: 'CloudFormation rejects the template otherwise.',
  examples: { bad: queueWith('Condition: IsProduction', isProd), good: queueWith('Condition: IsProd', isProd) },
  *check(template) {
    for (const { node } of template.resources.values()) yield* checkConditionName(template, node.get('Condition'));
  },
});

const metadata: Shape = { type: ['object'], properties: { 'AWS::CloudFormation::Init': unchecked } };

export const resourceMetadataIsSound = defineTemplateRule({
  id: 'E3028',
  summary: "A resource's 'Metadata' must be a map with no null in it",
  why: 'Its content is free, but CloudFormation rejects a null anywhere in a template.',
  examples: { bad: queueWith('Metadata: { Owner: null }'), good: queueWith('Metadata: { Owner: mail }') },
  *check(template) {
    for (const { node } of template.resources.values()) yield* checkShape(template, node.get('Metadata'), metadata);
  },
});

const installing = (command: string): string =>
  resourceWith(
    'AWS::EC2::Instance',
    `Metadata:\n      AWS::CloudFormation::Init:\n        config:\n          commands: { start: { ${command} } }`,
  );

export const initIsSound = defineTemplateRule({
  id: 'E3009',
  summary: 'AWS::CloudFormation::Init must have the keys and values that cfn-init reads',
  why: 'CloudFormation does not check it, so a slip shows only on the instance, as a step that failed or never ran.',
  examples: { bad: installing('run: ./start'), good: installing('command: ./start') },
  check: (template) => attributeViolations(template).init.filter((violation) => !isResultMismatch(violation)),
});

const moduleUse = (line: string): string => resourceWith('Acme::Mail::Inbox::MODULE', line);

export const modulesAreUsedRightly = defineTemplateRule({
  id: 'E5001',
  summary: 'The use of a module takes no tags, creation policy, update policy or reserved metadata',
  why: 'A module is no resource. CloudFormation replaces it with the resources in its fragment.',
  examples: { bad: moduleUse('Properties: { Tags: [] }'), good: moduleUse('Properties: { Team: mail }') },
  *check(template) {
    for (const { node: use, isModule } of template.resources.values()) {
      if (!isModule) continue;
      const reserved = use.get('Metadata')?.get('AWS::CloudFormation::Module');
      for (const node of [
        use.get('Properties')?.get('Tags'),
        use.get('CreationPolicy'),
        use.get('UpdatePolicy'),
        reserved,
      ]) {
        if (node) yield { node, message: `'${node.key}' cannot be set on the use of a module. Remove it.` };
      }
    }
  },
});
