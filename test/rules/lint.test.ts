import { defineRule, lint } from '../../rules';
import { parameterValuesFit } from '../../rules/configuration';
import { findingsOf } from '../../rules/testing';

const idsOf = (source, options) => lint(source, options).findings.map(({ ruleId }) => ruleId);
const withSettings = (config, template) =>
  JSON.stringify({ Metadata: { 'cfn-lint': { config } }, ...template }, null, 1);

describe("a template's own settings", () => {
  const database = {
    Parameters: { Public: { Type: 'String', Default: 'true' } },
    Resources: { Db: { Type: 'AWS::RDS::DBInstance', Properties: { PubliclyAccessible: { Ref: 'Public' } } } },
  };

  test.each([[{ ignore_checks: ['SEC'] }], [{ parameters: [{ Public: 'false' }] }]])(
    '%j hides a finding, unless its rule is mandatory',
    (config) => {
      const source = withSettings(config, database);
      expect(idsOf(source, { includeChecks: ['SEC'] })).not.toContain('SEC001');
      expect(idsOf(source, { includeChecks: ['SEC'], mandatoryChecks: ['SEC001'] })).toContain('SEC001');
    },
  );

  test('can turn rules on and name regions', () => {
    expect(idsOf(withSettings({ include_checks: ['SEC'] }, database))).toContain('SEC001');
    const disk = { Resources: { Disk: { Type: 'AWS::Lightsail::Disk' } } };
    expect(idsOf(withSettings({ regions: ['cn-north-1'] }, disk))).toContain('E3006');
  });

  test.each([[{ ignore_checks: 'SEC' }], [{ regions: ['mars-1'] }], [{ mandatory_checks: ['E'] }]])(
    '%j is reported and skipped',
    (config) => {
      expect(idsOf(withSettings(config, database), { includeChecks: ['SEC'] })).toEqual(
        expect.arrayContaining(['W4005', 'SEC001']),
      );
    },
  );

  test("fill in a rule's options one by one", () => {
    const Metadata = { Queue: { 'Fn::Sub': 'arn:aws:sqs:eu-west-1:111122223333:${AWS::StackName}' } };
    const source = withSettings(
      { configure_rules: { I3042: { region: true, partition: true } } },
      { Resources: { Notices: { Type: 'AWS::SNS::Topic', Metadata } } },
    );
    const { findings } = lint(source, { includeChecks: ['I3042'], configureRules: { I3042: { partition: false } } });
    expect(findings).toMatchObject([{ message: expect.stringContaining('AWS::Region') }]);
  });

  test('cannot excuse a key that comes twice', () => {
    expect(idsOf('Metadata: { cfn-lint: { config: { ignore_checks: [E, W] } } }\nA: 1\nA: 2')).toEqual([
      'E0000',
      'E0000',
    ]);
  });
});

test('no message repeats a secret, whichever rule quotes it', () => {
  const secret = `Tr0ub4dor-${'x9'.repeat(50)}`;
  const blabs = defineRule({
    id: 'E9001',
    resource: '*',
    check: (resource) => resource.select('DBName').problems((name) => `${name.shown} and ${name.text}`),
  });
  const properties = { MasterUserPassword: secret, DBName: `db-${secret}` };
  const source = JSON.stringify({ Resources: { Db: { Type: 'AWS::RDS::DBInstance', Properties: properties } } });
  const { findings, secrets } = lint(source, { rules: [blabs] });
  expect(findings.find(({ ruleId }) => ruleId === 'E9001').message).toBe("'db-****…' and db-****");
  expect(source.slice(secrets[0].start.column - 1, secrets[0].end.column - 1)).toContain(secret);
});

test.each([
  [{ Type: 'Number', MinValue: 2 }, '2', '1', 'be at least 2'],
  [{ Type: 'List<Number>' }, '1, 2', '1,b', 'be a list of numbers'],
  [{ Type: 'String', MaxLength: 2, NoEcho: true }, 'ab', 'abc', 'have at most 2 characters'],
  [{ Type: 'CommaDelimitedList', AllowedValues: ['a', 'b'] }, 'b, a', 'a,c', "be 'a' or 'b'"],
  [{ Type: 'String', AllowedPattern: '[a-z]+' }, 'abc', 'abc1', "match '[a-z]+'"],
])('E2900: %j takes %j and not %j', (parameter, good, bad, demand) => {
  const check = (P) => findingsOf(parameterValuesFit, { Parameters: { P: parameter } }, { parameters: { P } });
  expect(check(good)).toEqual([]);
  expect(check(bad)).toMatchObject([{ message: `The value given for 'P' must ${demand}.` }]);
});

