import fc from 'fast-check';
import { matchesWildcards, mayOverlap } from '../../../rules/iam/wildcards';
import { testRule } from '../../../rules/testing';
import { ifDev, imported, noValue, only, ref, resource, rule, stack } from './support';

const allow = (Action, rest = {}) => ({ Effect: 'Allow', Action, Resource: '*', ...rest });
const deny = (Action, rest = {}) => allow(Action, { Effect: 'Deny', ...rest });
const document = (statements) => ({ Statement: statements });
const role = (statements, rest = {}) => ({ Policies: [{ PolicyDocument: document(statements) }], ...rest });
const equals = (tests) => ({ Condition: { StringEquals: tests } });

test('wildcards match as a regular expression would', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const agrees = (pattern, name) =>
    matchesWildcards(pattern, name) ===
    new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`).test(name);
  fc.assert(fc.property(text('a', 'b', '*', '?'), text('a', 'b'), agrees), { seed: 1, numRuns: 2000 });
});

test('two patterns that match one name may overlap', () => {
  const patterns = fc.string({ unit: fc.constantFrom('a', 'b', '*', '?'), maxLength: 4 });
  const names = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 3 });
  const holds = (one, other, name) =>
    mayOverlap(one, other) || !matchesWildcards(one, name) || !matchesWildcards(other, name);
  fc.assert(fc.property(patterns, patterns, names, holds), { seed: 1, numRuns: 5000 });
  expect(mayOverlap('s3:get*', 's3:put*')).toBe(false);
});

testRule(rule('SEC200'), only('IAM::Role'), {
  valid: {
    'a denial': role([allow('*', { Effect: 'Deny' })]),
    'limited by a tag': role([allow('*', equals({ 'aws:ResourceTag/team': 'shop' }))]),
    'an unknown resource': role([allow('*', { Resource: imported })]),
  },
  invalid: {
    'one statement, not in a list': [role(allow(['*']))],
    'a document as JSON text': [{ Policies: [{ PolicyDocument: JSON.stringify(document([allow('*')])) }] }],
    'a condition that limits nothing': [role([allow('*', { Condition: { Bool: { 'aws:SecureTransport': true } } })])],
    'in one branch': [role([ifDev(allow('*'), noValue)]), { when: 'IsDev is true' }],
  },
});

const allowingAll = (rest = {}) => resource('IAM::ManagedPolicy', { PolicyDocument: document([allow('*')]), ...rest });

testRule(rule('SEC200'), stack, {
  valid: {
    "a role's boundary": { Cap: allowingAll(), Role: resource('IAM::Role', { PermissionsBoundary: ref('Cap') }) },
    'a boundary for other stacks': { Cap: allowingAll({ ManagedPolicyName: 'developer-boundary' }) },
  },
  invalid: {
    'a policy for other stacks': [{ Cap: allowingAll() }],
    'a boundary that names a holder': [{ Boundary: allowingAll({ Roles: ['deployer'] }) }],
    'a boundary that a role attaches': [
      { Boundary: allowingAll(), Role: resource('IAM::Role', { ManagedPolicyArns: [ref('Boundary')] }) },
    ],
  },
});

testRule(rule('SEC200'), only('Serverless::Function'), {
  invalid: { "among SAM's policies": [{ Policies: ['AWSXrayWriteOnlyAccess', document([allow('*')])] }] },
});

testRule(rule('SEC201'), only('Serverless::Function'), {
  valid: { "a team's policy of the same name": { Policies: ['arn:aws:iam::111122223333:policy/AdministratorAccess'] } },
  invalid: {
    'by its bare name': [{ Policies: 'AdministratorAccess' }],
    'in any partition': [{ Policies: [{ 'Fn::Sub': 'arn:${AWS::Partition}:iam::aws:policy/AdministratorAccess' }] }],
  },
});

testRule(rule('SEC203'), only('IAM::Role'), {
  valid: {
    reading: role([allow(['iam:Get*', 'iam:List*'])]),
    "one's own keys": role([allow('iam:CreateAccessKey', { Resource: 'arn:aws:iam::*:user/${aws:username}' })]),
    'a required boundary': role([allow('iam:PutRolePolicy', equals({ 'iam:PermissionsBoundary': 'arn' }))]),
    'a boundary on the role': role([allow('iam:*')], { PermissionsBoundary: imported }),
    'denied again': role([allow('iam:PutRolePolicy'), allow('iam:Put*', { Effect: 'Deny' })]),
    'all but reading is denied': role([allow('iam:*'), deny(undefined, { NotAction: 'iam:Get*' })]),
    'denied on every role': role([allow('iam:PutRolePolicy'), deny('iam:*', { Resource: 'arn:aws:iam::*:role/*' })]),
    'denied on what is unknown': role([allow('iam:PutRolePolicy'), deny('iam:*', { Resource: imported })]),
    'denied on all but some': role([
      allow('iam:PutRolePolicy'),
      deny('iam:*', { Resource: undefined, NotResource: 'arn:aws:iam::*:role/apps/*' }),
    ]),
    'an unknown denial': role([allow('iam:PutRolePolicy'), deny(imported)]),
    'an administrator, which has its own rule': role([allow('*')]),
  },
  invalid: {
    'another way up is denied': [role([allow('iam:PutRolePolicy'), deny('iam:CreateAccessKey')])],
    'denied on one role': [
      role([allow('iam:PutRolePolicy'), deny('iam:*', { Resource: 'arn:aws:iam::*:role/admin' })]),
    ],
    'one of many ways up is denied': [role([allow('iam:*'), deny('iam:CreateAccessKey')])],
    'denied only over plain HTTP': [
      role([allow('iam:PutRolePolicy'), deny('*', { Condition: { Bool: { 'aws:SecureTransport': false } } })]),
    ],
    'denied in one branch': [
      role([allow('iam:PutRolePolicy'), deny(ifDev('s3:*', 'iam:*'))]),
      { when: 'IsDev is true' },
    ],
    'a wildcard, in any case': [role([allow('IAM:put*')])],
    'every role of the account': [
      role([allow('iam:PutRolePolicy', { Resource: { 'Fn::Sub': 'arn:aws:iam::${AWS::AccountId}:role/*' } })]),
    ],
    'once for a statement': [
      role([allow(['iam:PutRolePolicy', 'iam:GetRole', 'iam:PutUserPolicy'])]),
      { message: "'iam:PutRolePolicy' and 'iam:PutUserPolicy'" },
    ],
  },
});

testRule(rule('SEC204'), only('IAM::Role'), {
  valid: {
    'nothing to launch': role([allow('iam:PassRole')]),
    'never both at once': role([ifDev(allow('iam:PassRole'), allow('ec2:RunInstances'))]),
  },
  invalid: { 'in two statements': [role([allow('iam:PassRole'), allow('ec2:*')])] },
});

testRule(rule('SEC219'), only('IAM::Role'), {
  valid: { 'actions that take only *': role([allow(['xray:PutTraceSegments', 'ec2:DescribeInstances'])]) },
  invalid: { 'a wildcard that covers a write': [role([allow('sqs:Send*')])] },
});

const trusting = (statement) =>
  only('IAM::Role')({ AssumeRolePolicyDocument: document([{ Effect: 'Allow', ...statement }]) });
const github = {
  Principal: {
    Federated: { 'Fn::Sub': 'arn:aws:iam::${AWS::AccountId}:oidc-provider/token.actions.githubusercontent.com' },
  },
};
const subject = (pattern) => ({
  ...github,
  Condition: { StringLike: { 'token.actions.githubusercontent.com:sub': pattern } },
});

testRule(rule('SEC232'), trusting, {
  valid: { 'one organization': subject('repo:acme/*'), 'an unknown subject': subject(imported) },
  invalid: {
    'only the audience': [{ ...github, ...equals({ 'token.actions.githubusercontent.com:aud': 'sts.amazonaws.com' }) }],
    'every repository': [subject('repo:*')],
  },
});

testRule(
  rule('SEC232'),
  (Url) =>
    stack({
      Provider: resource('IAM::OIDCProvider', { Url }),
      Role: resource('IAM::Role', {
        AssumeRolePolicyDocument: document([{ Effect: 'Allow', Principal: { Federated: ref('Provider') } }]),
      }),
    }),
  {
    valid: { 'a provider of your own': 'https://login.example.com' },
    invalid: { 'a provider in the same template': ['https://token.actions.githubusercontent.com'] },
  },
);

const open = (rest = {}) => allow('s3:GetObject', { Principal: '*', ...rest });
const fence = (actions) =>
  open({ Effect: 'Deny', Condition: { ArnNotEquals: { 'aws:PrincipalArn': 'arn' } }, ...actions });
const objects = (...keys) => ({ Resource: keys.map((key) => ({ 'Fn::Sub': `\${Bucket.Arn}/${key}` })) });
const inUnit = { 'ForAllValues:StringLike': { 'aws:PrincipalOrgPaths': 'o-1/r-1/ou-1/*' } };
const inVpcIfAny = { StringEqualsIfExists: { 'aws:SourceVpc': imported } };
const bucketWith = ({ statements, bucket }) =>
  stack({
    Bucket: resource('S3::Bucket', bucket),
    Policy: resource('S3::BucketPolicy', { Bucket: ref('Bucket'), PolicyDocument: document(statements) }),
  });

testRule(rule('SEC240'), bucketWith, {
  valid: {
    'one organization': { statements: [open(equals({ 'aws:PrincipalOrgID': 'o-1' }))] },
    'an unknown condition': { statements: [open({ Condition: imported })] },
    'a denial keeps the others out': {
      statements: [open(), open({ Effect: 'Deny', Condition: { StringNotEquals: { 'aws:SourceVpce': 'vpce-1' } } })],
    },
    'a denial with other wildcards': { statements: [open({ Action: 's3:Get*' }), fence({ Action: 'S3:*Object*' })] },
    'a denial of all but writing': { statements: [open(), fence({ Action: undefined, NotAction: 's3:Put*' })] },
    'a denial of the same objects, written another way': {
      statements: [open(objects('site/*')), fence({ Resource: { 'Fn::Sub': 'arn:aws:s3:::${Bucket}/*' } })],
    },
    'a denial of all that reads data': {
      statements: [open({ Action: ['s3:GetObject', 's3:GetBucketLocation'] }), fence()],
    },
    'a denial of unknown actions': { statements: [open(), fence({ Action: imported })] },
    'a key that must be there': {
      statements: [open({ Condition: { ...inUnit, Null: { 'aws:PrincipalOrgPaths': false } } })],
    },
    'an address or a VPC': {
      statements: [open({ Condition: { ...inVpcIfAny, IpAddressIfExists: { 'aws:SourceIp': '192.0.2.0/24' } } })],
    },
    'the bucket restricts public policies': {
      statements: [open()],
      bucket: { PublicAccessBlockConfiguration: { RestrictPublicBuckets: true } },
    },
    'an action that reads no data': { statements: [open({ Action: 's3:GetBucketLocation' })] },
    'writable, which has its own rule': { statements: [open({ Action: 's3:*' })] },
  },
  invalid: {
    'every AWS principal, in a list': [{ statements: [open({ Principal: { AWS: ['*'] } })] }],
    'a header that anyone can send': [{ statements: [open(equals({ 'aws:Referer': 'https://example.com' }))] }],
    'every address': [{ statements: [open({ Condition: { IpAddress: { 'aws:SourceIp': '0.0.0.0/0' } } })] }],
    'all but one account': [
      { statements: [open({ Condition: { StringNotEquals: { 'aws:PrincipalAccount': '1' } } })] },
    ],
    'only writing is kept from the others': [{ statements: [open(), fence({ Action: 's3:Put*' })] }],
    'writing is allowed too, and kept from the others': [
      { statements: [open({ Action: 's3:*' }), fence({ Action: ['s3:Put*', 's3:Delete*'] })] },
    ],
    'a denial that leaves out old versions': [
      { statements: [open({ Action: 's3:Get*' }), fence({ Action: 'S3:*Object' })] },
    ],
    'only one folder is kept from the others': [{ statements: [open(objects('*')), fence(objects('private/*'))] }],
    'one of two folders is': [{ statements: [open(objects('a/*', 'b/*')), fence(objects('a/*'))] }],
    'a denial on the bucket and not on its objects': [
      { statements: [open(objects('*')), fence({ Resource: { 'Fn::GetAtt': 'Bucket.Arn' } })] },
    ],
    'a denial of all but reading': [{ statements: [open(), fence({ Action: undefined, NotAction: 's3:Get*' })] }],
    'a VPC, for callers who are in one': [{ statements: [open({ Condition: inVpcIfAny })] }],
    'a unit, for callers who are in an organization': [{ statements: [open({ Condition: inUnit })] }],
    'a denial of plain HTTP': [
      { statements: [open(), open({ Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': false } } })] },
    ],
    'the condition is dropped in one branch': [
      { statements: [open({ Condition: ifDev(noValue, { StringEquals: { 'aws:SourceVpc': 'vpc-1' } }) })] },
      { when: 'IsDev is true' },
    ],
  },
});

const keyFor = (tests) =>
  only('KMS::Key')({ KeyPolicy: document([allow('kms:Decrypt', { Principal: { AWS: '*' }, ...equals(tests) })]) });

testRule(rule('SEC244'), keyFor, {
  valid: {
    'one account, through a service': {
      'kms:ViaService': 's3.us-east-1.amazonaws.com',
      'kms:CallerAccount': ref('AWS::AccountId'),
    },
  },
  invalid: { 'any account, through a service': [{ 'kms:ViaService': 's3.us-east-1.amazonaws.com' }] },
});

testRule(rule('SEC247'), (rest) => only('OpenSearchService::Domain')({ AccessPolicies: document([open()]), ...rest }), {
  valid: {
    'inside a VPC': { VPCOptions: { SubnetIds: [imported] } },
    'with its own users': { AdvancedSecurityOptions: { Enabled: true } },
  },
});

testRule(rule('SEC250'), only('Lambda::Permission'), {
  valid: {
    "a function URL's permission": { Principal: '*', FunctionUrlAuthType: 'NONE' },
    'one organization': { Principal: '*', PrincipalOrgID: imported },
  },
});
