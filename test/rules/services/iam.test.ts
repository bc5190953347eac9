import { arnOf, at, ifProd, noValue, testProperties, unknown } from './templates';

const reading = { Effect: 'Allow', Action: 's3:GetObject', Resource: 'arn:aws:s3:::reports/*' };
const policyOf = (...statements) => ({ PolicyDocument: { Statement: statements } });
const changed = (changes) => policyOf({ ...reading, ...changes });
const inStatement = (path, more?) => at(`PolicyDocument.Statement.0${path && `.${path}`}`, more);

testProperties('E3510', 'IAM::ManagedPolicy', {
  valid: {
    'one statement without a list': { PolicyDocument: { Statement: reading } },
    'unknown parts': changed({ Effect: unknown, Action: unknown, Resource: [arnOf('Subject')] }),
    'empty Sids': policyOf({ ...reading, Sid: '' }, { ...reading, Sid: '' }),
    'one Sid in statements that exclude each other': policyOf(
      ifProd({ ...reading, Sid: 'Read' }, noValue),
      ifProd(noValue, { ...reading, Sid: 'Read' }),
    ),
    'Action or NotAction, by condition': changed({
      Action: ifProd('s3:*', noValue),
      NotAction: ifProd(noValue, 's3:*'),
    }),
    'unusual ARNs': changed({
      Resource: ['arn:*:s3:::a', 'arn:aws:s3:*', 'arn:aws:iam::aws:policy/A', 'arn:aws:iam::*:user/${aws:username}'],
    }),
    "AWS's own firewall rules": changed({ Resource: 'arn:aws:network-firewall:*:aws-managed:stateful-rulegroup/*' }),
    'operators with prefixes and suffixes': changed({
      Condition: { 'ForAnyValue:StringLikeIfExists': { a: ['b'] }, Null: { a: 'true' }, NumericLessThan: { a: 5 } },
    }),
  },
  invalid: {
    'a misspelt key': [changed({ Effect: undefined, Efect: 'Allow' }), inStatement('Efect', { message: "'Effect'?" })],
    'no resource': [changed({ Resource: undefined }), inStatement('', { message: "'NotResource'" })],
    'a resource that one branch drops': [changed({ Resource: ifProd('*', noValue) }), { when: 'Prod is false' }],
    'an action key with nothing under it': [changed({ Action: null }), inStatement('')],
    'a principal': [changed({ Principal: '*' }), inStatement('Principal')],
    'a name for an ARN': [changed({ Resource: ['*', 'reports'] }), inStatement('Resource.1')],
    'an ARN that lacks a colon': [changed({ Resource: 'arn:aws:s3::reports' }), inStatement('Resource')],
    'a substitution without Fn::Sub': [
      changed({ Resource: 'arn:aws:iam::${AWS::AccountId}:root' }),
      inStatement('Resource'),
    ],
    'a misspelt operator': [changed({ Condition: { StringEqual: { a: 'b' } } }), { message: "'StringEquals'?" }],
    'a repeated Sid': [
      policyOf({ ...reading, Sid: 'Read' }, { ...reading, Sid: 'Read' }),
      at('PolicyDocument.Statement'),
    ],
    'a Sid that only the second and third share': [
      policyOf(
        ifProd({ ...reading, Sid: 'Read' }, noValue),
        ifProd(noValue, { ...reading, Sid: 'Read' }),
        ifProd(noValue, { ...reading, Sid: 'Read' }),
      ),
      { when: 'Prod is false' },
    ],
    'a fault inside a string of JSON': [
      { PolicyDocument: JSON.stringify({ Statement: [{ ...reading, Effect: 'allow' }] }) },
    ],
  },
});

testProperties('E3510', 'Serverless::Function', {
  valid: { 'names and policy templates': { Policies: ['AWSLambdaExecute', { S3ReadPolicy: { BucketName: 'a' } }] } },
  invalid: { 'an inline document': [{ Policies: [{ Statement: [{ ...reading, Effect: undefined }] }] }] },
});

