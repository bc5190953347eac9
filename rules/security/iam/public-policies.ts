import {
  defineRule,
  isNot,
  type Resource,
  type Rule,
  type RuleMetadata,
  type Value,
  Values,
} from '../../../engine/api';
import { leavingOut, possibly } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';
import { searchDomains } from '../support/subjects';
import { ActionSet } from './actions';
import { unconditional } from './statements';
import { everyone, PublicAccess } from './strangers';

interface PublicPolicyRule extends RuleMetadata {
  resource: string | readonly string[];
  /** Completes "Anyone can …". */
  consequence: string;
  /** The public statements that the rule is about. By default it is about all. */
  only?(access: PublicAccess, holder: Resource): Values;
}

/** A rule against a resource policy that lets everyone in. */
function definePublicPolicyRule(rule: PublicPolicyRule): Rule {
  return defineRule({
    ...rule,
    check(holder) {
      const access = new PublicAccess(holder, 'resource');
      return everyone(rule.only?.(access, holder) ?? access.statements()).problems(
        `Anyone can ${rule.consequence}. Name the principals, or add a condition that does.`,
      );
    },
  });
}

const bucketPolicies = ['AWS::S3::BucketPolicy', 'AWS::S3::AccessPoint'];
const bucketWrites = new ActionSet({
  s3: [
    'PutObject',
    'DeleteObject',
    'DeleteObjectVersion',
    'PutObjectAcl',
    'PutBucketPolicy',
    'PutBucketAcl',
    'DeleteBucket',
  ],
});
const bucketReads = new ActionSet({ s3: ['GetObject', 'GetObjectVersion', 'ListBucket', 'ListBucketVersions'] });

/** A bucket that restricts public policies, like an access point inside a VPC, turns outsiders away whatever they say. */
function reachable(statements: Values, policy: Resource): Values {
  const restrictions = Values.of(
    possibly(policy.follow('Bucket'), 'PublicAccessBlockConfiguration.RestrictPublicBuckets', true),
    possibly(policy, 'VpcConfiguration'),
  );
  return statements.unless(restrictions);
}

function naming(property: string, action: string): Rule['examples'] {
  const allowing = (principal: string): string =>
    `${property}:\n  Statement:\n    - { Effect: Allow, Principal: ${principal}, Action: '${action}' }`;
  return { bad: allowing("'*'"), good: allowing("{ AWS: 'arn:aws:iam::111122223333:role/application' }") };
}

export const bucketIsNotPubliclyReadable = definePublicPolicyRule({
  id: 'SEC240',
  severity: 'high',
  summary: 'A bucket policy must not let everyone read',
  why: 'Every object, now and later, is then public to whoever guesses or lists its key.',
  remedy: 'Name the principals. Serve public files through CloudFront with origin access control.',
  aliases: ['F16', 'AwsSolutions-S5', 'S3.2'],
  resource: bucketPolicies,
  consequence: 'read from the bucket',
  only: (access, policy) => reachable(access.allowing(bucketReads, bucketWrites), policy),
  examples: naming('PolicyDocument', 's3:GetObject'),
});

export const bucketIsNotPubliclyWritable = definePublicPolicyRule({
  id: 'SEC241',
  severity: 'critical',
  summary: 'A bucket policy must not let everyone write',
  why: 'Anyone can then replace or delete its objects, and store what they like at your cost.',
  remedy: 'Name the principals, and hand out presigned URLs for uploads.',
  aliases: ['F16', 'S3.3'],
  resource: bucketPolicies,
  consequence: 'change what the bucket holds',
  only: (access, policy) => reachable(access.allowing(bucketWrites), policy),
  examples: naming('PolicyDocument', 's3:PutObject'),
});

export const queueIsNotPublic = definePublicPolicyRule({
  id: 'SEC242',
  severity: 'high',
  summary: 'A queue policy must not let everyone in',
  why: 'Strangers can then feed messages to its consumers, or take them.',
  remedy: 'Name the principals. For a topic or a bucket, add a condition on aws:SourceArn.',
  aliases: ['F21', 'SQS.3'],
  resource: ['AWS::SQS::QueuePolicy', 'AWS::SQS::QueueInlinePolicy'],
  consequence: 'use the queue',
  examples: naming('PolicyDocument', 'sqs:SendMessage'),
});

export const topicIsNotPublic = definePublicPolicyRule({
  id: 'SEC243',
  severity: 'high',
  summary: 'A topic policy must not let everyone in',
  why: 'Strangers can then send messages in your name, or subscribe to yours.',
  remedy: 'Name the principals, or add a condition on aws:SourceArn or aws:SourceAccount.',
  aliases: ['F18', 'SNS.4'],
  resource: ['AWS::SNS::TopicPolicy', 'AWS::SNS::TopicInlinePolicy'],
  consequence: 'use the topic',
  examples: naming('PolicyDocument', 'sns:Publish'),
});

