import { defineRule, type Value } from '../../../engine/api';
import { entriesOf } from '../../../engine/syntax/nodes';
import { functionTypes } from '../../resources/types';
import { forbidden } from '../support/demands';
import { varying } from '../support/examples';

const reservedNames = [
  '_HANDLER',
  '_X_AMZN_TRACE_ID',
  'AWS_ACCESS_KEY',
  'AWS_ACCESS_KEY_ID',
  'AWS_DEFAULT_REGION',
  'AWS_EXECUTION_ENV',
  'AWS_LAMBDA_FUNCTION_MEMORY_SIZE',
  'AWS_LAMBDA_FUNCTION_NAME',
  'AWS_LAMBDA_FUNCTION_VERSION',
  'AWS_LAMBDA_INITIALIZATION_TYPE',
  'AWS_LAMBDA_LOG_GROUP_NAME',
  'AWS_LAMBDA_LOG_STREAM_NAME',
  'AWS_LAMBDA_RUNTIME_API',
  'AWS_REGION',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'LAMBDA_RUNTIME_DIR',
  'LAMBDA_TASK_ROOT',
];

const withVariable = (variable: string): string => `Environment:\n  Variables:\n    ${variable}`;

export const variablesAreNotReserved = defineRule({
  id: 'E3663',
  summary: 'A function must not set the environment variables that Lambda reserves',
  why: 'Lambda sets them itself, and rejects a function that does.',
  resource: functionTypes,
  examples: varying(withVariable, { bad: 'AWS_REGION: us-east-1', good: 'TABLE_REGION: us-east-1' }),
  check: (lambda) =>
    lambda
      .select('Environment.Variables.*')
      .filter(({ key }) => reservedNames.includes(key))
      .problems(({ name }) => `Lambda sets ${name} itself. Remove the variable or rename it.`),
});

const largestEnvironment = 4096;

/** The size in the deployment where each variable is shortest. An unknown value counts for nothing. */
function leastSize(variables: Value): number {
  let size = 0;
  for (const [name, node] of entriesOf(variables.node)) {
    const outcomes = variables.query.evaluate(node, variables.when).all;
    size += Math.min(...outcomes.map(({ isAbsent, text = '' }) => (isAbsent ? 0 : name.length + text.length)));
  }
  return size;
}

export const environmentFits = defineRule({
  id: 'E3697',
  summary: "A function's environment variables must fit in 4 KB",
  why: 'Lambda counts the names and the values together, and the limit cannot be raised.',
  resource: functionTypes,
  examples: varying(withVariable, {
    bad: `WORDS: >-${`\n      ${'word '.repeat(19)}word`.repeat(42)}`,
    good: 'WORDS_PARAMETER: /app/words',
  }),
  check: (lambda) =>
    lambda
      .select('Environment.Variables')
      .filter((variables) => variables.isMap && leastSize(variables) > largestEnvironment)
      .problems(
        (variables) =>
          `The variables take at least ${leastSize(variables)} characters, and the most is ${largestEnvironment}.`,
      ),
});

export const logLevelsNeedJson = defineRule({
  id: 'E3696',
  summary: 'Log levels need the JSON log format',
  why: 'Lambda cannot filter plain text by level.',
  resource: functionTypes,
  examples: varying((format) => `LoggingConfig: { LogFormat: ${format}, ApplicationLogLevel: WARN }`, {
    bad: 'Text',
    good: 'JSON',
  }),
  check: (lambda) =>
    forbidden(
      lambda.select('LoggingConfig').where('LogFormat', 'Text'),
      ['ApplicationLogLevel', 'SystemLogLevel'],
      "when 'LogFormat' is 'Text'",
    ),
});
