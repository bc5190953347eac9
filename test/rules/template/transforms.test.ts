import { lint } from '../../../rules/lint';
import { cases } from './support';

/** Each error as its id and line. */
const errorsIn = (yaml: string) =>
  lint(yaml)
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ ruleId, location }) => `${ruleId}:${location.start.line}`);

describe('Fn::ForEach', () => {
  const looping = (collection: string, body: string, rest = '') => `Transform: AWS::LanguageExtensions
Parameters:
  Colours: { Type: CommaDelimitedList, Default: "Red,Blue" }
  Unknown: { Type: CommaDelimitedList }
Resources:
  Fn::ForEach::Queues:
    - Colour
    - ${collection}
    - ${body}
${rest}`;
  const queue = 'Queue${Colour}: { Type: AWS::SQS::Queue }';
  const outputOf = (name: string) => `Outputs: { Url: { Value: !Ref ${name} } }`;

  test.each([
    ['what it makes can be referred to', looping('[Red]', queue, outputOf('QueueRed')), []],
    ['what it does not make cannot', looping('[Red]', queue, outputOf('QueueGreen')), ['E6101:10']],
    ["it goes over a parameter's default", looping('!Ref Colours', queue, outputOf('QueueBlue')), []],
    ['an unknown list may make anything', looping('!Ref Unknown', queue, outputOf('QueueGreen')), []],
    ['&{} drops punctuation', looping('[a.b]', '"Queue&{Colour}": { Type: AWS::SQS::Queue }', outputOf('Queueab')), []],
    ['a key without the identifier clashes', looping('[Red, Blue]', 'Queue: { Type: AWS::SQS::Queue }'), ['E0001:9']],
    ['a malformed loop fails', looping('Red', queue), ['E0001:6']],
    [
      "a copy's fault is on the author's line",
      looping('[5, 5000]', 'Queue${Colour}: { Type: AWS::SQS::Queue, Properties: { DelaySeconds: !Ref Colour } }'),
      ['E3034:9'],
    ],
    [
      'a nested loop runs once for each outer item',
      looping(
        '[Red, Blue]',
        'Fn::ForEach::Sizes: [Size, [S, L], { "Q${Colour}${Size}": { Type: AWS::SQS::Queue } }]',
        outputOf('QBlueL'),
      ),
      [],
    ],
  ])('%s', (_, yaml, errors) => expect(errorsIn(yaml)).toEqual(errors));
});

const serverless = (properties: string, rest = '') => `Transform: AWS::Serverless-2016-10-31
Globals:
  Function: { Runtime: python3.13, Handler: index.run }
Resources:
  Worker:
    Type: AWS::Serverless::Function
    Properties: { CodeUri: ./src, ${properties} }
${rest}`;

