import { defineTemplateRule, didYouMean, listOf, type Node, quote, type Template } from '../../engine/api';
import { stringAt } from '../../engine/syntax/copy';
import type { Parameter } from '../../engine/template/parameter';
import { matchAllowedPattern } from '../../engine/values/allowed-pattern';
import { flagOption } from '../template/options';
import { type Breach, breachesOf } from '../template/parameters/constraints';

function demandOf(breach: Breach, { isList, isNoEcho, allowedValues }: Parameter): string {
  switch (breach.key) {
    case 'Type':
      return isList ? 'be a list of numbers' : 'be a number';
    case 'AllowedValues':
      return isNoEcho ? "be among its 'AllowedValues'" : `be ${listOf(allowedValues)}`;
    case 'MinValue':
      return `be at least ${breach.bound}`;
    case 'MaxValue':
      return `be at most ${breach.bound}`;
    case 'MinLength':
      return `have at least ${breach.bound} characters`;
    case 'MaxLength':
      return `have at most ${breach.bound} characters`;
  }
}

/** What a value fails to do, completing "must …". It never repeats the value, which may be a secret. */
function* unmetDemands(parameter: Parameter, value: string): Generator<string> {
  for (const breach of breachesOf(parameter, value)) {
    // AWS documents the bounds on length only for String.
    if (parameter.type === 'String' || !breach.key.endsWith('Length')) yield demandOf(breach, parameter);
  }
  const pattern = parameter.node.get('AllowedPattern')?.text;
  const outcome = pattern === undefined ? 'matches' : matchAllowedPattern(pattern, parameter.itemsIn(value));
  if (outcome === 'differs') yield `match ${quote(pattern ?? '')}`;
  if (outcome === 'too-slow') throw new Error(`the pattern ${quote(pattern ?? '')} takes too long to match`);
}

/** A place for a parameter that the template lacks, whose path still ends with the name. */
function placeFor({ root }: Template, name: string): Node {
  const parent = root.get('Parameters') ?? root;
  return Object.assign(stringAt(parent, name), { parent, key: name });
}

const withStages = (stages: string): string => `
  Parameters:
    Stage:
      Type: String
      AllowedValues: [${stages}]
  Metadata:
    cfn-lint:
      config:
        parameters: [{ Stage: test }]
  Resources:
    Inbox:
      Type: AWS::SQS::Queue
      Properties:
        QueueName: !Ref Stage`;

export const parameterValuesFit = defineTemplateRule({
  id: 'E2900',
  summary: "Parameter values that are given must fit the template's parameters",
  why: 'CloudFormation refuses a deployment with an unknown parameter, a missing one, or a value that breaks a constraint.',
  remedy: 'Mend the value. To give only some of the values, set the option partial: -x E2900:partial=true.',
  examples: {
    bad: withStages('dev, prod'),
    good: withStages('dev, test, prod'),
    context: { parameters: { Stage: 'test' } },
  },
  *check(template, { options }) {
    const { parameters: values, stack } = template.context;
    // A running stack's values have been accepted already.
    if (!values || stack) return;
    for (const [name, value] of Object.entries(values)) {
      const parameter = template.parameters.get(name);
      if (parameter) {
        for (const demand of unmetDemands(parameter, value)) {
          yield { node: parameter.node, message: `The value given for ${quote(name)} must ${demand}.` };
        }
      } else if (!template.isOpen('Parameters')) {
        const hint = didYouMean(name, template.parameters.keys());
        yield { node: placeFor(template, name), message: `The template has no parameter ${quote(name)}.${hint}` };
      }
    }
    if (flagOption(options, 'partial', false)) return;
    for (const { name, node } of template.parameters.values()) {
      if (Object.hasOwn(values, name) || node.get('Default')) continue;
      yield { node, message: `The parameter ${quote(name)} has no default, and no value is given for it.` };
    }
  },
});
