import type { When } from '../conditions/when';
import { partitionOf } from '../schemas/regions';
import { stringAt, stringListAt } from '../syntax/copy';
import type { Node } from '../syntax/nodes';
import type { Parameter } from '../template/parameter';
import type { Template } from '../template/template';
import type { Outcome } from './branches';
import { splitList } from './coercion';

/**
 * What to take for a parameter whose value is not given: nothing, its default, or every value that the template
 * suggests (its default, its allowed values, and samples of the pseudo parameters).
 */
export type Guess = 'nothing' | 'default' | 'candidates';

const sampleAccountId = '123456789012';

/** The values of a parameter or pseudo parameter, placed at `place`. None when it is unknown. */
export function parameterValues(template: Template, name: string, place: Node, when: When, guess: Guess): Outcome[] {
  const parameter = template.parameters.get(name);
  const nodeFor = (text: string): Node =>
    parameter?.isList ? stringListAt(place, splitList(text)) : stringAt(place, text);
  const { stack, regions } = template.context;
  const sample = guess === 'candidates' ? { region: regions[0], accountId: sampleAccountId } : undefined;
  const known = parameter ? parameter.value : pseudoValue(name, stack ?? sample);
  if (known !== undefined) return [{ node: nodeFor(known), when }];
  if (!parameter) return [];

  const guesses = guessesFor(parameter, guess);
  if (guesses.length === 0) return [];
  const cases = when.split(template.conditions.parameter(name), guesses);
  return cases.map(({ value, when: narrowed }) => ({ node: nodeFor(value), when: narrowed }));
}

function guessesFor({ isNoEcho, isFromSsm, defaultValue, allowedValues }: Parameter, guess: Guess): readonly string[] {
  if (guess === 'nothing' || isFromSsm) return [];
  // An empty default gives no secret away.
  if (isNoEcho) return guess === 'candidates' && defaultValue === '' ? [''] : [];
  if (guess === 'candidates' && allowedValues.length > 0) return allowedValues;
  return defaultValue === undefined ? [] : [defaultValue];
}

function pseudoValue(name: string, stack: Template['context']['stack']): string | undefined {
  if (!stack) return undefined;
  if (name === 'AWS::Region') return stack.region;
  if (name === 'AWS::AccountId') return stack.accountId;
  if (name === 'AWS::StackName') return stack.name;
  if (name === 'AWS::Partition') return partitionOf(stack.region);
  if (name === 'AWS::URLSuffix') return urlSuffixes[partitionOf(stack.region)];
  return undefined;
}

const urlSuffixes: Record<string, string> = {
  aws: 'amazonaws.com',
  'aws-us-gov': 'amazonaws.com',
  'aws-cn': 'amazonaws.com.cn',
};