describe('SAM', () => {
  const outputOf = (value: string) => `Outputs: { Out: { Value: ${value} } }`;
  const apiEvent = 'Events: { Get: { Type: Api, Properties: { Path: /, Method: get } } }';
  const api = '  Door: { Type: AWS::Serverless::Api, Properties: { StageName: live } }\n';
  const bucket = '  Files: { Type: AWS::S3::Bucket }';

  test.each([
    ['the generated role exists', serverless('', outputOf('!GetAtt WorkerRole.Arn')), []],
    ["it has a role's attributes", serverless('', outputOf('!GetAtt WorkerRole.Name')), ['E6101:8']],
    [
      'a function with a role gets none',
      serverless('Role: !ImportValue role', outputOf('!Ref WorkerRole')),
      ['E6101:8'],
    ],
    [
      'an event brings the implicit API',
      serverless(apiEvent, outputOf('!Sub "${ServerlessRestApi}/${ServerlessRestApi.Stage}"')),
      [],
    ],
    [
      'a function that refers to its own API makes a circle',
      serverless(`${apiEvent}, Description: !Ref ServerlessRestApi`),
      ['E3004:5'],
    ],
    [
      'so does a policy on the bucket that calls it',
      serverless(
        'Policies: [{ S3ReadPolicy: { BucketName: !Ref Files } }], Events: { Put: { Type: S3, Properties: { Bucket: !Ref Files, Events: "s3:ObjectCreated:*" } } }',
        bucket,
      ),
      ['E3004:5', 'E3004:8'],
    ],
    [
      'an event may name the implicit API',
      serverless(apiEvent.replace('get', 'get, RestApiId: !Ref ServerlessRestApi'), outputOf('!Ref ServerlessRestApi')),
      [],
    ],
    ['an empty role is no role', serverless('Role: null', outputOf('!GetAtt WorkerRole.Arn')), []],
    [
      'a public URL has a permission to invoke',
      serverless('FunctionUrlConfig: { AuthType: NONE }', outputOf('!Ref WorkerURLInvokeAllowPublicAccess')),
      [],
    ],
    [
      "a user pool's permission is not named after the event",
      serverless(
        'Events: { Join: { Type: Cognito, Properties: { UserPool: !Ref Users, Trigger: PreSignUp } } }',
        `  Users: { Type: AWS::Cognito::UserPool }\n${outputOf('!Ref WorkerCognitoPermission')}`,
      ),
      [],
    ],
    [
      'an event may name its dead-letter queue',
      serverless(
        'Events: { Daily: { Type: Schedule, Properties: { Schedule: rate(1 day), DeadLetterConfig: { Type: SQS, QueueLogicalId: Missed } } } }',
        outputOf('!GetAtt Missed.Arn'),
      ),
      [],
    ],
    [
      "an event may name its queue's policy",
      serverless(
        'Events: { News: { Type: SNS, Properties: { Topic: !ImportValue news, SqsSubscription: { QueueArn: !ImportValue arn, QueueUrl: !ImportValue url, QueuePolicyLogicalId: Delivery } } } }',
        outputOf('!Ref Delivery'),
      ),
      [],
    ],
    ['a global may be empty', serverless('').replace('index.run', 'index.run, Layers: null'), []],
    [
      'but for a null that SAM passes on',
      serverless('').replace('index.run', 'index.run, Environment: { Variables: { STAGE: null } }'),
      ['E3012:3'],
    ],
    ['no event, no API', serverless('', outputOf('!Ref ServerlessRestApi')), ['E6101:8']],
    ['a version has attributes', serverless('AutoPublishAlias: live', outputOf('!GetAtt Worker.Version.Version')), []],
    ["an API's stage has a logical id", serverless('', api + outputOf('!Ref DoorliveStage')), []],
    ["a slip in an API's name is found", serverless('', api + outputOf('!Ref Doors')), ['E6101:9']],
    ['a global is checked in the resource', serverless('').replace('python3.13', 'pyton3.13'), ['E3030:3']],
    ['the resource overrides a global', serverless('Runtime: python3.13').replace('python3.13', 'pyton3.13'), []],
    [
      'an event is checked by its type, whatever functions it holds',
      serverless('Events: { Mail: { Type: SQS, Properties: { Queue: !ImportValue inbox, BatchSizes: 1 } } }'),
      ['E3002:7'],
    ],
    [
      'an event makes no circle',
      serverless(
        'Events: { Put: { Type: S3, Properties: { Bucket: !Ref Files, Events: "s3:ObjectCreated:*" } } }',
        bucket.replace(' }', ', DependsOn: Worker }'),
      ),
      [],
    ],
  ])('%s', (_, yaml, errors) => expect(errorsIn(yaml)).toEqual(errors));
});

const included = '{ Fn::Transform: { Name: AWS::Include, Parameters: { Location: s3://parts/part.yaml } } }';

test('included events may bring an implicit API', () => {
  const outputs = 'Outputs: { Api: { Value: !Sub "${ServerlessRestApi} ${ServerlessHttpApi}" } }';
  expect(errorsIn(`${serverless(`Events: ${included}`)}\n${outputs}`)).toEqual([]);
});

cases('E0001', serverless, {
  valid: {
    'a deployment that is turned off, with no alias': 'DeploymentPreference: { Enabled: false }',
    'empty settings, with no alias': 'DeploymentPreference: {}, ProvisionedConcurrencyConfig: null',
    'an image that blanks the globals': 'PackageType: Image, Runtime: null, Handler: null, Layers: []',
    "a policy template's included parameters": `Policies: [{ S3ReadPolicy: ${included} }]`,
    'a policy template and a document':
      'Policies: [{ S3ReadPolicy: { BucketName: a } }, { Statement: [] }, ReadOnlyAccess]',
  },
  invalid: {
    'a misspelt policy template': ['Policies: [{ S3ReadPolicys: {} }]', { message: "Did you mean 'S3ReadPolicy'?" }],
    'a policy template short of a parameter': ['Policies: [{ S3ReadPolicy: {} }]', { message: "needs 'BucketName'" }],
    'a deployment with no alias': ['DeploymentPreference: { Type: AllAtOnce }', { message: 'AutoPublishAlias' }],
    'a bucket from elsewhere': [
      'Events: { Put: { Type: S3, Properties: { Bucket: !ImportValue files } } }',
      { message: 'in this template' },
    ],
    'a statement outside a document': [
      'Policies: [{ Effect: Allow, Action: "s3:GetObject", Resource: "*" }]',
      { message: "'Statement'" },
    ],
    'a computed alias': ['AutoPublishAlias: !Sub "${AWS::StackName}"', { message: 'Fn::Sub' }],
    "punctuation in an event's name": ['Events: { get-all: { Type: HttpApi } }', { message: 'letters and digits' }],
    'a stream with no starting position': [
      'Events: { Rows: { Type: DynamoDB, Properties: { Stream: !ImportValue rows } } }',
      { message: 'StartingPosition' },
    ],
    'an image with a runtime and a handler': ['PackageType: Image', { message: "'Runtime'" }, { message: "'Handler'" }],
  },
});

