import { absentOr, is, isSet, satisfies } from '../../../engine/api';
import { functionTypes } from '../../resources/types';
import { defineSettingRule } from '../support/setting-rule';

// AWS encrypts all of these anyway. A key of your own adds a second permission, an audit trail and a way to revoke.

export const keyIsRotated = defineSettingRule({
  id: 'SEC340',
  severity: 'low',
  summary: 'A KMS key should be rotated',
  why: 'Rotation limits how much data rests on one piece of key material, and needs no change to what uses the key.',
  remedy: 'Set EnableKeyRotation to true.',
  aliases: ['CKV_AWS_7', 'F19', 'AwsSolutions-KMS5', 'KMS.4'],
  resource: 'AWS::KMS::Key',
  // KMS rotates only symmetric keys whose material it made.
  only: (key) => key.where('KeySpec', absentOr('SYMMETRIC_DEFAULT')).where('Origin', absentOr('AWS_KMS')),
  property: 'EnableKeyRotation',
  expect: is(true),
  examples: { bad: 'Description: Orders', good: 'EnableKeyRotation: true' },
});

export const logGroupHasOwnKey = defineSettingRule({
  id: 'SEC341',
  severity: 'low',
  summary: 'A log group should be encrypted with a key of your own',
  why: 'Logs collect tokens and personal data, and read-only roles can usually read them all.',
  remedy: 'Set KmsKeyId.',
  aliases: ['CKV_AWS_158', 'W84'],
  resource: 'AWS::Logs::LogGroup',
  property: 'KmsKeyId',
  expect: isSet(),
  examples: { bad: 'RetentionInDays: 30', good: 'KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/example' },
});

export const tableHasOwnKey = defineSettingRule({
  id: 'SEC342',
  severity: 'low',
  summary: 'A DynamoDB table should be encrypted with a key of your own',
  why: 'Under the keys of AWS, a DynamoDB permission alone reads the table, and access cannot be revoked at the key.',
  remedy: 'Set SSEEnabled to true, with a KMSMasterKeyId.',
  aliases: ['CKV_AWS_119', 'W74'],
  resource: ['AWS::DynamoDB::Table', 'AWS::Serverless::SimpleTable'],
  property: 'SSESpecification.KMSMasterKeyId',
  expect: isSet(),
  examples: {
    bad: 'TableName: orders',
    good: 'SSESpecification: { SSEEnabled: true, SSEType: KMS, KMSMasterKeyId: alias/orders }',
  },
});

export const secretHasOwnKey = defineSettingRule({
  id: 'SEC343',
  severity: 'low',
  summary: 'A secret should be encrypted with a key of your own',
  why: 'Under the default key, every role of the account that may read secrets can read this one.',
  remedy: 'Set KmsKeyId.',
  aliases: ['CKV_AWS_149', 'W77'],
  resource: 'AWS::SecretsManager::Secret',
  property: 'KmsKeyId',
  expect: satisfies('name a key of your own', (key) => key !== '' && !key.includes('alias/aws/')).andSet(),
  examples: { bad: 'Name: database', good: 'KmsKeyId: alias/secrets' },
});

export const variablesHaveOwnKey = defineSettingRule({
  id: 'SEC344',
  severity: 'low',
  summary: 'The environment variables of a function should be encrypted with a key of your own',
  why: 'Under the default key, every role that may describe the function sees them.',
  remedy: 'Set KmsKeyArn, if any of them is sensitive.',
  aliases: ['CKV_AWS_173'],
  resource: functionTypes,
  only: (lambda) => lambda.having('Environment.Variables'),
  property: 'KmsKeyArn',
  expect: isSet(),
  examples: {
    bad: 'Environment: { Variables: { TENANT: acme } }',
    good: "{ Environment: { Variables: { TENANT: acme } }, KmsKeyArn: 'arn:aws:kms:us-east-1:111122223333:key/example' }",
  },
});

export const trailHasOwnKey = defineSettingRule({
  id: 'SEC345',
  severity: 'low',
  summary: 'A trail should be encrypted with a key of your own',
  why: 'Its logs map the whole account, and otherwise whoever may read the bucket can read them.',
  remedy: 'Set KMSKeyId.',
  aliases: ['CKV_AWS_35', 'CloudTrail.2'],
  resource: 'AWS::CloudTrail::Trail',
  property: 'KMSKeyId',
  expect: isSet(),
  examples: { bad: 'IsLogging: true', good: 'KMSKeyId: alias/audit' },
});

