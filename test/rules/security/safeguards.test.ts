import { testRule } from '../../../rules/testing';
import { defaulting, ifDev, imported, noValue, only, ref, resource, rule, stack } from './support';

const sections = {
  ...defaulting({ On: 'true', Off: 'false', Empty: '' }),
  Mappings: { Logs: { dev: { On: true }, prod: { On: true } } },
};
const logging = (Value) => [{ Key: 'access_logs.s3.enabled', Value }];

testRule(
  rule('SEC511'),
  (LoadBalancerAttributes) => only('ElasticLoadBalancingV2::LoadBalancer', sections)({ LoadBalancerAttributes }),
  {
    valid: {
      "a parameter's default": logging(ref('On')),
      'every entry of a mapping': logging({ 'Fn::FindInMap': ['Logs', ref('Stage'), 'On'] }),
      'an unknown value': logging(imported),
      'an unknown list': imported,
      'an unknown item': [imported],
    },
    invalid: {
      'off by default': [logging(ref('Off'))],
      'another attribute': [[{ Key: 'deletion_protection.enabled', Value: true }], { when: '' }],
      'dropped in one branch': [[ifDev(noValue, logging(true)[0])], { when: 'IsDev is true' }],
    },
  },
);

const flowLog = (id, rest = {}) => resource('EC2::FlowLog', { ResourceId: ref(id) }, rest);

testRule(rule('SEC510'), (others) => stack({ Vpc: resource('EC2::VPC'), ...others }), {
  invalid: {
    'the flow log is of something else': [{ Subnet: resource('EC2::Subnet'), Log: flowLog('Subnet') }],
    'the flow log has a condition': [{ Log: flowLog('Vpc', { Condition: 'IsDev' }) }, { when: 'IsDev is false' }],
  },
});

testRule(rule('SEC510'), (text) => text, {
  valid: {
    'an include may bring the flow log': `
      Resources:
        Vpc: { Type: AWS::EC2::VPC }
        Fn::Transform: { Name: AWS::Include, Parameters: { Location: s3://shared/logs.yaml } }`,
  },
});

const denyingHttp = { Statement: [{ Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } }] };
const policed = ([Bucket, PolicyDocument]) =>
  stack({
    Bucket: resource('S3::Bucket', { BucketName: 'reports' }),
    Policy: resource('S3::BucketPolicy', { Bucket, PolicyDocument }),
  });

testRule(rule('SEC420'), policed, {
  valid: { 'a policy that repeats the name': ['reports', denyingHttp], 'an unknown policy': [ref('Bucket'), imported] },
  invalid: {
    "another bucket's policy": [['other', denyingHttp]],
    'a grant that asks for TLS, which leaves other grants free': [
      [ref('Bucket'), { Statement: [{ Effect: 'Allow', Condition: { Bool: { 'aws:SecureTransport': 'true' } } }] }],
    ],
    'a policy about something else': [[ref('Bucket'), { Statement: [{ Effect: 'Allow' }] }]],
  },
});

testRule(rule('SEC540'), stack, {
  valid: {
    'the bucket that takes the logs': {
      Logs: resource('S3::Bucket'),
      Data: resource('S3::Bucket', { LoggingConfiguration: { DestinationBucketName: ref('Logs') } }),
    },
  },
});

testRule(rule('SEC802'), stack, {
  valid: {
    'the stage that SAM generates': {
      Api: resource('Serverless::Api'),
      Link: resource('WAFv2::WebACLAssociation', { ResourceArn: { 'Fn::Sub': 'arn:${Api.Stage}' } }),
    },
    'a private API': { Api: resource('Serverless::Api', { EndpointConfiguration: { Type: 'PRIVATE' } }) },
  },
  invalid: { 'a regional API': [{ Api: resource('Serverless::Api', { EndpointConfiguration: 'REGIONAL' }) }] },
});

testRule(rule('SEC300'), only('RDS::DBInstance', sections), {
  valid: {
    'a member of a cluster': { DBClusterIdentifier: imported },
    'a read replica': { SourceDBInstanceIdentifier: 'main' },
    'a restored copy': { DBSnapshotIdentifier: ref('Stage') },
  },
  invalid: {
    'the snapshot is empty by default': [{ DBSnapshotIdentifier: ref('Empty') }],
    'restored in one branch only': [{ DBSnapshotIdentifier: ifDev('copy', noValue) }, { when: 'IsDev is false' }],
  },
});

testRule(rule('SEC305'), only('ElastiCache::ReplicationGroup'), {
  valid: { "Valkey's default": { Engine: 'valkey' } },
  invalid: { 'Valkey, turned off': [{ Engine: 'valkey', AtRestEncryptionEnabled: false }] },
});

const image = {
  Parameters: {
    Image: {
      Type: 'AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>',
      Default: '/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64',
    },
  },
};

testRule(rule('SEC700'), (rest) => only('EC2::Instance', image)({ IamInstanceProfile: 'web', ...rest }), {
  valid: {
    'Amazon Linux 2023': { ImageId: ref('Image') },
    'no role to lose': { IamInstanceProfile: undefined },
    'left to a launch template': { LaunchTemplate: { LaunchTemplateName: 'web' } },
    'no metadata at all': { MetadataOptions: { HttpEndpoint: 'disabled' } },
  },
  invalid: {
    'another image': [{ ImageId: 'ami-12345678' }],
    'Amazon Linux 2023, told otherwise': [{ ImageId: ref('Image'), MetadataOptions: { HttpTokens: 'optional' } }],
  },
});

const events = (...types) => ({ Events: Object.fromEntries(types.map((Type) => [Type, { Type }])) });

testRule(rule('SEC610'), only('Serverless::Function'), {
  valid: { 'only callers that wait': events('Api', 'SQS') },
  invalid: { 'one caller that does not wait': [events('Api', 'SNS')] },
});

testRule(
  rule('SEC344'),
  (shared) =>
    only('Serverless::Function', { Globals: { Function: shared } })({ Environment: { Variables: { A: 'b' } } }),
  {
    valid: { 'the key comes from Globals': { KmsKeyArn: imported } },
    invalid: { 'Globals has none': [{ Timeout: 3 }] },
  },
);

testRule(rule('SEC732'), (Image) => only('ECS::TaskDefinition')({ ContainerDefinitions: [{ Image }] }), {
  valid: {
    'a dynamic reference': '{{resolve:ssm:/shop/image}}',
    'a substituted dynamic reference': { 'Fn::Sub': '{{resolve:ssm:/${Stage}/image}}' },
  },
  invalid: {
    'no tag, behind a port': ['registry.example.com:5000/shop'],
    'latest, after a dynamic reference': ['{{resolve:ssm:/shop/repository}}:latest'],
  },
});

testRule(
  rule('SEC412'),
  (ViewerCertificate) => only('CloudFront::Distribution')({ DistributionConfig: { ViewerCertificate } }),
  {
    valid: { unknown: imported },
    invalid: {
      'none at all': [undefined, { when: '' }],
      'the default in one branch': [
        { CloudFrontDefaultCertificate: ifDev(true, noValue) },
        { at: 'Resources.Subject.Properties.DistributionConfig.ViewerCertificate', when: 'IsDev is true' },
      ],
    },
  },
);
