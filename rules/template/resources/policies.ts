import { checkShape, defineTemplateRule, listOf, type Problem, type Shape, type Template } from '../../../engine/api';
import { isResultMismatch } from '../../../engine/validation/validate';
import { resourceWith } from '../examples';
import { attributeViolations } from './attribute-shapes';

const retentionKeys = ['DeletionPolicy', 'UpdateReplacePolicy'];

const typesWithSnapshots = new Set([
  'AWS::DocDB::DBCluster',
  'AWS::EC2::Volume',
  'AWS::ElastiCache::CacheCluster',
  'AWS::ElastiCache::ReplicationGroup',
  'AWS::Neptune::DBCluster',
  'AWS::RDS::DBCluster',
  'AWS::RDS::DBInstance',
  'AWS::Redshift::Cluster',
]);

function* checkRetention(template: Template, key: string, values: readonly string[]): Generator<Problem> {
  for (const { node, type, isModule } of template.resources.values()) {
    const policy = node.get(key);
    if (!policy) continue;
    const shape: Shape = {
      type: ['string'],
      enum: typesWithSnapshots.has(type) || isModule ? [...values, 'Snapshot'] : values,
      functions: ['Ref', 'Fn::FindInMap', 'Fn::If', 'Fn::Select', 'Fn::Sub'],
    };
    yield* checkShape(template, policy, shape);
  }
}

const queueWith = (...lines: string[]): string => resourceWith('AWS::SQS::Queue', lines.join('\n    '));
const retained = queueWith('DeletionPolicy: Retain', 'UpdateReplacePolicy: Retain');

export const deletionPolicyIsKnown = defineTemplateRule({
  id: 'E3035',
  summary: "'DeletionPolicy' must be Delete, Retain, RetainExceptOnCreate or, for a type that has them, Snapshot",
  why: 'CloudFormation rejects any other value.',
  examples: { bad: queueWith('DeletionPolicy: Snapshot'), good: retained },
  check: (template) => checkRetention(template, 'DeletionPolicy', ['Delete', 'Retain', 'RetainExceptOnCreate']),
});

export const updateReplacePolicyIsKnown = defineTemplateRule({
  id: 'E3036',
  summary: "'UpdateReplacePolicy' must be Delete, Retain or, for a type that has them, Snapshot",
  why: 'CloudFormation rejects any other value.',
  examples: { bad: queueWith('UpdateReplacePolicy: Keep'), good: retained },
  check: (template) => checkRetention(template, 'UpdateReplacePolicy', ['Delete', 'Retain']),
});

/** Tools publish each version under a new logical id, so it is removed and never replaced. */
const versionTypes = ['AWS::Lambda::Version', 'AWS::Lambda::LayerVersion', 'AWS::Serverless::LayerVersion'];

export const retentionPoliciesComeTogether = defineTemplateRule({
  id: 'W3011',
  summary: "A resource that is kept should have both 'DeletionPolicy' and 'UpdateReplacePolicy'",
  why: 'One covers its removal and the other its replacement. With only one it can still be lost.',
  examples: { bad: queueWith('DeletionPolicy: Retain'), good: retained },
  *check(template) {
    for (const { node, type, isModule } of template.resources.values()) {
      const [set, other] = retentionKeys.map((key) => node.get(key)).filter(Boolean);
      if (!set || other || set.text === 'Delete' || isModule || versionTypes.includes(type)) continue;
      const missing = retentionKeys.find((key) => key !== set.key);
      yield { node, message: `Set '${missing}' beside '${set.key}', or the resource can still be deleted.` };
    }
  },
});

export const statefulResourcesStateRetention = defineTemplateRule({
  id: 'I3011',
  summary: 'A resource that holds data should say what happens when it is removed or replaced',
  why: 'By default it is deleted, and its data with it.',
  examples: { bad: queueWith(), good: retained },
  *check(template) {
    for (const { node, type, schema } of template.resources.values()) {
      // A bucket that holds objects cannot be deleted.
      if (!schema?.stateful || type === 'AWS::S3::Bucket') continue;
      const missing = retentionKeys.filter((key) => !node.get(key));
      if (missing.length > 0) yield { node, message: `${type} holds data. Set ${listOf(missing, 'and')}.` };
    }
  },
});

const awaitingSignal = (timeout: string): string =>
  resourceWith('AWS::EC2::Instance', `CreationPolicy: { ResourceSignal: { Timeout: ${timeout} } }`);

export const creationPolicyIsSound = defineTemplateRule({
  id: 'E3055',
  summary: "'CreationPolicy' must have the keys and values that the resource's type takes",
  why: 'CloudFormation rejects it otherwise, or does not wait for the signal.',
  examples: { bad: awaitingSignal('900'), good: awaitingSignal('PT15M') },
  check: (template) => attributeViolations(template).creationPolicy.filter((violation) => !isResultMismatch(violation)),
});