test('only a whole set of parameters is faulted for what it lacks', () => {
  const source = 'Parameters: { A: { Type: String }, B: { Type: String } }';
  expect(idsOf(source, { parameters: { A: 'a' } })).not.toContain('E2900');
  expect(idsOf(source, { parameterSets: [{ A: 'a' }] })).toContain('E2900');
});

test('one call leaves nothing behind for the next', () => {
  const saying = (message) =>
    defineRule({ id: 'E9001', resource: '*', check: (resource) => [resource.problem(message)] });
  const messages = (options) =>
    lint('Resources: { A: { Type: AWS::SNS::Topic } }', options).findings.map(({ message }) => message);
  expect(messages({ rules: [saying('one')] })).toEqual(['one']);
  expect(messages({ rules: [saying('two')] })).toEqual(['two']);
  expect(messages({})).toEqual([]);
});

describe('rule options', () => {
  const queue = { Resources: { Inbox: { Type: 'AWS::SQS::Queue', Properties: { DelaySeconds: '5' } } } };
  const findingsWith = (configureRules) => lint(JSON.stringify(queue), { configureRules }).findings;

  test("take YAML's words for true and false", () => {
    expect(findingsWith({ E3012: { strict: 'yes' } })).toMatchObject([{ ruleId: 'E3012' }]);
    expect(findingsWith({ E3012: { strict: 'Off' } })).toEqual([]);
  });

  test.each([
    [{ E3012: { strict: 'ture' } }, "'strict' must be true or false, not 'ture'"],
    [{ E1002: { limit: '51,200' } }, "'limit' must be a number, not '51,200'"],
  ])('that cannot be read are reported: %j', (options, message) => {
    expect(findingsWith(options)).toMatchObject([{ ruleId: 'E0002', message: expect.stringContaining(message) }]);
  });
});

test('a built-in id may be typed in lower case', () => {
  const queue = (comment) => `Resources:\n  Queue: ${comment}\n    Type: AWS::SQS::Queue\n    Properties: { Nope: 1 }`;
  expect(idsOf(queue(''), { includeChecks: ['i'], ignoreChecks: ['e3002'] })).toEqual(['I3011', 'I3013']);
  expect(idsOf(queue('# cfn-scan: ignore e3002 -- Agreed'))).toEqual([]);
  expect(idsOf(queue('# cfn-scan: ignore e3002 -- Agreed'), { mandatoryChecks: ['e3'] })).toEqual(['E3002']);
});

describe('has no error for what deploys', () => {
  const code = 'Runtime: nodejs24.x, Handler: index.handler, CodeUri: s3://code/app.zip';
  const serverless = (properties, globals = '{}') => `
    Transform: AWS::Serverless-2016-10-31
    Globals: { Function: ${globals} }
    Resources: { It: { Type: AWS::Serverless::Function, Properties: { ${properties} } } }`;
  const topic = 'arn:aws:sns:us-east-1:111122223333:notices';

  test.each(
    Object.entries({
      'a function URL in Globals': serverless(code, '{ FunctionUrlConfig: { AuthType: AWS_IAM } }'),
      "a subscription's dead letters": serverless(
        `${code}, Events: { Notice: { Type: SNS, Properties: { Topic: '${topic}', RedrivePolicy: {} } } }`,
      ),
      'an image that opts out of a global runtime': serverless(
        'PackageType: Image, ImageUri: app, Runtime: null',
        '{ Runtime: nodejs24.x }',
      ),
      'a replica with a key of its own': `
      Resources:
        It:
          Type: AWS::RDS::DBInstance
          Properties: { DBInstanceClass: db.t3.micro, KmsKeyId: alias/replica, SourceDBInstanceIdentifier: orders }`,
    }),
  )('%s', (_, source) => {
    expect(idsOf(source, { today: new Date('2026-01-01') }).filter((id) => id.startsWith('E'))).toEqual([]);
  });
});
