import { testRule } from '../../../rules/testing';
import { defaulting, ifDev, imported, noValue, only, ref, resource, rule, stack } from './support';

const sections = {
  ...defaulting({ Open: 'true', Closed: 'false', Anywhere: '0.0.0.0/0' }),
  Mappings: { Stages: { dev: { Public: true }, prod: { Public: false } } },
};
const database = (PubliclyAccessible) => only('RDS::DBInstance', sections)({ PubliclyAccessible });

testRule(rule('SEC001'), database, {
  valid: { 'a safe default': ref('Closed'), 'a parameter with no default': ref('Stage'), 'an import': imported },
  invalid: {
    'written as a string': [
      'true',
      { when: '', message: "must not have a public address, but 'PubliclyAccessible' is 'true'. Set" },
    ],
    'an unsafe default': [ref('Open'), { when: "Open is 'true'" }],
    'one branch': [ifDev(true, false), { when: 'IsDev is true' }],
    'one entry of a mapping': [{ 'Fn::FindInMap': ['Stages', ref('Stage'), 'Public'] }, { when: "Stage is 'dev'" }],
  },
});

testRule(rule('SEC001'), database, {
  context: { parameters: { Open: 'false', Closed: 'true', Stage: 'prod' } },
  valid: { 'a real value overrides the default': ref('Open'), 'a real value rules the branch out': ifDev(true, false) },
  invalid: { 'an unsafe real value': [ref('Closed'), { when: '' }] },
});

const tcp = (FromPort, ToPort = FromPort, range = { CidrIp: '0.0.0.0/0' }) => ({
  IpProtocol: 'tcp',
  FromPort,
  ToPort,
  ...range,
});
const group = (ingress) => only('EC2::SecurityGroup', sections)({ SecurityGroupIngress: [ingress] });

testRule(rule('SEC010'), group, {
  valid: {
    'an unknown range': tcp(22, 22, { CidrIp: imported }),
    'an unknown port': tcp(imported),
    'an ICMP type that looks like the port': { ...tcp(22), IpProtocol: 'icmp' },
    'the port and the range never occur together': tcp(ifDev(22, 443), ifDev(22, 443), {
      CidrIp: ifDev('10.0.0.0/8', '0.0.0.0/0'),
    }),
    'every port, which has its own rule': tcp(0, 65535),
  },
  invalid: {
    'inside a range of ports': [tcp('20', '25'), { message: 'SSH (port 22)' }],
    'over IPv6': [tcp(22, 22, { CidrIpv6: '::/0' })],
    'a private-looking range with no mask': [tcp(22, 22, { CidrIp: '192.168.1.0/0' })],
    'the protocol as a number': [{ ...tcp(22), IpProtocol: 6 }],
    "a parameter's default": [tcp(22, 22, { CidrIp: ref('Anywhere') }), { when: "Anywhere is '0.0.0.0/0'" }],
    'a rule in one branch': [ifDev(tcp(22), noValue), { when: 'IsDev is true' }],
  },
});

testRule(rule('SEC014'), only('EC2::SecurityGroupIngress'), {
  invalid: { 'a rule that is a resource': [tcp(0, 65535), { at: 'Resources.Subject.Properties.CidrIp' }] },
});

testRule(rule('SEC016'), group, {
  valid: { HTTPS: tcp(443), 'a port that has its own rule': tcp(3306) },
  invalid: { 'a range around the web ports': [tcp(440, 444), { message: 'ports 440 to 444' }] },
});

const blocking = (PublicAccessBlockConfiguration) => only('S3::Bucket')({ PublicAccessBlockConfiguration });
const allBlocks = {
  BlockPublicAcls: true,
  BlockPublicPolicy: true,
  IgnorePublicAcls: true,
  RestrictPublicBuckets: true,
};

testRule(rule('SEC042'), blocking, {
  valid: { 'all four': allBlocks, 'one unknown': { ...allBlocks, BlockPublicAcls: imported } },
  invalid: {
    'one left out': [{ ...allBlocks, IgnorePublicAcls: undefined }, { message: "Set 'IgnorePublicAcls' to" }],
    'lifted in one branch': [{ ...allBlocks, BlockPublicPolicy: ifDev(false, true) }, { when: 'IsDev is true' }],
  },
});

testRule(rule('SEC040'), only('S3::Bucket'), {
  valid: {
    'the bucket ignores public ACLs': { AccessControl: 'PublicRead', PublicAccessBlockConfiguration: allBlocks },
  },
});

const authorized = { Auth: { DefaultAuthorizer: 'AWS_IAM' } };
const samRoute = ({ type = 'Api', event = {}, api = {}, Globals }) =>
  stack(
    {
      Api: resource('Serverless::Api', api),
      Handler: resource('Serverless::Function', {
        Events: { Call: { Type: type, Properties: { Path: '/', Method: 'get', ...event } } },
      }),
    },
    { Globals },
  );

testRule(rule('SEC052'), samRoute, {
  valid: {
    "the API's default authorizer": { event: { RestApiId: ref('Api') }, api: authorized },
    'Globals, for the implicit API': { Globals: { Api: authorized } },
    'Globals, for a declared API': { event: { RestApiId: ref('Api') }, Globals: { Api: authorized } },
    'an API key': { event: { Auth: { ApiKeyRequired: true } } },
    'an API from elsewhere': { event: { RestApiId: imported } },
    'a preflight route': { event: { Method: 'OPTIONS' } },
    'another kind of event': { type: 'SQS' },
  },
  invalid: {
    'a declared API with no authorizer': [{ event: { RestApiId: ref('Api') } }],
    'the event opts out': [{ event: { Auth: { Authorizer: 'NONE' } }, Globals: { Api: authorized } }],
    'Globals for the other kind of API': [{ type: 'HttpApi', Globals: { Api: authorized } }],
  },
});

testRule(rule('SEC053'), only('Serverless::Function'), {
  invalid: { "SAM's function URL": [{ FunctionUrlConfig: { AuthType: 'NONE' } }] },
});

testRule(rule('SEC023'), (PublicAccessCidrs) => only('EKS::Cluster')({ ResourcesVpcConfig: { PublicAccessCidrs } }), {
  valid: { 'an office': ['192.0.2.0/24'], 'an unknown list': imported },
  invalid: {
    'an empty list': [[]],
    'every address, after an office': [['192.0.2.0/24', '0.0.0.0/0']],
    'every IPv6 address': [['::/0']],
    'every address in one branch': [[ifDev('0.0.0.0/0', noValue), '192.0.2.0/24'], { when: 'IsDev is true' }],
  },
});
