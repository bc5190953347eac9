import { beside, cases, entry, extended, fromCdk, propertiesOf, queue, sections, text, whole } from './support';

const at = 'Resources.It.Properties.DisplayName';

cases('E1020', text, {
  valid: { 'a pseudo parameter': '!Ref AWS::Region', 'a resource': '!Ref Inbox', 'no value': '!Ref AWS::NoValue' },
  invalid: {
    'a near miss': ['!Ref Inbx', { at: `${at}.Ref`, message: "Did you mean 'Inbox'?" }],
    'an attribute': ['!Ref Inbox.Arn', { message: 'Use Fn::GetAtt' }],
    'a list where a string belongs': ['!Ref Names', { at, message: 'yields a list' }],
    'nested in another function': ['!Join ["-", [a, !Ref Nope]]', { message: "'Nope'" }],
    'in a branch that is never taken': ['!If [IsProd, !If [IsDev, !Ref Nope, a], b]', { message: "'Nope'" }],
    'a list for a name': ['!Ref [Inbox]', { message: 'not a list' }],
  },
});

cases(
  'E1020',
  (yaml) => `${yaml}\nResources:\n  It: { Type: AWS::SNS::Topic, Properties: { DisplayName: !Ref Title } }`,
  {
    valid: { 'a parameter that an include may add': 'Parameters:\n  Fn::Transform: { Name: AWS::Include }' },
    invalid: {
      'a parameter with no type': ['Parameters: { Title: { Default: a } }', { message: "has a 'Type'" }],
      'a parameter of no known type': ['Parameters: { Title: { Type: Text } }', { message: 'is mended' }],
      'a resource in a condition': [
        'Parameters: { Title: { Type: String } }\nConditions: { Made: !Equals [!Ref It, a] }',
        { message: 'before the resource' },
      ],
    },
  },
);

cases('E1010', text, {
  valid: { 'the list form': '!GetAtt [Inbox, Arn]', 'a computed attribute': '!GetAtt [Inbox, !Ref Name]' },
  invalid: {
    'an unknown attribute': ['!GetAtt Inbox.QueueURL', { message: "Did you mean 'QueueUrl'?" }],
    'an unknown resource': ['!GetAtt [Inbx, Arn]', { at: `${at}.Fn::GetAtt.0` }],
    'a parameter': ['!GetAtt Name.Arn', { message: 'is a parameter' }],
    'no attribute': ['!GetAtt Inbox', { message: 'a resource and an attribute' }],
    'three parts': ['!GetAtt [Inbox, Arn, Name]', { message: 'a list of 3 items' }],
    'a computed name without the transform': ['!GetAtt [!Ref Name, Arn]', { message: 'cannot use Ref' }],
    'inside Fn::If': ['!If [IsProd, !GetAtt Inbox.Nope, a]', { message: "'Nope'" }],
  },
});

cases('E1010', (type) => `${text('!GetAtt Source.Title')}\n  Source: { Type: ${type} }`, {
  valid: { 'a custom resource': 'Custom::Seed', 'a module': 'A::B::C::MODULE', 'an unknown type': 'A::B::C' },
  invalid: { 'a nested stack': ['AWS::CloudFormation::Stack', { message: "'Outputs.Title'" }] },
});

cases('E1010', extended, { valid: { 'a computed name with the transform': '!GetAtt [!Ref Name, Arn]' } });

cases('E1019', text, {
  valid: {
    'variables, attributes and escapes': '!Sub ["${A}-${Inbox.Arn}-${!Shell}", { A: !Ref Name }]',
    'a string from a macro': '!Sub { Fn::Transform: { Name: Greeting } }',
  },
  invalid: {
    'a shell variable': ['!Sub "${HOME_FOLDER}"', { message: '${!' }],
    'a list': ['!Sub "${Names}"', { message: 'Join it' }],
    'an unknown attribute': ['!Sub "${Inbox.Nope}"', { message: 'no attribute' }],
    'a list with no variables': ['!Sub ["${Name}"]', { message: 'a list of 1 item' }],
    'a variable that is a list': ['!Sub ["${A}", { A: [b] }]', { message: 'must be a string' }],
  },
});

