import { beside, cases, entry, output, propertiesOf, text, whole } from './support';

cases('E3001', entry, {
  valid: {
    'keys from an include': 'Fn::Transform: { Name: AWS::Include }',
    "a custom resource's version": 'Type: Custom::A, Version: "1"',
  },
  invalid: {
    'a misspelt Type, once': ['Tpye: AWS::SNS::Topic', { message: "Did you mean 'Type'?" }],
    'a property out of place': ['Type: AWS::SNS::Topic, TopicName: a', { message: "Move it under 'Properties'" }],
    'a computed type': ['Type: !Ref Name', { message: 'cannot use Ref' }],
    'a boolean for a condition': ['Type: AWS::SNS::Topic, Condition: false', { message: 'takes a name' }],
    'a Ref in DependsOn': ['Type: AWS::SNS::Topic, DependsOn: [!Ref Inbox]', { message: 'cannot use Ref' }],
  },
});
cases('E3001', whole, {
  invalid: {
    'punctuation in a name': ['Resources: { my-inbox: { Type: AWS::SQS::Queue } }', { message: "'myinbox'" }],
    'a list of resources': ['Resources: [a]', { at: 'Resources' }],
  },
});

cases('E3006', (type) => entry(`Type: ${type}`), {
  valid: { 'a custom type': 'Custom::Seed', 'a module': 'A::B::C::MODULE' },
  invalid: {
    'a near miss': ['AWS::SNS::topic', { message: "Did you mean 'AWS::SNS::Topic'?" }],
    'a SAM type without its transform': ['AWS::Serverless::Function', { message: 'CloudFormation itself' }],
    'a private type': ['Acme::Mail::Inbox', { message: 'supply its schema' }],
    'a dot in a custom type': ['Custom::My.Seed', { message: '60 letters' }],
  },
});
cases(
  'E3006',
  (condition) => `
    Conditions: { InVirginia: !Equals [!Ref AWS::Region, us-east-1] }
    Resources: { It: { Type: AWS::CodeStar::GitHubRepository, ${condition} } }`,
  {
    context: { regions: ['us-east-1', 'cn-north-1'] },
    valid: { 'kept out of the region by a condition': 'Condition: InVirginia' },
    invalid: { 'missing in one region': ['', { message: "not available in 'cn-north-1'" }] },
  },
);

cases(
  'E3004',
  (value) =>
    `${text(value)}\n  Other: { Type: AWS::SNS::Topic, DependsOn: It }\n  Last: { Type: AWS::SNS::Topic, DependsOn: Other }`,
  {
    valid: { 'a variable that hides a resource': '!Sub ["${Other}", { Other: a }]' },
    invalid: {
      'only those on the circle': ['!Sub "${Other.TopicName}"', { at: 'Resources.It' }, { at: 'Resources.Other' }],
      'a reference to itself': ['!Ref It', { message: 'depends on itself' }],
    },
  },
);

cases('E3005', beside, {
  valid: { 'under the same condition': 'Condition: IsProd, DependsOn: ProdInbox' },
  invalid: {
    'a conditional resource': [
      'DependsOn: [Inbox, ProdInbox]',
      { at: 'Resources.It.DependsOn.1', when: 'IsProd is false' },
    ],
    'a parameter': ['DependsOn: Names', { message: 'no resource' }],
  },
});

cases('W3005', (name) => beside(`DependsOn: Inbox, Properties: { DisplayName: ${name} }`), {
  valid: { 'a reference in one branch': '!If [IsProd, !Ref Inbox, a]' },
  invalid: {
    'a reference in both branches': ['!If [IsProd, !Ref Inbox, !GetAtt Inbox.Arn]', { at: 'Resources.It.DependsOn' }],
  },
});

cases('W1001', text, {
  valid: {
    guarded: '!If [IsProd, !Ref ProdInbox, a]',
    'guarded by an equivalent condition': '!If [IsDev, a, !Ref ProdInbox]',
  },
  invalid: { 'in the wrong branch': ['!If [IsProd, a, !Sub "${ProdInbox.Arn}"]', { when: 'IsProd is false' }] },
});
cases('W1001', output, {
  valid: { "an output's condition": 'Value: !Ref ProdInbox, Condition: IsProd' },
  invalid: { 'an output': ['Value: !Ref ProdInbox', {}] },
});

