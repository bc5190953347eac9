import { findingsOf } from '../../../rules/testing';
import {
  arnOf,
  at,
  ifProd,
  noValue,
  ref,
  resource,
  ruleOf,
  stack,
  testProperties,
  testStack,
  unknown,
} from './templates';

test.each([
  ['2023-12-03', []],
  ['2023-12-04', ['W2531']],
  ['2024-01-09', ['E2531']],
  ['2040-01-01', ['E2533']],
])('on %s nodejs14.x is reported by %j', (day, ids) => {
  const template = stack({ Subject: resource('Serverless::Function', { Runtime: 'nodejs14.x' }) });
  const reports = (id) => findingsOf(ruleOf(id), template, { today: new Date(day) }).length > 0;
  expect(['W2531', 'E2531', 'E2533'].filter(reports)).toEqual(ids);
});

const SnapStart = { ApplyOn: 'PublishedVersions' };

testProperties(
  'E2530',
  'Lambda::Function',
  { valid: { Python: 'python3.12', '.NET': 'dotnet10', unknown }, invalid: { 'older Python': ['python3.11'] } },
  (Runtime) => ({ Runtime, SnapStart }),
);

testProperties('W2530', 'Serverless::Function', {
  valid: { 'SAM publishes a version': { SnapStart, AutoPublishAlias: 'live' } },
});

testStack(
  'W2530',
  (condition) => ({
    Subject: resource('Lambda::Function', { SnapStart }),
    Version: resource('Lambda::Version', { FunctionName: ref('Subject') }, condition),
  }),
  { invalid: { 'a version only in production': ['Prod', { when: 'Prod is false' }] } },
);

testProperties('W2533', 'Lambda::Function', {
  valid: { 'an image': { PackageType: 'Image', Code: { ImageUri: 'a' } }, 'unknown code': { Code: unknown } },
  invalid: { 'a stated package type': [{ PackageType: 'Zip', Code: { S3Key: 'a' }, Handler: 'a' }, at('PackageType')] },
});

testProperties('W2533', 'Serverless::Function', {
  invalid: { 'no handler': [{ CodeUri: 'src', Runtime: 'java21' }, at('CodeUri')] },
});

testProperties('E3685', 'Lambda::Function', {
  valid: {
    'a handler only for the archive': { PackageType: ifProd('Image', 'Zip'), Handler: ifProd(noValue, 'app.handler') },
    'an empty list of layers': { PackageType: 'Image', Layers: [] },
    'a layer only for the archive': { PackageType: ifProd('Image', 'Zip'), Layers: [ifProd(noValue, unknown)] },
  },
  invalid: { 'two layers': [{ PackageType: 'Image', Layers: [unknown, 'a'] }, at('Layers')] },
});

const long = 'x'.repeat(4095);

testProperties(
  'E3697',
  'Lambda::Function',
  {
    valid: {
      'exactly the limit': { A: long },
      'long values that exclude each other': { A: ifProd(long, ''), B: ifProd(noValue, long) },
    },
    invalid: { 'one over, by the name of an unknown value': [{ A: long, B: unknown }, { message: '4097' }] },
  },
  (Variables) => ({ Environment: { Variables } }),
);

const mapping = (EventSourceArn) => ({
  Table: resource('DynamoDB::Table', {}),
  Subject: resource('Lambda::EventSourceMapping', { EventSourceArn }),
});

testStack('E3633', mapping, {
  valid: { unknown },
  invalid: {
    "a table's stream": [arnOf('Table', 'StreamArn')],
    'a built ARN': [{ 'Fn::Sub': 'arn:${AWS::Partition}:kinesis:${AWS::Region}:${AWS::AccountId}:stream/a' }],
  },
});

testStack(
  'E3505',
  ([VisibilityTimeout, Timeout]) => ({
    Queue: resource('SQS::Queue', { VisibilityTimeout }),
    Subject: resource('Serverless::Function', {
      Timeout,
      Events: { Jobs: { Type: 'SQS', Properties: { Queue: arnOf('Queue') } } },
    }),
  }),
  {
    valid: {
      equal: [60, '60'],
      'both defaults': [],
      unknown: [unknown, 900],
      'raised together': [ifProd(900, 30), ifProd(900, 30)],
    },
    invalid: { "the queue's default": [[undefined, 31], at('Timeout')], "the function's default": [[2]] },
  },
);

const permission = ([SourceArn, Principal]) => ({
  Bucket: resource('S3::Bucket', {}),
  Logs: resource('Logs::LogGroup', {}),
  Subject: resource('Lambda::Permission', { SourceArn, Principal }),
});

testStack('W3663', permission, {
  valid: { 'a source with an account': [arnOf('Logs')], unknown: [unknown] },
  invalid: { 'a bucket of the stack': [[arnOf('Bucket')]] },
});

testStack('W3664', permission, {
  valid: {
    'a regional principal': [arnOf('Logs'), 'logs.us-gov-west-1.amazonaws.com'],
    'any caller on behalf of the source': [arnOf('Bucket'), '*'],
    unknown: [arnOf('Logs'), unknown],
  },
  invalid: { 'a misspelt domain': [[arnOf('Bucket'), 's3.amazonws.com'], at('Principal')] },
});