const samResource = (typeAndProperties: string) =>
  serverless('', `  It: { Type: AWS::Serverless::${typeAndProperties} }`);

cases('E0001', samResource, {
  valid: {
    'a role beside no policies':
      'StateMachine, Properties: { DefinitionUri: a.json, Role: !ImportValue role, Policies: [] }',
    'CORS turned off beside a definition in a file':
      'HttpApi, Properties: { DefinitionUri: api.yaml, CorsConfiguration: false }',
    "a REST API's default among no authorizers": 'Api, Properties: { Auth: { DefaultAuthorizer: Users } }',
  },
  invalid: {
    "a state machine's deployment with no alias": [
      'StateMachine, Properties: { DefinitionUri: a.json, DeploymentPreference: { Type: ALL_AT_ONCE } }',
      { message: 'AutoPublishAlias' },
    ],
    'CORS beside a definition in a file': [
      'Api, Properties: { DefinitionUri: api.yaml, Cors: { AllowOrigin: a } }',
      { message: "add 'Cors'" },
    ],
    'tags beside a definition in a file': [
      'HttpApi, Properties: { DefinitionUri: api.yaml, Tags: { Team: search } }',
      { message: "add 'Tags'" },
    ],
    'a role beside policies': [
      'StateMachine, Properties: { DefinitionUri: a.json, Role: !ImportValue role, Policies: [ReadOnlyAccess] }',
      { message: 'not both' },
    ],
    "a REST API's default that is not among its authorizers": [
      'Api, Properties: { Auth: { DefaultAuthorizer: Users, Authorizers: { Staff: {} } } }',
      { message: "'Users'" },
    ],
    "an HTTP API's default among no authorizers": [
      'HttpApi, Properties: { Auth: { DefaultAuthorizer: Users } }',
      { message: "'Users'" },
    ],
  },
});

test('the language extensions may work out an alias', () => {
  const yaml = serverless('AutoPublishAlias: !Join ["", [li, ve]]');
  expect(errorsIn(yaml.replace(/AWS::Serverless-\S+/, '[AWS::LanguageExtensions, $&]'))).toEqual([]);
});

const withEvents = (events: string) =>
  serverless(
    `Events: { ${events} }`,
    `  Files: { Type: AWS::S3::Bucket }
  Http: { Type: AWS::Serverless::HttpApi }
  Filed: { Type: AWS::Serverless::Api, Properties: { DefinitionUri: api.yaml } }
  Door: { Type: AWS::Serverless::Api, Properties: { Auth: { DefaultAuthorizer: Staff, Authorizers: { Staff: {} } } } }`,
  ).replace('Globals:', 'Globals:\n  HttpApi: { Auth: { Authorizers: { Tokens: {} } } }');
const route = (name: string, settings = '', type = 'Api') =>
  `${name}: { Type: ${type}, Properties: { Path: /, Method: get, ${settings} } }`;
const onDoor = 'RestApiId: !Ref Door';
const onFiled = 'RestApiId: !Ref Filed, Auth: { Authorizer: InTheFile }';