export const repositoryHasOwnKey = defineSettingRule({
  id: 'SEC346',
  severity: 'low',
  summary: 'An ECR repository should be encrypted with a KMS key',
  why: 'Access to its images can then be audited and revoked at the key. This cannot be changed after creation.',
  remedy: 'Set EncryptionType to KMS.',
  aliases: ['CKV_AWS_136'],
  resource: 'AWS::ECR::Repository',
  property: 'EncryptionConfiguration.EncryptionType',
  expect: is('KMS', 'KMS_DSSE'),
  examples: { bad: 'RepositoryName: orders', good: 'EncryptionConfiguration: { EncryptionType: KMS }' },
});

export const vaultHasOwnKey = defineSettingRule({
  id: 'SEC347',
  severity: 'low',
  summary: 'A backup vault should be encrypted with a key of your own',
  why: 'Backups under the default key may not be copied to another account, where they would survive a takeover of this one.',
  remedy: 'Set EncryptionKeyArn.',
  aliases: ['CKV_AWS_166'],
  resource: 'AWS::Backup::BackupVault',
  property: 'EncryptionKeyArn',
  expect: isSet(),
  examples: {
    bad: 'BackupVaultName: nightly',
    good: 'EncryptionKeyArn: arn:aws:kms:us-east-1:111122223333:key/example',
  },
});

export const timeSeriesHaveOwnKey = defineSettingRule({
  id: 'SEC348',
  severity: 'low',
  summary: 'A Timestream database should be encrypted with a key of your own',
  why: 'The policy of the default key cannot be changed, so access cannot be narrowed or revoked there.',
  remedy: 'Set KmsKeyId.',
  aliases: ['CKV_AWS_160', 'AwsSolutions-TS3'],
  resource: 'AWS::Timestream::Database',
  property: 'KmsKeyId',
  expect: isSet(),
  examples: { bad: 'DatabaseName: meters', good: 'KmsKeyId: alias/meters' },
});

export const notebookHasOwnKey = defineSettingRule({
  id: 'SEC349',
  severity: 'low',
  summary: 'SageMaker notebooks should be encrypted with a key of your own',
  why: 'Their disks collect samples of training data and the credentials of their users.',
  remedy: 'Set KmsKeyId.',
  aliases: ['CKV_AWS_187', 'W1201', 'AwsSolutions-SM2'],
  resource: ['AWS::SageMaker::NotebookInstance', 'AWS::SageMaker::Domain'],
  property: 'KmsKeyId',
  expect: isSet(),
  examples: { bad: 'InstanceType: ml.t3.medium', good: 'KmsKeyId: alias/research' },
});

export const monitoringJobHasOwnKey = defineSettingRule({
  id: 'SEC350',
  severity: 'low',
  summary: 'A SageMaker data quality job should use a key of your own',
  why: 'Its disks and its reports hold the live requests that were sent to the model.',
  remedy: 'Set KmsKeyId on the output and VolumeKmsKeyId on the cluster.',
  aliases: ['CKV_AWS_367', 'CKV_AWS_368'],
  resource: 'AWS::SageMaker::DataQualityJobDefinition',
  property: ['DataQualityJobOutputConfig.KmsKeyId', 'JobResources.ClusterConfig.VolumeKmsKeyId'],
  expect: isSet(),
  examples: {
    bad: 'JobDefinitionName: drift',
    good: `
      DataQualityJobOutputConfig: { KmsKeyId: alias/models }
      JobResources: { ClusterConfig: { VolumeKmsKeyId: alias/models } }`,
  },
});

export const agentHasOwnKey = defineSettingRule({
  id: 'SEC351',
  severity: 'low',
  summary: 'A Bedrock agent should be encrypted with a key of your own',
  why: 'Its instructions and sessions hold what your users told it.',
  remedy: 'Set CustomerEncryptionKeyArn.',
  aliases: ['CKV_AWS_373'],
  resource: 'AWS::Bedrock::Agent',
  property: 'CustomerEncryptionKeyArn',
  expect: isSet(),
  examples: {
    bad: 'AgentName: support',
    good: 'CustomerEncryptionKeyArn: arn:aws:kms:us-east-1:111122223333:key/example',
  },
});