cases('E1011', text, {
  valid: {
    'a key that is unknown until deployment': '!FindInMap [Tiers, !Ref Name, Label]',
    'a default for a missing key': '!FindInMap [Tiers, silver, Label, { DefaultValue: none }]',
    'no value for a default': '!FindInMap [Tiers, silver, Label, { DefaultValue: !Ref AWS::NoValue }]',
    'no value in one branch of a default':
      '!FindInMap [Tiers, silver, Label, { DefaultValue: !If [IsDev, a, !Ref AWS::NoValue] }]',
    'an allowed value that the branch rules out': '!If [IsDev, !FindInMap [Tiers, !Ref Stage, Label], a]',
    'one allowed value missing, which is a warning': '!FindInMap [Tiers, !Ref Stage, Label]',
  },
  invalid: {
    'an unknown mapping': ['!FindInMap [Tier, dev, Label]', { message: "Did you mean 'Tiers'?" }],
    'an unknown mapping with a default': ['!FindInMap [Tier, a, b, { DefaultValue: c }]', { message: 'no mapping' }],
    'a misspelt default': ['!FindInMap [Tiers, dev, Label, { Default: !Ref Name }]'],
    'an unknown first key': ['!FindInMap [Tiers, golden, Label]', { at: `${at}.Fn::FindInMap.1` }],
    'a second key that no entry has': ['!FindInMap [Tiers, !Ref Name, Labels]', { message: "Did you mean 'Label'?" }],
    'the linted region': ['!FindInMap [Tiers, !Ref AWS::Region, Label]', { when: "AWS::Region is 'us-east-1'" }],
    'the only value that the branch allows': [
      '!If [IsProd, !FindInMap [Tiers, !Ref Stage, Label], a]',
      { message: "'prod'" },
    ],
    'an attribute for a key': ['!FindInMap [Tiers, !GetAtt Inbox.Arn, Label]', { message: 'cannot use Fn::GetAtt' }],
  },
});

const regional = (keys: string) => `
Mappings:
  Images: { eu-west-1: { Id: a }, eu-west-2: { Id: b } }
  Sizes: { a: { Label: small } }
Resources:
  It: { Type: AWS::SNS::Topic, Properties: { DisplayName: !FindInMap [${keys}] } }`;
const byRegion = 'Images, !Ref AWS::Region, Id';

cases('E1011', regional, {
  valid: {
    'a mapping for other regions than the default': byRegion,
    'a key that comes from such a mapping': `Sizes, !FindInMap [${byRegion}], Label`,
  },
  invalid: { 'a key that no region has': ['Images, !Ref AWS::Region, Ids', { message: "Did you mean 'Id'?" }] },
});
cases('E1011', regional, {
  context: { regions: ['us-east-1'] },
  invalid: { 'a region that was asked for': [byRegion, { message: "no key 'us-east-1'" }] },
});
cases('E1011', regional, {
  context: { stack: { region: 'us-east-1', accountId: '111122223333' } },
  invalid: { "a running stack's region": [byRegion, { message: "no key 'us-east-1'" }] },
});

cases('E1017', text, {
  valid: {
    'a list of lists': '!Select [1, !Select [0, [[a, b], [c]]]]',
    'a list of unknown length': '!Select [7, !Ref Names]',
  },
  invalid: {
    'past the end of a split string': ['!Select [2, !Split [",", "a,b"]]', { message: '2 items' }],
    'past the end in one branch': ['!Select [1, !If [IsProd, [a], [a, b]]]', { when: 'IsProd is true' }],
    'a word for an index': ['!Select [first, [a]]', { message: 'whole number' }],
    'a zone for a region, in the function inside': ['!Select [0, !GetAZs us-east-1a]', { message: "'us-east-1'" }],
  },
});

