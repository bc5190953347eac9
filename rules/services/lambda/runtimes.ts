import { defineRule, type Rule, type RuleMetadata } from '../../../engine/api';
import { lambdaRuntimeLifecycle, type RuntimeLifecycle } from '../../../engine/schemas/facts';
import { functionTypes } from '../../resources/types';

/** In order. A runtime is reported only for the last stage that it has reached. */
const stages = ['deprecated', 'createBlocked', 'updateBlocked'] as const;

interface StageRule extends Omit<RuleMetadata, 'examples'> {
  stage: (typeof stages)[number];
  describe(lifecycle: RuntimeLifecycle): string;
  /** A runtime, and a day on which it was at this stage. */
  example: { runtime: string; day: string };
}

function defineStageRule({ stage, describe, example, ...metadata }: StageRule): Rule {
  return defineRule({
    ...metadata,
    aliases: ['CKV_AWS_363', 'Lambda.2'],
    resource: functionTypes,
    examples: {
      bad: `Runtime: ${example.runtime}`,
      good: 'Runtime: nodejs24.x',
      context: { today: new Date(example.day) },
    },
    *check(lambda, { template }) {
      for (const runtime of lambda.select('Runtime')) {
        const lifecycle = lambdaRuntimeLifecycle(runtime.text ?? '');
        if (!lifecycle) continue;
        const reached = stages.findLast((each) => template.calendar.hasReached(lifecycle[each]));
        const advice = lifecycle.successor ? `Move to '${lifecycle.successor}'.` : 'Move to a supported runtime.';
        if (reached === stage) yield runtime.problem(`${runtime.shown} ${describe(lifecycle)}. ${advice}`);
      }
    },
  });
}

export const runtimeIsSupported = defineStageRule({
  id: 'W2531',
  summary: 'A function should not use a deprecated runtime',
  why: 'A deprecated runtime gets no security patches, and Lambda will soon refuse it.',
  stage: 'deprecated',
  describe: ({ deprecated, createBlocked }) =>
    `was deprecated on ${deprecated}, and new functions cannot use it from ${createBlocked}`,
  example: { runtime: 'nodejs14.x', day: '2023-12-20' },
});

export const runtimeCanBeCreated = defineStageRule({
  id: 'E2531',
  summary: 'A function must use a runtime that Lambda still creates functions with',
  why: 'Some time after a runtime is deprecated, creating a function with it fails.',
  stage: 'createBlocked',
  describe: ({ createBlocked, updateBlocked }) =>
    `has been closed to new functions since ${createBlocked}, and updates stop on ${updateBlocked}`,
  example: { runtime: 'nodejs14.x', day: '2024-06-01' },
});

export const runtimeCanBeUpdated = defineStageRule({
  id: 'E2533',
  summary: 'A function must use a runtime that Lambda still updates functions with',
  why: 'At the end of its life a runtime is refused for new and existing functions alike.',
  stage: 'updateBlocked',
  describe: ({ updateBlocked }) => `has been closed to new functions and to updates since ${updateBlocked}`,
  example: { runtime: 'nodejs10.x', day: '2024-06-01' },
});
