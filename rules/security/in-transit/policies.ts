import { type Resource, type Template, Values } from '../../../engine/api';
import { groupBy } from '../../../engine/groups';
import type { DeclaredResource } from '../../../engine/template/declared-resource';
import { sketch } from '../../../engine/values/sketch';
import { policyDocuments } from '../../iam/documents';
import { conditionTests } from '../iam/statements';
import { stackOf } from '../support/examples';
import { defineSafeguardRule, leavingOut, possibly } from '../support/safeguards';
import { mentioning } from '../support/siblings';

/** What in these policies refuses plain HTTP, or may. */
function refusals(policies: Values<Resource>): Values {
  const statements = policies
    .flatMap((policy) => policyDocuments(policy, 'resource'))
    .at('Statement')
    .flatMap((list) => (list.isList ? list.select('*') : [list]))
    .flatMap((statement) => statement.given(possibly(statement, 'Effect', 'Deny')));
  return statements.flatMap((statement) =>
    conditionTests(statement, /Bool|Numeric/, (key) => /^(aws:SecureTransport|s3:TlsVersion)$/i.test(key)),
  );
}

const policiesByBucketName = (template: Template): Map<string, DeclaredResource[]> =>
  groupBy(template.resourcesOfType('AWS::S3::BucketPolicy'), ({ node }) =>
    sketch(node.get('Properties')?.get('Bucket')),
  );

/** A policy either refers to its bucket or repeats the bucket's name. */
function policiesOf(bucket: Resource): Values<Resource> {
  const name = bucket.node.get('BucketName');
  const byName = (name && bucket.template.derive(policiesByBucketName).get(sketch(name))) ?? [];
  return Values.of(
    mentioning(bucket, 'AWS::S3::BucketPolicy'),
    byName.flatMap(({ logicalId }) => bucket.query.resource(logicalId) ?? []),
  );
}

const refusing = (service: string): string =>
  `PolicyDocument: { Statement: [{ Effect: Deny, Principal: '*', Action: '${service}:*', Condition: { Bool: { aws:SecureTransport: false } } }] }`;

export const bucketRequiresTls = defineSafeguardRule({
  id: 'SEC420',
  severity: 'low',
  summary: 'A bucket should refuse plain HTTP',
  why: 'S3 answers it by default, so one misconfigured client sends objects in clear.',
  remedy: 'Add a bucket policy that denies requests whose aws:SecureTransport is false.',
  aliases: ['AwsSolutions-S10', 'S3.5'],
  resource: 'AWS::S3::Bucket',
  only: (bucket) => bucket.lacking('WebsiteConfiguration'),
  safeguards: (bucket) => [refusals(policiesOf(bucket))],
  message: "The bucket answers plain HTTP. Deny requests whose 'aws:SecureTransport' is false in its policy.",
  examples: {
    bad: 'BucketName: reports',
    good: stackOf({
      Bucket: ['AWS::S3::Bucket'],
      Policy: ['AWS::S3::BucketPolicy', `Bucket: !Ref Bucket, ${refusing('s3')}`],
    }),
  },
});

export const queueRequiresTls = defineSafeguardRule({
  id: 'SEC421',
  severity: 'low',
  summary: 'An unencrypted queue should refuse plain HTTP',
  why: 'An encrypted queue does so by itself, but this one lets a client send messages in clear.',
  remedy: 'Turn encryption back on, or deny requests whose aws:SecureTransport is false.',
  aliases: ['AwsSolutions-SQS4'],
  resource: 'AWS::SQS::Queue',
  only: (queue) => leavingOut(queue, 'KmsMasterKeyId').where('SqsManagedSseEnabled', false),
  safeguards: (queue) => [refusals(mentioning(queue, 'AWS::SQS::QueuePolicy', 'AWS::SQS::QueueInlinePolicy'))],
  message: "The queue answers plain HTTP. Deny requests whose 'aws:SecureTransport' is false in its policy.",
  examples: {
    bad: 'SqsManagedSseEnabled: false',
    good: stackOf({
      Queue: ['AWS::SQS::Queue', 'SqsManagedSseEnabled: false'],
      Policy: ['AWS::SQS::QueuePolicy', `Queues: [!Ref Queue], ${refusing('sqs')}`],
    }),
  },
});