cases('E1022', text, {
  valid: {
    'an item left out': '!Join ["-", [a, !Ref AWS::NoValue, 5]]',
    "a bad Ref, which is Ref's": '!Join ["", [!Ref No]]',
  },
  invalid: {
    'a computed delimiter': ['!Join [!Ref Name, [a]]', { message: 'Write the value out' }],
    'a misspelt function inside': ['!Join ["", [!Reff Name]]', { message: "Did you mean 'Ref'?" }],
    'a bad attribute inside': ['!Join ["", [!GetAtt Inbox.Nope]]', { message: 'no attribute' }],
  },
});

cases('E1016', text, {
  valid: { 'a name from a parameter': '!ImportValue { Fn::Sub: "${Name}-title" }' },
  invalid: {
    'a name from a resource': ['!ImportValue { Fn::Sub: "${Inbox}-title" }', { message: "resource 'Inbox'" }],
  },
});

cases('E1028', text, {
  invalid: {
    'an unknown condition': ['!If [IsProds, a, b]', { message: "Did you mean 'IsProd'?" }],
    'an expression for the condition': ['!If [!Equals [a, b], a, b]', { message: 'cannot use Fn::Equals' }],
  },
});

cases('E1101', (value) => propertiesOf('Custom::Seed')(`ServiceToken: a, Data: ${value}`), {
  valid: {
    "a packaging tool's function": '{ "Fn::Rain::Embed": a.txt }',
    'a key named Ref among others': '{ Ref: a, B: c }',
  },
  invalid: {
    'a function beside another key': ['{ "Fn::Sub": a, B: c }', { message: 'only key' }],
  },
});
cases('E1101', text, { valid: { 'what the type check reports already': '!Sbu a' } });

cases('E1029', text, {
  valid: { 'a name that the template lacks': '"${HOME}"', 'a variable of Fn::Sub': '!Sub ["${A}", { A: "${Name}" }]' },
  invalid: { 'an attribute': ['"${Inbox.Arn}"', { at }], 'a piece of a Join': ['!Join ["", ["${Name}"]]', {}] },
});
cases('E1029', text, { valid: { 'an excluded name': '"${Name}"' }, options: { custom_excludes: 'Name' } });
cases('E1029', propertiesOf('AWS::StepFunctions::StateMachine'), {
  valid: { 'a substitution': 'DefinitionString: "${Name}", DefinitionSubstitutions: { Name: a }' },
  invalid: { 'no substitution': ['DefinitionString: "${Task}", DefinitionSubstitutions: { Name: a }', {}] },
});

cases('W1020', text, { valid: { 'only an escape': '!Sub "${!Shell}"' } });

cases('W1028', beside, {
  invalid: {
    "ruled out by the resource's condition, through their parameter": [
      'Condition: IsDev, Properties: { DisplayName: !If [IsProd, a, b] }',
      { at: `${at}.Fn::If.1` },
    ],
  },
});
cases('W1028', beside, {
  valid: { 'ruled out by the given parameters': 'Condition: IsDev, Properties: { DisplayName: !If [IsProd, a, b] }' },
  context: { parameters: { Stage: 'dev' } },
});

cases('I1022', text, { valid: { 'a delimiter': '!Join ["-", [a, b]]', 'a lookup': '!Join ["", [!Select [0, [a]]]]' } });
cases('I1022', fromCdk(text), { valid: { 'a string that the CDK joined': '!Join ["", [a, !Ref Name]]' } });

cases('I3042', text, {
  valid: { 'a fixed region and account': '!Sub "arn:${AWS::Partition}:sns:us-east-1:111122223333:a"' },
});
cases('I3042', text, {
  options: { partition: 'false', region: true, accountId: 'true' },
  valid: { "AWS's own policy": '!Sub "arn:aws:iam::aws:policy/${Name}"' },
  invalid: {
    'a fixed region and account': [
      '!Sub "arn:aws:sns:us-east-1:111122223333:${Name}"',
      { message: 'AWS::Region' },
      { message: 'AWS::AccountId' },
    ],
  },
});

