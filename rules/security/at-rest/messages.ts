import { absentOr, defineRule, is, isNot, isSet } from '../../../engine/api';
import { leavingOut } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';
import { restStages } from '../support/subjects';

export const topicIsEncrypted = defineSettingRule({
  id: 'SEC320',
  severity: 'low',
  summary: 'An SNS topic should be encrypted at rest',
  why: 'With a key, publishing and reading need a second permission that a careless topic policy does not give.',
  remedy: 'Set KmsMasterKeyId. AWS services can publish only under a key of your own.',
  aliases: ['CKV_AWS_26', 'W47', 'SNS.1'],
  resource: 'AWS::SNS::Topic',
  property: 'KmsMasterKeyId',
  expect: isSet(),
  examples: { bad: 'TopicName: orders', good: 'KmsMasterKeyId: alias/orders' },
});

export const queueIsEncrypted = defineSettingRule({
  id: 'SEC321',
  severity: 'medium',
  summary: 'An SQS queue should not turn encryption off',
  why: 'Queues are encrypted by default at no cost, and only an unencrypted one takes anonymous requests.',
  remedy: 'Remove SqsManagedSseEnabled, or set KmsMasterKeyId.',
  aliases: ['CKV_AWS_27', 'W48', 'AwsSolutions-SQS2', 'SQS.1'],
  resource: 'AWS::SQS::Queue',
  only: (queue) => leavingOut(queue, 'KmsMasterKeyId'),
  property: 'SqsManagedSseEnabled',
  expect: isNot(false),
  examples: { bad: 'SqsManagedSseEnabled: false', good: 'QueueName: orders' },
});

export const streamIsEncrypted = defineSettingRule({
  id: 'SEC322',
  severity: 'medium',
  summary: 'A Kinesis stream should be encrypted at rest',
  why: 'It keeps every record for up to a year, in clear by default.',
  remedy: 'Set StreamEncryption. The key alias/aws/kinesis needs no setup.',
  aliases: ['CKV_AWS_43', 'W49', 'AwsSolutions-KDS1', 'Kinesis.1'],
  resource: 'AWS::Kinesis::Stream',
  property: 'StreamEncryption',
  expect: isSet(),
  examples: { bad: 'ShardCount: 1', good: 'StreamEncryption: { EncryptionType: KMS, KeyId: alias/aws/kinesis }' },
});

export const deliveryStreamIsEncrypted = defineSettingRule({
  id: 'SEC323',
  severity: 'low',
  summary: 'A Firehose stream that takes records directly should be encrypted at rest',
  why: 'It buffers them in clear until they are delivered.',
  remedy: 'Set DeliveryStreamEncryptionConfigurationInput.',
  aliases: ['W88', 'AwsSolutions-KDF1', 'DataFirehose.1'],
  resource: 'AWS::KinesisFirehose::DeliveryStream',
  only: (stream) => stream.where('DeliveryStreamType', absentOr('DirectPut')),
  property: 'DeliveryStreamEncryptionConfigurationInput',
  expect: isSet(),
  examples: {
    bad: 'DeliveryStreamType: DirectPut',
    good: 'DeliveryStreamEncryptionConfigurationInput: { KeyType: AWS_OWNED_CMK }',
  },
});

export const apiCacheIsEncrypted = defineRule({
  id: 'SEC324',
  severity: 'medium',
  summary: 'The cache of a REST API should be encrypted',
  why: 'It holds whole responses, personal data included.',
  remedy: 'Set CacheDataEncrypted to true wherever caching is on.',
  aliases: ['W87', 'APIGateway.5'],
  resource: restStages,
  check: (stage) =>
    stage
      .select('MethodSettings.*')
      .where('CachingEnabled', true)
      .at('CacheDataEncrypted')
      .filter(is(true).isBrokenBy)
      .problems("Responses are cached in clear. Set 'CacheDataEncrypted' to true."),
  examples: {
    bad: 'MethodSettings: [{ CachingEnabled: true }]',
    good: 'MethodSettings: [{ CachingEnabled: true, CacheDataEncrypted: true }]',
  },
});
