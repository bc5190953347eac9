import { findingsOf } from '../../../rules/testing';
import { cases, entry, output, propertiesOf, ruleWithId, sections, whole } from './support';

cases('E1001', sections, {
  valid: { 'an unquoted version': 'AWSTemplateFormatVersion: 2010-09-09' },
  invalid: {
    "today's date for the version": ['AWSTemplateFormatVersion: 2026-01-01', { message: '2010-09-09' }],
    'a misspelt section': ['Parameter: {}', { message: "Did you mean 'Parameters'?" }],
    'a null in a condition': ['Conditions: { IsProd: !Equals [a, null] }', { message: 'nulls' }],
  },
});
cases('E1001', sections, { valid: { 'a further section': 'Notes: a' }, options: { sections: 'Notes,Owners' } });
cases('E1001', whole, { invalid: { 'no resources': ['Description: a', { message: "'Resources' is required" }] } });

const declared = (settings: string) => sections(`Parameters:\n  Size: { ${settings} }`);

cases('E2001', declared, {
  invalid: {
    'a computed default': ['Type: String, Default: !Ref AWS::Region', { message: 'Write the value out' }],
    'a pattern for a number': ['Type: Number, AllowedPattern: a', { at: 'Parameters.Size.AllowedPattern' }],
    'a list for a default': ['Type: CommaDelimitedList, Default: [a, b]', { message: 'must be a string' }],
  },
});

cases('E2002', declared, { valid: { 'a list from SSM': 'Type: "AWS::SSM::Parameter::Value<List<String>>"' } });

cases('E2015', declared, {
  valid: {
    'a number written differently': 'Type: Number, AllowedValues: ["1.0", 2], Default: 1',
    'each item of a list': 'Type: CommaDelimitedList, AllowedValues: [a, b], Default: "b, a"',
  },
  invalid: {
    'a word for a number': ['Type: Number, Default: ten', { message: 'not a number' }],
    'above the maximum': ['Type: Number, MaxValue: 5, Default: 6', { message: "'MaxValue' of 5" }],
    'too short': ['Type: String, MinLength: 1, Default: ""', { message: 'at least 1 character' }],
    'a pattern that matches only a part': [
      'Type: String, AllowedPattern: "[a-z]+", Default: abc1',
      { message: 'whole' },
    ],
  },
});
cases('E2015', declared, {
  valid: { 'a letter that GetTemplate has replaced': 'Type: String, AllowedPattern: "[a-zü]+", Default: "z?rich"' },
  context: { stack: { region: 'us-east-1', accountId: '111122223333' } },
});

test('no message shows a hidden default', () => {
  const template = declared(
    'Type: String, NoEcho: true, AllowedValues: [hunter3], AllowedPattern: a, Default: hunter2',
  );
  const findings = findingsOf(ruleWithId('E2015'), template);
  expect(findings).toHaveLength(2);
  expect(JSON.stringify(findings)).not.toContain('hunter');
});

cases('W2001', (use) => sections(`Parameters: { Size: { Type: String } }\n${use}`), {
  valid: {
    'in a placeholder': 'Outputs: { Out: { Value: !Sub "${Size}" } }',
    'in an assertion': 'Rules: { Sized: { Assertions: [{ Assert: !Equals [!ValueOf [Size, Tags.a], b] }] } }',
    'perhaps by a macro': 'Transform: Resize',
  },
  invalid: { 'hidden by a variable': ['Outputs: { Out: { Value: !Sub ["${Size}", { Size: a }] } }', {}] },
});

cases('W2506', propertiesOf('AWS::EC2::Instance'), {
  valid: { 'an image that is used in one branch': 'ImageId: !If [IsProd, !Ref Name, ami-12345678]' },
  invalid: { 'an image that is always used': ['ImageId: !Ref Name', { at: 'Parameters.Name.Type' }] },
});