cases('E1050', text, {
  valid: {
    'every field of a secret': '"{{resolve:secretsmanager:db:SecretString:password:AWSCURRENT:}}"',
    "a secret's ARN": '"{{resolve:secretsmanager:arn:aws:secretsmanager:us-east-1:111122223333:secret:db::password}}"',
    placeholders: '!Sub "{{resolve:ssm:/${AWS::Region}/a:${Name}}}"',
    'pieces of a Join': '!Join ["", ["{{resolve:secretsmanager:", !Ref Inbox, "::password}}"]]',
  },
  invalid: {
    'an unknown service': ['"{{resolve:secretmanager:db}}"', { message: "Did you mean 'secretsmanager'?" }],
    'no name': ['"{{resolve:ssm:}}"', { message: 'must name a parameter' }],
    'a key in the place of SecretString': ['"{{resolve:secretsmanager:db:password}}"', { message: 'SecretString' }],
  },
});

cases('E1027', propertiesOf('AWS::RDS::DBInstance'), {
  valid: { 'in Fn::Sub in a branch': 'MasterUserPassword: !If [IsProd, !Sub "{{resolve:ssm-secure:${Name}}}", a]' },
  invalid: { 'in the property next to it': ['MasterUsername: "{{resolve:ssm-secure:user}}"', {}] },
});

for (const [id, service] of [
  ['E1027', 'ssm-secure'],
  ['E1051', 'secretsmanager'],
  ['E1052', 'ssm'],
]) {
  const reference = `"Such as {{resolve:${service}:name}}"`;
  cases(id, sections, {
    valid: {
      "the template's description": `Description: ${reference}`,
      "a parameter's description": `Parameters: { Login: { Type: String, Description: ${reference} } }`,
      "an output's description": `Outputs: { Out: { Value: a, Description: ${reference} } }`,
    },
    invalid: { "an export's name": [`Outputs: { Out: { Value: a, Export: { Name: ${reference} } } }`] },
  });
}

cases('W1051', (id) => propertiesOf('AWS::DMS::Endpoint')(`MySqlSettings: { SecretsManagerSecretId: ${id} }`), {
  valid: { "a secret's name": 'db' },
  invalid: { "a secret's value": ['"{{resolve:secretsmanager:db}}"'] },
});

const withDelay = (settings: string) => `
  Parameters: { Delay: { Type: Number, ${settings} } }
  Conditions: { IsShort: !Equals [!Ref Delay, 5] }
  Resources:
    Inbox: { Type: AWS::SQS::Queue, Properties: { DelaySeconds: !Ref Delay } }`;

cases('W1030', withDelay, {
  valid: {
    'a choice that fits, which is W3034': 'AllowedValues: [5, 5000]',
    'a hidden default': 'Default: 5000, NoEcho: true',
  },
  invalid: {
    'a default out of range': ['Default: 5000', { at: 'Parameters.Delay.Default' }],
    'a default of the wrong type': ['Default: soon', { at: 'Resources.Inbox.Properties.DelaySeconds.Ref' }],
  },
});
cases('W1030', (settings) => withDelay(settings).replace('!Ref Delay }', '!If [IsShort, !Ref Delay, 0] }'), {
  valid: { 'a default that the branch rules out': 'Default: 5000' },
});
const unlessEmpty = (comparand: string) => `
Parameters: { Arns: { Type: CommaDelimitedList, Default: '' }, Arn: { Type: String, Default: '' } }
Conditions: { IsGiven: !Not [!Equals ['', ${comparand}]] }
Resources:
  Staff:
    Type: AWS::IAM::Group
    Properties: { ManagedPolicyArns: !If [IsGiven, ${comparand.includes('Arns') ? '!Ref Arns' : '[!Ref Arn]'}, []] }`;

cases('W1030', unlessEmpty, {
  valid: {
    'an empty list, found by joining it': "!Join ['', !Ref Arns]",
    'an empty list, found by its first item': '!Select [0, !Ref Arns]',
    'an empty string, found through Fn::Sub': "!Sub '${Arn}'",
  },
  invalid: { 'an empty string that the condition misses': ["!Sub 'x${Arn}'"] },
});
cases('W1030', whole, {
  invalid: {
    'a range that AWS widens': [
      'Parameters: { Range: { Type: String, Default: 10.1.2.3/12 } }\nResources: { Net: { Type: AWS::EC2::VPC, Properties: { CidrBlock: !Ref Range } } }',
      { message: 'AWS reads as 10.0.0.0/12' },
    ],
  },
});

