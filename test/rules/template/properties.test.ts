import { cases, entry, fromCdk, propertiesOf, queue } from './support';

const setting = propertiesOf('AWS::SSM::Parameter');

cases('E3002', queue, {
  valid: { 'an include among the properties': 'Fn::Transform: { Name: AWS::Include }, DelaySeconds: 5' },
  invalid: {
    'a near miss': ['delaySeconds: 5', { message: "Did you mean 'DelaySeconds'?" }],
    'in one branch': [
      'Tags: [!If [IsProd, { Key: a, Value: b, Note: c }, !Ref AWS::NoValue]]',
      { when: 'IsProd is true' },
    ],
  },
});
cases('E3002', propertiesOf('AWS::EC2::VPC'), {
  valid: { 'host bits, which EC2 clears': 'CidrBlock: 10.0.0.1/16' },
  invalid: { 'no prefix length': ['CidrBlock: 10.0.0.0', { message: 'an IPv4 range' }] },
});

cases('E3003', setting, {
  valid: { 'perhaps from an include': 'Type: String, Fn::Transform: { Name: AWS::Include }' },
  invalid: {
    'removed in one branch': ['Type: String, Value: !If [IsProd, a, !Ref AWS::NoValue]', { when: 'IsProd is false' }],
    'left empty': ['Type: String, Value: null', { message: 'has no value' }],
  },
});
cases('E3003', entry, {
  invalid: {
    'no properties at all': ['Type: Custom::Seed', { at: 'Resources.It.ServiceToken' }],
    'none of several': [
      'Type: AWS::IAM::Policy, Properties: { PolicyName: a, PolicyDocument: {} }',
      { message: "'Roles'" },
    ],
  },
});

cases('E3012', queue, {
  valid: {
    'a boolean as a string': 'FifoQueue: "true"',
    'a dynamic reference': 'DelaySeconds: "{{resolve:ssm:delay}}"',
  },
  invalid: {
    'a fraction': ['DelaySeconds: 1.5', { message: 'whole number' }],
    'a null': ['DelaySeconds: null', { message: 'has no value' }],
    'a misspelt function': ['QueueName: !Rfe Name', { message: "Did you mean 'Ref'?" }],
    'a condition function': ['FifoQueue: !Equals [a, b]', { message: 'cannot use Fn::Equals' }],
  },
});
cases('E3012', queue, {
  options: { strict: true },
  valid: { 'a number': 'DelaySeconds: 5' },
  invalid: { 'a number as a string': ['DelaySeconds: "5"', {}] },
});
cases('E3012', entry, {
  valid: { 'code to be packaged': 'Type: AWS::Lambda::Function, Properties: { Code: ./src }' },
  invalid: {
    'a list of properties': ['Type: AWS::SQS::Queue, Properties: [a]', { at: 'Resources.It.Properties' }],
    'code at an address, which packaging leaves': ['Type: AWS::Lambda::Function, Properties: { Code: "s3://a/b" }', {}],
  },
});
cases('E3012', propertiesOf('AWS::RDS::DBInstance'), {
  invalid: { 'a secret, unshown': ['ManageMasterUserPassword: hunter2', { message: 'not a hidden value' }] },
});

cases('E3014', propertiesOf('AWS::EC2::VPC'), {
  valid: {
    'one in each branch':
      'CidrBlock: !If [IsProd, 10.0.0.0/16, !Ref AWS::NoValue], Ipv4IpamPoolId: !If [IsDev, pool, !Ref AWS::NoValue]',
  },
  invalid: { neither: ['EnableDnsSupport: true', { message: 'is required' }] },
});

const keys = (types: string) =>
  propertiesOf('AWS::DynamoDB::Table')(
    `KeySchema: [${types.split(' ').map((type) => `{ AttributeName: ${type}, KeyType: ${type} }`)}]`,
  );
cases('E3030', keys, {
  valid: { 'swapped keys, which is E3008': 'RANGE HASH' },
  invalid: { 'a sort key alone': ['RANGE', { message: "'HASH'" }] },
});

cases('E3031', propertiesOf('AWS::SNS::Topic'), {
  valid: { 'an exception': 'TopicName: "@@name"' },
  options: { exceptions: ['^@@'] },
});

cases('E3037', propertiesOf('AWS::IAM::Role'), {
  valid: { 'in branches that exclude each other': 'ManagedPolicyArns: [!If [IsProd, a, b], !If [IsDev, a, c]]' },
  invalid: { 'in one branch': ['ManagedPolicyArns: [a, !If [IsProd, a, b]]', { when: 'IsProd is true' }] },
});

cases('E3024', queue, {
  valid: { 'one key in two branches': 'Tags: [!If [IsProd, { Key: a, Value: b }, { Key: a, Value: c }]]' },
  invalid: {
    'a reserved key': ['Tags: [{ Key: "aws:team", Value: b }]', { message: 'reserved' }],
    'no key': ['Tags: [{ Value: b }]', { message: "'Key' is required" }],
    'a bad reference': ['Tags: [{ Key: a, Value: !Ref Nope }]', { message: 'until this Ref is mended' }],
  },
});
cases('E3024', setting, { invalid: { 'a reserved key in a map': ['Tags: { "aws:team": a }', {}] } });

const groupFrom = (source: string) =>
  `${propertiesOf('AWS::EC2::NetworkInterface')('GroupSet: [!Ref Source]')}\n  Source: { ${source} }`;
cases('E1041', groupFrom, {
  valid: {
    'a group in a VPC': 'Type: AWS::EC2::SecurityGroup, Properties: { VpcId: !Ref Name }',
    'a custom resource': 'Type: Custom::Group',
    'a type that we do not know': 'Type: Acme::Net::Group',
  },
  invalid: {
    'a group in no VPC': ['Type: AWS::EC2::SecurityGroup', { message: 'yields a security group name' }],
    'another kind of resource': ['Type: AWS::ECS::Cluster', { message: 'something else' }],
  },
});
cases(
  'E1041',
  (name) =>
    `${propertiesOf('AWS::Logs::LogGroup')(`LogGroupName: ${name}`)}\n  Worker: { Type: AWS::Lambda::Function }`,
  {
    valid: { 'named after a function': '!Ref Worker' },
    invalid: { "named after a queue's URL": ['!Ref Inbox', {}] },
  },
);

cases('E1162', propertiesOf('AWS::KMS::Alias'), {
  valid: { "a key's ARN": 'TargetKeyId: "arn:aws:kms:us-east-1:111122223333:key/a"' },
});

cases('W3010', propertiesOf('AWS::AutoScaling::AutoScalingGroup'), {
  valid: { 'from a mapping': 'AvailabilityZones: [!FindInMap [Tiers, dev, Label]]' },
  invalid: { 'in a branch': ['AvailabilityZones: [!If [IsProd, us-east-1a, !Ref Name]]', { when: 'IsProd is true' }] },
});
cases('W3010', fromCdk(propertiesOf('AWS::EC2::Subnet')), {
  valid: { 'a zone that the CDK looked up': 'AvailabilityZone: us-east-1a' },
});

cases('W3002', propertiesOf('AWS::CloudFormation::Stack'), {
  valid: { 'an address': 'TemplateURL: "https://example.com/a.yaml"' },
  invalid: { 'a file': ['TemplateURL: a.yaml', {}] },
});

cases('I3037', propertiesOf('AWS::ECS::TaskDefinition'), {
  valid: { 'a command': 'ContainerDefinitions: [{ Command: [-v, a, -v, b] }]' },
});