cases('E3035', entry, {
  valid: {
    'a snapshot of a database': 'Type: AWS::RDS::DBInstance, DeletionPolicy: Snapshot',
    'a choice': 'Type: AWS::SQS::Queue, DeletionPolicy: !If [IsProd, Retain, Delete]',
  },
  invalid: { 'a list, once': ['Type: AWS::SQS::Queue, DeletionPolicy: [Retain]', { message: 'must be a string' }] },
});

cases('W3011', entry, {
  valid: {
    'the default, stated': 'Type: AWS::SNS::Topic, DeletionPolicy: Delete',
    "a function's version, which is never replaced": 'Type: AWS::Lambda::Version, DeletionPolicy: Retain',
    "a SAM layer's version": 'Type: AWS::Serverless::LayerVersion, DeletionPolicy: Retain',
  },
});
cases('I3011', whole, { valid: { 'a bucket': 'Resources: { Logs: { Type: AWS::S3::Bucket } }' } });

cases(
  'E3009',
  (config) => beside(`Metadata: { "AWS::CloudFormation::Init": { configSets: { all: [main] }, main: { ${config} } } }`),
  {
    valid: { 'JSON content': 'files: { /etc/a.json: { content: { a: 1 }, mode: "000644" } }' },
    invalid: {
      'a mode that YAML reads as octal': ['files: { /etc/a: { mode: 000644 } }', { message: 'quote it' }],
      'a service with no manager': ['services: { nginx: { enabled: true } }', { message: "'sysvinit'" }],
    },
  },
);

const roles = (names: string) =>
  `${entry('Type: AWS::SNS::Topic')}${names
    .split(' | ')
    .map((name, index) => `\n  Role${index}: { Type: AWS::IAM::Role, Properties: { RoleName: ${name} } }`)
    .join('')}`;
cases('E3019', roles, {
  valid: {
    'never at the same time': '!If [IsProd, a, b] | !If [IsDev, a, b]',
    'left to CloudFormation': '!Ref AWS::NoValue | !Ref AWS::NoValue',
  },
  invalid: { 'the same parameter': ['!Ref Name | other | !Ref Name', { message: "'Role2'" }, { message: "'Role0'" }] },
});
cases('E3019', roles, {
  valid: { 'an exception': 'a | a' },
  options: { exceptions: 'AWS::S3::Bucket,AWS::IAM::Role' },
});
cases('E3019', roles, {
  valid: { 'names that GetTemplate has made alike': '"a?" | "a?"' },
  context: { stack: { region: 'us-east-1', accountId: '111122223333' } },
});

const files = {
  'child.yaml':
    'Parameters: { Stage: { Type: String }, Size: { Type: Number, Default: 1 } }\nOutputs: { Url: { Value: a } }',
  'broken.yaml': 'Parameters: [',
};
const nested = (properties: string) =>
  `${propertiesOf('AWS::CloudFormation::Stack')(properties)}\nOutputs: { Url: { Value: !GetAtt It.Outputs.Url } }`;
const readFile = (path: string) => files[path];
cases('E3043', nested, {
  context: { readFile },
  valid: {
    'a default left alone': 'TemplateURL: child.yaml, Parameters: { Stage: a }',
    'a file that is not there': 'TemplateURL: elsewhere.yaml',
  },
  invalid: {
    'a parameter left out': ['TemplateURL: child.yaml', { message: "parameter 'Stage'" }],
    'a parameter too many': [
      'TemplateURL: child.yaml, Parameters: { Stage: a, Sizes: 2 }',
      { message: "Did you mean 'Size'?" },
    ],
    'left out in one branch': [
      'TemplateURL: child.yaml, Parameters: !If [IsProd, { Stage: a }, {}]',
      { when: 'IsProd is false' },
    ],
    'a broken file': ['TemplateURL: broken.yaml', { message: 'cannot be read' }],
  },
});
cases(
  'E3043',
  (name) => nested('TemplateURL: child.yaml, Parameters: { Stage: a }').replace('Outputs.Url', `Outputs.${name}`),
  {
    context: { readFile },
    invalid: { 'an unknown output': ['URL', { message: "Did you mean 'Url'?" }] },
  },
);