const withDefault = (value: string, definition: string) =>
  `Parameters: { Given: { Type: String, Default: '${value}' } }\nResources: { It: { ${definition} } }`;
const scheduled = (schedule: string) => `Type: AWS::Events::Rule, Properties: { ScheduleExpression: ${schedule} }`;
const running = (runtime: string) => `Type: AWS::Lambda::Function, Properties: { Runtime: ${runtime} }`;

cases('W1030', whole, {
  context: { today: new Date('2026-01-01') },
  valid: {
    'a current runtime': withDefault('nodejs24.x', running('!Ref Given')),
    'a retired runtime that is written out, which has its own rule': withDefault('a', running('python3.7')),
  },
  invalid: {
    'a retired runtime': [
      withDefault('python3.7', running('!Ref Given')),
      { at: 'Resources.It.Properties.Runtime.Ref' },
    ],
    'a schedule': [withDefault('daily', scheduled('!Ref Given')), { message: 'not a schedule' }],
  },
});
cases('W1031', (minutes) => withDefault(minutes, scheduled("!Sub 'rate(${Given} minutes)'")), {
  valid: { 'five minutes': '5' },
  invalid: { 'one minutes': ['1', { when: "Given is '1'" }] },
});

const allowingOn = (resource: string) => `
Resources:
  Files: { Type: AWS::S3::Bucket }
  It:
    Type: AWS::IAM::ManagedPolicy
    Properties: { PolicyDocument: { Statement: [{ Effect: Allow, Action: '*', Resource: [${resource}] }] } }`;

cases('W1031', (arn) => allowingOn(`!Sub '${arn}'`), {
  valid: {
    "a bucket's objects": 'arn:${AWS::Partition}:s3:::${Files}/*',
    'an attribute that is an ARN': '${Files.Arn}/*',
    'an unknown part that may hold colons': 'arn:aws:sqs:${Place}:jobs',
    'a policy variable': 'arn:aws:iam::${AWS::AccountId}:user/${!aws:username}',
  },
  invalid: {
    'a colon short': ['arn:${AWS::Partition}:s3::${Files}/*', { message: 'is no ARN' }],
    "a bucket's name": ['${Files}/*'],
    'no account': ['arn:aws:logs:${AWS::Region}:log-group:${Name}'],
  },
});
cases('W1032', allowingOn, { invalid: { 'a colon short': ["!Join ['', ['arn:aws:s3::', !Ref Files]]"] } });

cases('W3034', withDelay, {
  invalid: { 'one bad choice': ['AllowedValues: [5, 5000]', { at: 'Parameters.Delay.AllowedValues.1' }] },
});

cases('W1034', queue, {
  valid: {
    'a bad entry that the branch rules out': 'DelaySeconds: !If [IsDev, !FindInMap [Tiers, !Ref Stage, Delay], 0]',
  },
  invalid: {
    'one bad entry': ['DelaySeconds: !FindInMap [Tiers, !Ref Name, Delay]', { when: "Name is 'gold'" }],
    'an allowed value with no entry': [
      'DelaySeconds: !FindInMap [Tiers, !Ref Stage, Delay]',
      { message: "no key 'prod'" },
    ],
  },
});

cases('E1032', sections, {
  invalid: {
    'a loop among the outputs': ['Outputs:\n  Fn::ForEach::Urls: [Id, [a], { "Url${Id}": { Value: a } }]', {}],
  },
});

cases('E1020', (loop) => `${entry('Type: AWS::SNS::Topic')}\n  Fn::ForEach::Queues: ${loop}`, {
  valid: { 'the identifier of a loop that lacks its transform': '[Id, [a], { "Q${Id}": { Type: !Ref Id } }]' },
});