testProperties(
  'E3512',
  'S3::BucketPolicy',
  {
    valid: {
      everyone: '*',
      'accounts, roles and CloudFront identities': {
        AWS: [
          123456789012,
          'arn:aws-cn:iam::123456789012:role/a',
          'arn:aws:iam::cloudfront:user/CloudFront Origin',
          unknown,
        ],
      },
    },
    invalid: {
      'a service without its key': ['s3.amazonaws.com', inStatement('Principal')],
      'a misspelt kind': [{ Servcie: 's3.amazonaws.com' }, { message: "'Service'?" }],
      'a wildcard in an ARN': [{ AWS: 'arn:aws:iam::*:root' }, inStatement('Principal.AWS')],
    },
  },
  (Principal) => changed({ Principal }),
);

const named = { ...reading, Sid: 'Read', Principal: '*' };

testProperties('E3512', 'S3::BucketPolicy', { valid: { 'a repeated Sid': policyOf(named, named) } });
testProperties('E3512', 'SNS::TopicPolicy', {
  invalid: { 'a repeated Sid': [policyOf(named, named), at('PolicyDocument.Statement')] },
});

testProperties('E3512', 'EFS::FileSystem', {
  valid: {
    'a policy that implies its resource': {
      FileSystemPolicy: { Statement: { Effect: 'Deny', Action: '*', Principal: '*' } },
    },
  },
});

testProperties('E3514', 'S3::BucketPolicy', { invalid: { "'*' for a bucket": [changed({ Resource: '*' })] } });
testProperties('E3514', 'SQS::QueuePolicy', { valid: { "'*' for a queue": changed({ Resource: '*' }) } });

testProperties(
  'W3037',
  'IAM::Policy',
  {
    valid: {
      'a newer operation': 'bedrock-agentcore:InvokeHarness',
      'a newer service': 's3files:ClientMount',
      'any letter case': 'S3:getobject',
      wildcards: ['*', 's3:*', 's3:Get*Acl', 's3:Get?bject'],
      unknown,
    },
    invalid: {
      'no colon': ['s3GetObject', inStatement('Action')],
      'a misspelt service': [['s3:GetObject', 'dynamdb:GetItem'], inStatement('Action', { message: "'dynamodb'?" })],
      'an operation that another action allows': ['sqs:SendMessageBatch'],
      'a wildcard that matches nothing': ['s3:Fetch*'],
      'a name that objects have': ['s3:constructor'],
      'one branch': [[ifProd('s3:GetObjects', noValue)], { when: 'Prod is true' }],
    },
  },
  (Action) => changed({ Action }),
);

testProperties('W3037', 'SNS::TopicPolicy', {
  valid: { "an action of a topic's default policy": changed({ Action: 'SNS:Receive' }) },
});

testProperties('W3037', 'SQS::QueuePolicy', {
  invalid: { "another service's action": [changed({ Action: 'sns:Publish' })] },
});

testProperties('I3510', 'IAM::Policy', {
  valid: {
    'one of several resources fits': changed({ Resource: ['arn:aws:sqs:*:*:jobs', 'arn:aws:s3:::a/*'] }),
    'an unknown resource may fit': changed({ Resource: ['arn:aws:sqs:*:*:jobs', unknown] }),
    'a wildcard for the kind': changed({ Action: 'logs:PutLogEvents', Resource: 'arn:aws:logs:*:*:*' }),
  },
  invalid: {
    'another service': [changed({ Resource: 'arn:aws:sqs:*:*:jobs' }), inStatement('Resource')],
    'a region where the ARN has none': [changed({ Resource: 'arn:aws:s3:us-east-1::a/*' })],
  },
});

testProperties('E3511', 'ECS::TaskDefinition', {
  valid: { "a role's name": { ExecutionRoleArn: 'ecsTaskExecutionRole' } },
  invalid: { "a user's ARN": [{ ExecutionRoleArn: 'arn:aws:iam::123456789012:user/a' }] },
});
