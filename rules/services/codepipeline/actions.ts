import { defineRule, quote, type Value } from '../../../engine/api';
import { pipelineType } from '../../resources/types';
import { unlike } from '../support/comparisons';
import { varying } from '../support/examples';
import { actionType, pipelineThen } from './examples';

export const sourcesComeFirst = defineRule({
  id: 'E3700',
  summary: "A pipeline's first stage must hold all of its source actions, and nothing else",
  why: 'CodePipeline rejects any other layout.',
  resource: pipelineType,
  examples: varying(pipelineThen, { bad: actionType('Source', 'ECR'), good: actionType('Approval', 'Manual') }),
  *check(pipeline) {
    const earlier: Value[] = [];
    for (const stage of pipeline.select('Stages.*')) {
      const categories = stage.select('Actions.*.ActionTypeId.Category');
      yield* categories
        .differingFrom('Source')
        .unless(earlier)
        .problems(({ shown }) => `The first stage takes only 'Source' actions, not ${shown}.`);
      yield* categories.matching('Source').given(earlier).problems("A 'Source' action must be in the first stage.");
      earlier.push(stage);
    }
  },
});

export const actionIsConfigured = defineRule({
  id: 'E3703',
  summary: 'A CloudFormation action must read its files from its own input artifacts, and name its role by ARN',
  why: 'The pipeline deploys, and then the action fails on each run.',
  resource: pipelineType,
  examples: varying(
    (path) =>
      pipelineThen(
        actionType('Deploy', 'CloudFormation'),
        'InputArtifacts: [{ Name: Code }]',
        `Configuration: { TemplatePath: '${path}' }`,
      ),
    { bad: 'Build::app.yaml', good: 'Code::app.yaml' },
  ),
  *check(pipeline) {
    for (const action of pipeline.select('Stages.*.Actions.*').where('ActionTypeId.Provider', 'CloudFormation')) {
      const inputs = action.at('InputArtifacts.*.Name').filter(({ isAbsent }) => !isAbsent);
      for (const path of [
        ...action.select('Configuration.TemplatePath'),
        ...action.select('Configuration.TemplateConfiguration'),
      ]) {
        const [artifact] = path.text?.split('::') ?? [];
        if (!artifact) continue;
        yield* path
          .unless(inputs.filter((input) => !input.differsFrom(artifact)))
          .problems(
            `${path.name} must be like 'Artifact::file', and ${quote(artifact)} is not an input artifact of this action.`,
          );
      }
      yield* action
        .select('Configuration.RoleArn')
        .filter(unlike(/^arn:aws[a-z-]*:iam::\d{12}:role\/|#\{/))
        .problems(({ shown }) => `'RoleArn' must be the ARN of a role, not ${shown}.`);
    }
  },
});