cases('E0001', withEvents, {
  valid: {
    'one route on three APIs': `${route('A')}, ${route('B', onDoor)}, ${route('C', '', 'HttpApi')}`,
    'two methods on a path': `${route('A')}, ${route('B').replace('get', 'any')}`,
    'routes of an API with its own definition': `${route('A', onFiled)}, ${route('B', onFiled)}`,
    'routes whose API an include may name': `${route('A')}, ${route('B', included.slice(1, -1))}`,
    "the API's authorizer": route('A', `${onDoor}, Auth: { Authorizer: Staff }`),
    "an authorizer in 'Globals'": route('A', 'Auth: { Authorizer: Tokens }', 'HttpApi'),
    'the IAM authorizer': route('A', 'Auth: { Authorizer: AWS_IAM }'),
    'turning off a default authorizer': route('A', `${onDoor}, Auth: { Authorizer: NONE }`),
    'an included event': `A: ${included}`,
    'an API by its logical id': route('A', 'RestApiId: Door'),
  },
  invalid: {
    'a route taken twice': [`${route('A')}, ${route('B').replace('get', 'GET')}`, { message: 'already takes' }],
    'an authorizer that the API lacks': [route('A', `${onDoor}, Auth: { Authorizer: Staf }`), { message: "'Door'" }],
    "another API's authorizer": [route('A', 'Auth: { Authorizer: Staff }'), { message: "no 'RestApiId'" }],
    'no default authorizer to turn off': [route('A', 'Auth: { Authorizer: NONE }'), { message: 'DefaultAuthorizer' }],
    'a REST event on an HTTP API': [route('A', 'RestApiId: !Ref Http'), { message: 'an AWS::Serverless::Api' }],
    'a computed path': [route('A').replace('Path: /', 'Path: !Sub "/${AWS::Region}"'), { message: 'Write the path' }],
    'a conditional event': ['A: !If [IsProd, { Type: HttpApi }, !Ref AWS::NoValue]', { message: 'Write the event' }],
    'a bucket without Ref': ['Put: { Type: S3, Properties: { Bucket: Files } }', { message: 'a Ref' }],
    "a bucket's ARN": ['Put: { Type: S3, Properties: { Bucket: !GetAtt Files.Arn } }', { message: 'a Ref' }],
  },
});

cases('E3012', serverless, {
  valid: {
    'an empty property': 'Policies: null',
    'an empty tag': 'Tags: { Team: null }',
    "an event's empty property": 'Events: { Get: { Type: HttpApi, Properties: { Auth: null } } }',
  },
  invalid: { 'a null that SAM passes on': ['Environment: { Variables: { STAGE: null } }', { message: 'no value' }] },
});

test("a SAM state machine may discard a state's result", () => {
  const definition = '{ StartAt: Only, States: { Only: { Type: Pass, ResultPath: null, End: true } } }';
  const machine = `Flow: { Type: AWS::Serverless::StateMachine, Properties: { Definition: ${definition} } }`;
  expect(errorsIn(`Transform: AWS::Serverless-2016-10-31\nResources:\n  ${machine}`)).toEqual([]);
});

cases('E3724', (ignored) => `${serverless('')}    IgnoreGlobals: ${ignored}`, {
  valid: { everything: '"*"', 'a key that is set': '[Runtime]' },
  invalid: { 'a key that is not set': ['[Runtimes]', { message: "Did you mean 'Runtime'?" }] },
});

describe('macros and includes', () => {
  const underMacro = (properties: string, rest = '') => `Transform: Rewrite
Resources:
  Inbox: { Type: AWS::SQS::Queue, Count: 3, Properties: { ${properties} } }
${rest}`;

  test.each([
    [
      'a macro may give a meaning to keys, strings and names',
      underMacro('DelaySeconds: "#!eval 5", QueueName: !Ref Made'),
      [],
    ],
    ['it does not mend a misspelling', underMacro('DelaySecond: 5'), ['E3002:3']],
    ['nor a parameter', underMacro('', 'Parameters: { Size: { Type: Boolean } }'), ['E2002:4']],
    [
      'a macro in one resource hides nothing in another',
      'Resources:\n  A: { Type: AWS::SQS::Queue, Fn::Transform: { Name: Rewrite }, Size: 1 }\n  B: { Type: AWS::SQS::Queue, Size: 1 }',
      ['E3001:3'],
    ],
    [
      'an include may add, but changes nothing',
      'Resources:\n  Fn::Transform: { Name: AWS::Include }\n  A: { Type: AWS::SQS::Queue, DependsOn: Included, Properties: { DelaySeconds: [5] } }',
      ['E3012:3'],
    ],
  ])('%s', (_, yaml, errors) => expect(errorsIn(yaml)).toEqual(errors));

  test('what a macro hides is marked as not checked', () => {
    expect(lint(underMacro('')).unchecked).toMatchObject([{ reason: expect.stringContaining("'Rewrite'") }]);
  });
});