export const keyIsNotPublic = definePublicPolicyRule({
  id: 'SEC244',
  severity: 'critical',
  summary: 'A key policy must not let everyone in',
  why: 'Any AWS account can then use the key, and perhaps take it over.',
  remedy: 'Name the principals, or add a condition on kms:CallerAccount.',
  aliases: ['CKV_AWS_33', 'F76', 'KMS.5'],
  resource: ['AWS::KMS::Key', 'AWS::KMS::ReplicaKey'],
  consequence: 'use the key',
  examples: naming('KeyPolicy', 'kms:Decrypt'),
});

export const repositoryIsNotPublic = definePublicPolicyRule({
  id: 'SEC245',
  severity: 'high',
  summary: 'A private image or package repository must not let everyone in',
  why: 'Any AWS account can then pull your code, or push code that you will run.',
  remedy: 'Name the principals, or add a condition on aws:PrincipalOrgID.',
  aliases: ['CKV_AWS_32', 'AwsSolutions-ECR1'],
  resource: [
    'AWS::ECR::Repository',
    'AWS::ECR::RegistryPolicy',
    'AWS::CodeArtifact::Domain',
    'AWS::CodeArtifact::Repository',
  ],
  consequence: 'use the repository',
  examples: naming('RepositoryPolicyText', 'ecr:BatchGetImage'),
});

export const secretIsNotPublic = definePublicPolicyRule({
  id: 'SEC246',
  severity: 'critical',
  summary: 'The policy of a secret must not let everyone in',
  why: 'Only its encryption key then stands between the secret and every AWS account.',
  remedy: 'Name the principals, and set BlockPublicPolicy to true.',
  resource: 'AWS::SecretsManager::ResourcePolicy',
  consequence: 'ask for the secret',
  examples: naming('ResourcePolicy', 'secretsmanager:GetSecretValue'),
});

export const searchDomainIsNotPublic = definePublicPolicyRule({
  id: 'SEC247',
  severity: 'critical',
  summary: 'An OpenSearch domain on the internet must not let everyone in',
  why: 'It then takes unsigned requests, and scanners find and empty such domains within hours.',
  remedy: 'Name the principals, turn on fine-grained access control, or move the domain into a VPC.',
  aliases: ['AwsSolutions-OS3', 'AwsSolutions-OS5'],
  resource: searchDomains,
  consequence: 'reach the indexes',
  only: (access, domain) =>
    access
      .statements()
      .unless(Values.of(possibly(domain, 'VPCOptions'), possibly(domain, 'AdvancedSecurityOptions.Enabled', true))),
  examples: naming('AccessPolicies', 'es:ESHttp*'),
});

export const dataStoreIsNotPublic = definePublicPolicyRule({
  id: 'SEC248',
  severity: 'high',
  summary: 'The policy of a backup vault, table or stream must not let everyone in',
  why: 'Any AWS account can then copy its data out, or write its own.',
  remedy: 'Name the principals, or add a condition on aws:PrincipalOrgID.',
  resource: ['AWS::Backup::BackupVault', 'AWS::DynamoDB::Table', 'AWS::Kinesis::ResourcePolicy'],
  consequence: 'reach the data',
  examples: naming('AccessPolicy', 'backup:CopyIntoBackupVault'),
});

export const eventBusIsNotPublic = defineRule({
  id: 'SEC249',
  severity: 'high',
  summary: 'An event bus must not take events from every AWS account',
  why: 'Strangers can then set off whatever its rules start.',
  remedy: 'Name the accounts, or add a condition on aws:PrincipalOrgID.',
  aliases: ['AwsSolutions-EVB1'],
  resource: 'AWS::Events::EventBusPolicy',
  check: (policy) =>
    everyone(
      Values.of<Value>(
        policy.lacking('Condition'),
        policy.json('Statement').where('Effect', 'Allow').flatMap(unconditional),
      ),
    ).problems('Anyone can send events to the bus. Name the accounts, or add a condition that does.'),
  examples: {
    bad: "{ Action: events:PutEvents, Principal: '*' }",
    good: "{ Action: events:PutEvents, Principal: '111122223333' }",
  },
});

export const functionIsNotPublic = defineSettingRule({
  id: 'SEC250',
  severity: 'high',
  summary: 'A function must not let every AWS account invoke it',
  why: 'Anyone can then run it with input of their choice, at your cost.',
  remedy: 'Name the principal, or add a PrincipalOrgID, SourceAccount or SourceArn.',
  aliases: ['F13', 'Lambda.1'],
  resource: 'AWS::Lambda::Permission',
  // A public function URL needs such a permission, and has its own rule.
  only: (permission) =>
    leavingOut(
      permission,
      'SourceArn',
      'SourceAccount',
      'PrincipalOrgID',
      'FunctionUrlAuthType',
      'InvokedViaFunctionUrl',
      'EventSourceToken',
    ),
  property: 'Principal',
  expect: isNot('*'),
  examples: {
    bad: "{ Action: lambda:InvokeFunction, Principal: '*' }",
    good: "{ Action: lambda:InvokeFunction, Principal: '111122223333' }",
  },
});