cases('W2501', propertiesOf('AWS::RDS::DBInstance'), {
  valid: {
    'a secret': 'MasterUserPassword: "{{resolve:secretsmanager:db}}"',
    'a hidden parameter': 'MasterUserPassword: !Ref Hidden',
    'no password in one branch': 'MasterUserPassword: !If [IsProd, !Ref Hidden, ""]',
  },
  invalid: {
    'written out in a branch': ['MasterUserPassword: !If [IsProd, !Ref Hidden, hunter2]', { message: 'written out' }],
    'a plain SSM parameter': ['MasterUserPassword: "{{resolve:ssm:db}}"', { message: 'plain SSM' }],
    'a visible parameter': ['MasterUserPassword: !Ref Name', { at: 'Parameters.Name' }],
  },
});

cases('W2010', entry, {
  invalid: {
    "a resource's metadata": [
      'Type: AWS::SNS::Topic, Metadata: { Login: !Sub "a:${Hidden}" }',
      { message: "'Metadata'" },
    ],
  },
});

cases('E7001', (mapping) => sections(`Mappings: { Accounts: ${mapping} }`), {
  valid: {
    'a quoted number and a list': '{ "111122223333": { Zones: [a, b] }, us-east-1: { Size: 1 } }',
    'a list of maps': '{ a: { Tags: [{ Key: team, Value: mail }] } }',
  },
  invalid: {
    'a function in a list': ['{ a: { b: [!Ref AWS::Region] } }', { message: 'cannot use Ref' }],
    'a number for a key': ['{ 111122223333: { Size: 1 } }', { message: 'Quote it' }],
    'a third level': ['{ a: { b: { c: d } } }', { at: 'Mappings.Accounts.a.b' }],
    'a function': ['{ a: { b: !Ref AWS::Region } }', { message: 'cannot use Ref' }],
    'a hyphen in the second key': ['{ a: { b-c: d } }', { message: 'Keys must match' }],
  },
});

cases('E1701', (assertion) => sections(`Rules: { Check: { Assertions: [{ Assert: ${assertion} }] } }`), {
  invalid: {
    'a misspelt function': ['!Contain [[a], b]', { message: "Did you mean 'Fn::Contains'?" }],
    'an operand short': ['!Equals [a]', { message: 'a list of 2' }],
  },
});

const withSource = (value: string) =>
  `${output(`Value: ${value}`)}\n  Net: { Type: AWS::EC2::VPC }\n  Reserved: { Type: AWS::EC2::CapacityReservation }`;
cases('E6101', withSource, {
  valid: { 'a number': '5', 'a joined list': '!Join [",", !GetAtt Net.Ipv6CidrBlocks]' },
  invalid: {
    'an attribute that is a list': ['!GetAtt Net.Ipv6CidrBlocks', { message: 'yields a list' }],
    'an attribute that is a number': [
      '!Sub "${Reserved.AvailableInstanceCount}"',
      { message: 'yields a whole number' },
    ],
    'a bad Ref at any depth': ['!Join ["", [!Ref Nope]]', { message: "'Nope'" }],
  },
});

cases('E6102', (name) => output(`Value: a, Export: { Name: ${name} }`), {
  invalid: { 'a resource in a placeholder': ['!Sub "url-of-${Inbox.QueueName}"', { message: "resource 'Inbox'" }] },
});

cases('E6001', (outputs) => sections(`Outputs: ${outputs}`), {
  invalid: { 'a value that lost its output': ['{ Value: !Ref Inbox }', { at: 'Outputs.Value.Ref' }] },
});

const queues = (size: string) =>
  `Resources:${Array.from({ length: Number(size) }, (_, index) => `\n  Q${index}: { Type: AWS::SQS::Queue }`).join('')}`;
cases('E3010', queues, {
  valid: { 'at the limit': '500' },
  invalid: { 'past it': ['501', { message: 'at most 500' }] },
});
cases('I3010', queues, { valid: { 'nine tenths': '450', 'past the limit': '501' }, invalid: { nearer: ['451', {}] } });

cases('E1003', (letter) => sections(`Description: ${letter.repeat(600)}`), {
  valid: { '600 bytes': 'u' },
  invalid: { '600 letters of two bytes': ['ü', { message: 'has 1200' }] },
});
