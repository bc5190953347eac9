import { defineRule, didYouMean, type Problem, quote, type Resource, type Value, Values } from '../../../engine/api';
import { pipelineType } from '../../resources/types';
import { indexByName, repeats } from '../support/comparisons';
import { misshapen, type Range, required } from '../support/demands';
import { varying } from '../support/examples';
import { actionType, pipelineThen } from './examples';

/** When an action runs. An unknown run order is not a number, so it is neither before nor after another. */
interface Turn {
  stage: number;
  runOrder: number;
  action: Value;
}

function runOrderOf(action: Value): number {
  const [order, ...others] = action.at('RunOrder');
  return order?.isAbsent && others.length === 0 ? 1 : others.length === 0 ? Number(order?.number) : Number.NaN;
}

/** Each artifact name under a property, with the turn of its action. */
function artifactsOf(pipeline: Resource, property: string): Map<Value, Turn> {
  const turns = new Map<Value, Turn>();
  for (const [stage, value] of pipeline.at('Stages.*').all.entries()) {
    for (const action of value.at('Actions.*')) {
      const turn = { stage, runOrder: runOrderOf(action), action };
      for (const name of action.at(`${property}.*.Name`)) if (!name.isAbsent) turns.set(name, turn);
    }
  }
  return turns;
}

function mayPrecede(a: Turn | undefined, b: Turn): boolean {
  if (a?.stage !== b.stage) return a !== undefined && a.stage < b.stage;
  return a.action.node !== b.action.node && !(a.runOrder >= b.runOrder);
}

function* unproducedInputs(pipeline: Resource, outputs: Map<Value, Turn>): Iterable<Problem> {
  const mayEqual = indexByName(Values.of(outputs.keys()));
  for (const [input, turn] of artifactsOf(pipeline, 'InputArtifacts')) {
    if (input.text === undefined) continue;
    yield* input
      .unless(mayEqual(input).filter((output) => mayPrecede(outputs.get(output), turn)))
      .problems(({ shown, text = '' }) => {
        const names = [...outputs.keys()].flatMap((output) => output.text ?? []);
        return `No earlier action puts out the artifact ${shown}.${didYouMean(text, names)}`;
      });
  }
}

function repeatedOutputs(outputs: Map<Value, Turn>): Problem[] {
  return repeats(Values.of(outputs.keys()).filter(({ isSet }) => isSet)).problems(
    ({ sketch }) => `An earlier output artifact is named ${quote(sketch)} too. Rename one.`,
  );
}

const buildFrom = (inputs: string): string =>
  pipelineThen(actionType('Build', 'CodeBuild'), `InputArtifacts: [${inputs}]`);

export const artifactsConnect = defineRule({
  id: 'E3701',
  summary: "A pipeline's input artifacts must come from earlier actions, and its output artifacts need unique names",
  why: 'Actions hand files on by these names alone.',
  resource: pipelineType,
  examples: varying(buildFrom, { bad: '{ Name: Source }', good: '{ Name: Code }' }),
  check: (pipeline) => {
    const outputs = artifactsOf(pipeline, 'OutputArtifacts');
    return [...unproducedInputs(pipeline, outputs), ...repeatedOutputs(outputs)];
  },
});

interface Counts {
  InputArtifacts: Range;
  OutputArtifacts: Range;
}

const counts = (inputs: Range, outputs: Range): Counts => ({ InputArtifacts: inputs, OutputArtifacts: outputs });
const source = counts([0, 0], [1, 1]);
const consumer = counts([1, 1], [0, 0]);

/** By category and provider. A custom action sets its own counts. */
const artifactCounts = new Map([
  ['Source CodeCommit', source],
  ['Source CodeStarSourceConnection', source],
  ['Source ECR', source],
  ['Source GitHub', source],
  ['Source S3', source],
  ['Build CodeBuild', counts([1, 5], [0, 5])],
  ['Build Jenkins', counts([0, 5], [0, 5])],
  ['Test CodeBuild', counts([1, 5], [0, 5])],
  ['Test DeviceFarm', consumer],
  ['Test Jenkins', counts([0, 5], [0, 5])],
  ['Approval Manual', counts([0, 0], [0, 0])],
  ['Deploy AlexaSkillsKit', counts([1, 2], [0, 0])],
  ['Deploy CloudFormation', counts([0, 10], [0, 1])],
  ['Deploy CodeDeploy', consumer],
  ['Deploy ECS', consumer],
  ['Deploy ElasticBeanstalk', consumer],
  ['Deploy OpsWorks', consumer],
  ['Deploy S3', consumer],
  ['Deploy ServiceCatalog', consumer],
  ['Invoke Lambda', counts([0, 5], [0, 5])],
]);

function checkCounts(action: Values, kind: string): Problem[] {
  return Object.entries<Range>({ ...artifactCounts.get(kind) }).flatMap(([property, [minItems, maxItems]]) => [
    ...(minItems > 0 ? required(action, property, `in a ${kind} action`) : []),
    ...misshapen(action.select(property), { minItems, maxItems }),
  ]);
}

export const artifactCountsSuitAction = defineRule({
  id: 'E3702',
  summary: 'A pipeline action must have as many artifacts as its provider takes',
  why: 'Each provider takes a fixed range of inputs and of outputs, and CodePipeline rejects other counts.',
  resource: pipelineType,
  examples: varying(buildFrom, { bad: '', good: '{ Name: Code }' }),
  *check(pipeline) {
    for (const action of pipeline.select('Stages.*.Actions.*')) {
      for (const category of action.select('ActionTypeId.Category')) {
        for (const provider of action.given(category).select('ActionTypeId.Provider')) {
          yield* checkCounts(action.given(provider), `${category.text} ${provider.text}`);
        }
      }
    }
  },
});
