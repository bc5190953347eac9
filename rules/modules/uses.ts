import {
  defineTemplateRule,
  didYouMean,
  listOf,
  type Node,
  type Problem,
  quote,
  type Template,
} from '../../engine/api';
import { mostLevels } from '../../engine/modules/use';
import { oneOrMany } from '../../engine/syntax/nodes';
import { Parameter } from '../../engine/template/parameter';
import { matchAllowedPattern } from '../../engine/values/allowed-pattern';
import { evaluate, knownText } from '../../engine/values/evaluate';
import { breachesOf } from '../template/parameters/constraints';
import { inboxType, usingInbox, withModules } from './examples';

const sound = usingInbox('{ Team: mail }');

const usesModules = ({ expansion }: Template): boolean => expansion.modules.length > 0;

export const parametersArePassed = defineTemplateRule({
  id: 'E5010',
  summary: "A module's use must pass each required parameter, and no unknown one",
  why: "Its 'Properties' are the values of the parameters that the fragment declares.",
  examples: { bad: usingInbox('{ Teem: mail }'), good: sound, context: withModules },
  precondition: usesModules,
  *check({ expansion }) {
    for (const { node: use, typeName, passed, parameters, isTooDeep } of expansion.modules) {
      if (!passed || isTooDeep) continue;
      for (const [name, node] of passed) {
        if (parameters.has(name)) continue;
        const advice = didYouMean(name, parameters.keys()) || ` It takes ${listOf(parameters.keys(), 'and')}.`;
        yield { node, message: `${typeName} has no parameter ${quote(name)}.${advice}` };
      }
      for (const [name, declaration] of parameters) {
        if (passed.has(name) || declaration.get('Default')) continue;
        const properties = use.get('Properties');
        yield {
          node: properties ?? use,
          missing: properties ? [name] : ['Properties', name],
          message: `${typeName} needs the parameter ${quote(name)}, which has no default.`,
          related: [{ label: 'In the module', node: declaration }],
        };
      }
    }
  },
});

/** The first of a declaration's keys that a value breaks. */
function brokenConstraint(parameter: Parameter, text: string): Node | undefined {
  const [breach] = breachesOf(parameter, text);
  if (breach) return parameter.node.get(breach.key);
  const pattern = parameter.node.get('AllowedPattern');
  const outcome = pattern?.text === undefined ? 'matches' : matchAllowedPattern(pattern.text, parameter.itemsIn(text));
  return outcome === 'differs' ? pattern : undefined;
}

function* checkValue(template: Template, parameter: Parameter, value: Node): Generator<Problem> {
  if (parameter.isFromSsm) return;
  for (const { node, when } of evaluate(template, value, template.conditions.always)) {
    const texts = oneOrMany(node).flatMap((item) => knownText(item) ?? []);
    const broken = texts.map((text) => brokenConstraint(parameter, text)).find(Boolean);
    if (!broken) continue;
    const message = `The value of ${quote(parameter.name)} breaks the module's '${broken.key}'. CloudFormation passes it on all the same.`;
    yield { node: value, when, message, related: [{ label: 'In the module', node: broken }] };
  }
}

export const valuesMeetConstraints = defineTemplateRule({
  id: 'W5010',
  summary: "A value that is passed to a module should meet the parameter's type and constraints",
  why: 'CloudFormation does not enforce them, so the module gets a value that its author did not plan for.',
  examples: { bad: usingInbox('{ Team: sales }'), good: sound, context: withModules },
  precondition: usesModules,
  *check(template) {
    for (const { passed = [], parameters } of template.expansion.modules) {
      for (const [name, value] of passed) {
        const declaration = parameters.get(name);
        if (declaration) yield* checkValue(template, new Parameter(name, declaration, template.context), value);
      }
    }
  },
});

const withOutput = (value: string): string => `${sound}\nOutputs:\n  Url:\n    Value: ${value}`;

export const referencesNameResources = defineTemplateRule({
  id: 'E5011',
  summary: 'A reference must name a resource inside a module, and not the module',
  why: "CloudFormation replaces the module's use with its resources, so nothing is left under the use's own name.",
  examples: { bad: withOutput('!Ref Mail'), good: withOutput('!Ref Mail.Queue'), context: withModules },
  precondition: usesModules,
  *check(template) {
    for (const { logicalId, added } of template.expansion.modules) {
      if (added.length === 0) continue;
      for (const { call } of template.referencesTo(logicalId)) {
        const message = `${quote(logicalId)} is a module. Name one of its resources: ${listOf(added)}.`;
        yield { node: call.argument, message };
      }
    }
  },
});

export const expandedNamesAreFree = defineTemplateRule({
  id: 'E5012',
  summary: 'The resources and outputs that a module adds must not collide with others',
  why: "Each is named by the use's logical id followed by its own, and CloudFormation rejects a name that is there twice.",
  examples: {
    bad: `${sound}\n  MailQueue:\n    Type: AWS::SQS::Queue`,
    good: `${sound}\n  OtherQueue:\n    Type: AWS::SQS::Queue`,
    context: withModules,
  },
  precondition: usesModules,
  check: ({ expansion }) =>
    expansion.modules.flatMap(({ logicalId, collisions }) =>
      collisions.map(({ name, node, holder }) => ({
        node,
        message: `The module ${quote(logicalId)} adds ${quote(name)}, but that name is taken. Rename one of them.`,
        related: [{ label: 'Taken here', node: holder }],
      })),
    ),
});

export const nestingIsShallow = defineTemplateRule({
  id: 'E5013',
  summary: `Modules may be nested at most ${mostLevels} levels deep`,
  why: 'CloudFormation rejects more, and so any module that uses itself.',
  examples: {
    bad: `# This module uses itself\n${usingInbox('{}').replace(inboxType, 'Acme::Mail::Loop::MODULE')}`,
    good: sound,
    context: withModules,
  },
  precondition: usesModules,
  check: ({ expansion }) =>
    expansion.modules
      .filter(({ isTooDeep }) => isTooDeep)
      .map(({ node, typeName }) => ({
        node,
        message: `${typeName} is nested more than ${mostLevels} modules deep. Flatten one of the modules above it.`,
      })),
});
