import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { exitCodeOf } from '../../cli/output/exit-code';
import { CfnScan, CfnScanMemberStack } from '../../infra';
import { memberTemplate } from '../../infra/accounts/member-stack';
import { functionCode } from '../../infra/shared/function-code';
import { scratchFolder } from '../../infra/shared/scratch-folder';
import { registrySettingNames } from '../../pipeline/registry/settings';
import { lint } from '../../rules/lint';
import { deniedCalls } from '../support/deployment/permissions';
import { appWith, synthesize } from '../support/deployment/synthesize';
import { functionOf, resolve, resourcesOf } from '../support/deployment/template';

const everything = {
  alertEmails: ['platform@example.com'],
  dashboardEditors: ['sam@example.com'],
  packageBuckets: ['module-packages'],
  chatFormat: true,
  securityHub: true,
  existingBuckets: [
    {
      name: 'team-templates',
      prefixes: ['cfn/'],
      keyArn: 'arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab',
    },
  ],
  regions: ['eu-west-1', 'us-east-1'],
  accounts: ['012345678901'],
  organizationId: 'o-abcdefghij',
  memberUnits: ['r-abcd'],
  hook: 'block',
  hookExemptStacks: ['CDKToolkit'],
};

const [plain, full, member] = [synthesize(), synthesize(everything), memberTemplate()];
const all = (template, type) => resourcesOf(template, type).map(([, properties]) => properties);
const statementsOf = (template) =>
  all(template, 'AWS::IAM::Policy').flatMap(({ PolicyDocument }) => PolicyDocument.Statement);

function nagViolations(app) {
  // cdk-nag reads a deprecated property of bus policies.
  process.env.JSII_DEPRECATED = 'quiet';
  const { violations } = new AwsSolutionsChecks(app).validateScope(app);
  return violations.flatMap(({ ruleName, violatingResources }) =>
    violatingResources.map(({ constructPath }) => `${ruleName} ${constructPath}`),
  );
}

test("the stacks pass cdk-nag's AWS Solutions pack", () => {
  const { app } = appWith(everything);
  new CfnScanMemberStack(app, 'Member');
  app.synth();
  expect(nagViolations(app)).toEqual([]);
});

test.each([
  ['default', plain],
  ['full', full],
  ['member', member],
])('the %s stack passes lint with the security rules', (_name, template) => {
  const { findings } = lint(JSON.stringify(template, undefined, 1), { includeChecks: ['SEC'] });
  const failing = findings.filter((finding) => exitCodeOf([finding], {}) !== 0);
  expect(failing.map(({ ruleId, logicalId, message }) => `${ruleId} ${logicalId}: ${message}`)).toEqual([]);
});

test('data outlives the stack, and logs expire', () => {
  const stores = Object.values(full.Resources).filter(
    ({ Type }) => Type === 'AWS::S3::Bucket' || Type === 'AWS::DynamoDB::Table',
  );
  expect(new Set(stores.map(({ DeletionPolicy }) => DeletionPolicy))).toEqual(new Set(['Retain']));
  expect(new Set(all(full, 'AWS::Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays))).toEqual(
    new Set([90]),
  );
});

test('no role is allowed a wildcard action, and only listings are allowed on any resource', () => {
  const statements = [...statementsOf(full), ...statementsOf(member)];
  expect(statements.flatMap(({ Action }) => Action).filter((action) => action.includes('*'))).toEqual([]);
  const unscoped = statements.filter(({ Resource }) => Resource === '*').flatMap(({ Action }) => Action);
  expect(unscoped.filter((action) => !/:(List|Describe)/.test(action))).toEqual([]);
});

test('the check of calls against roles tells allowed from denied', () => {
  const call = (action, resource) => ({ action, resources: [resource], assumedRole: false });
  const calls = [
    call('s3:GetObject', 'arn:aws:s3:::team-templates/cfn/a.yaml'),
    call('s3:GetObject', 'arn:aws:s3:::team-templates/private/a.yaml'),
    call('s3:PutObject', 'arn:aws:s3:::team-templates/cfn/a.yaml'),
    call('dynamodb:Query', 'arn:aws:dynamodb:*:*:table/findings/index/ranked'),
    call('dynamodb:Scan', 'arn:aws:dynamodb:*:*:table/findings'),
    call('dynamodb:Query', 'arn:aws:dynamodb:*:*:table/other'),
  ];
  expect(deniedCalls(full, 'scan', { CFN_SCAN_TABLE: 'findings' }, calls)).toEqual([
    's3:GetObject on arn:aws:s3:::team-templates/private/a.yaml',
    's3:PutObject on arn:aws:s3:::team-templates/cfn/a.yaml',
    'dynamodb:Scan on arn:aws:dynamodb:*:*:table/findings',
    'dynamodb:Query on arn:aws:dynamodb:*:*:table/other',
  ]);
});

test("every queue has dead letters, and each alarm's runbook entry exists", () => {
  const queues = all(full, 'AWS::SQS::Queue');
  expect(queues.filter(({ RedrivePolicy }) => RedrivePolicy)).toHaveLength(queues.length / 2);
  const headings = readFileSync(join(__dirname, '../../docs/operations.md'), 'utf8').match(/^#+ .*/gm);
  const anchors = headings.map((heading) => heading.replace(/^#+ /, '').toLowerCase().replaceAll(' ', '-'));
  const alarms = all(full, 'AWS::CloudWatch::Alarm');
  expect(alarms.length).toBeGreaterThanOrEqual(queues.length);
  for (const { AlarmDescription } of alarms) expect(anchors).toContain(AlarmDescription.split('#')[1]);
});

test('the central bus accepts only the named accounts and the organization', () => {
  expect(all(plain, 'AWS::Events::EventBus')).toEqual([]);
  expect(all(full, 'AWS::Events::EventBusPolicy').map(({ Statement }) => Statement.Condition)).toEqual([
    { StringEquals: { 'aws:PrincipalAccount': ['012345678901'] } },
    { StringEquals: { 'aws:PrincipalOrgID': 'o-abcdefghij' } },
  ]);
});

test('the member stack is read-only, and is what the StackSet rolls out', () => {
  const actions = statementsOf(member).flatMap(({ Action }) => Action);
  expect(actions.filter((action) => !/:(List|Describe|Get|Decrypt)/.test(action))).toEqual(['events:PutEvents']);
  expect(Object.keys(member.Parameters)).toEqual(['EventBusArn']);
  const [stackSet] = all(full, 'AWS::CloudFormation::StackSet');
  expect(JSON.parse(stackSet.TemplateBody)).toEqual(member);
  expect(stackSet.StackInstancesGroup).toMatchObject([{ Regions: everything.regions }]);
});

test("the Hook is off by default, warns unless told to block, and is never asked about deletions or the scanner's stack", () => {
  const hooksOf = (template) => all(template, 'AWS::CloudFormation::LambdaHook');
  expect(hooksOf(plain)).toEqual([]);
  expect(hooksOf(synthesize({ hook: true }))).toMatchObject([{ FailureMode: 'WARN' }]);
  expect(hooksOf(full)).toMatchObject([
    {
      FailureMode: 'FAIL',
      TargetFilters: { Actions: ['CREATE', 'UPDATE'] },
      StackFilters: { StackNames: { Exclude: ['CfnScan', 'CDKToolkit'] } },
    },
  ]);
});

test.each([
  ['us-east-1', 'us-east-1'],
  ['eu-west-1', 'eu-west-1'],
  ['ap-south-1', 'eu-west-1'],
])('deployed in %s, it checks uploads against the registry of %s', (region, home) => {
  const refs = { 'AWS::AccountId': '111122223333', 'AWS::Region': region };
  const settings = resolve(full, refs, functionOf(full, 'scan').Environment.Variables);
  expect(settings[registrySettingNames.home]).toBe(`111122223333/${home}`);
});

test("a function's staged code holds the schema pack as real files, under the same hash each time", () => {
  const stage = () => {
    const app = new App({ outdir: scratchFolder(), autoSynth: false, builtinCloudFormationValidation: false });
    functionCode('scan').bind(new Stack(app, 'Code'));
    const [name] = readdirSync(app.outdir).filter((entry) => entry.startsWith('asset.'));
    const entries = readdirSync(join(app.outdir, name), { recursive: true, withFileTypes: true });
    return { name, files: entries.filter((entry) => entry.isFile()).map((entry) => entry.name) };
  };
  const first = stage();
  expect(first.files).toEqual(expect.arrayContaining(['index.js', 'resources.jsonl']));
  expect(stage()).toEqual(first);
});

test('the largest settings fit in 4 KB of environment', () => {
  const accounts = Array.from({ length: 100 }, (_, index) => String(index).padStart(12, '1'));
  const regions = Array.from({ length: 36 }, (_, index) => `ap-southeast-${index + 1}`);
  const { Variables } = functionOf(synthesize({ ...everything, accounts, regions }), 'accounts').Environment;
  // A queue's URL, the longest of the values that are known only at deployment, has up to 136 characters.
  const sizes = Object.entries(Variables).map(
    ([name, value]) => name.length + (typeof value === 'string' ? value.length : 136),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(4096);
});

describe('mistakes fail the synthesis with the key', () => {
  const construct = (props) => () => new CfnScan(new Stack(new App({ outdir: scratchFolder() })), 'Scanner', props);

  test.each([
    [{ policy: { ignore_check: ['W'] } }, /'ignore_check' is not a setting\. Did you mean 'ignore_checks'/],
    [{ policy: { severities: { E3002: 'hihg' } } }, /severities\.E3002/],
    [{ policy: 'no-such-policy.yaml' }, /no-such-policy\.yaml/],
    [{ rules: ['no-such-rules.ts'] }, /no-such-rules\.ts/],
    [{ alertEmail: ['a@example.com'] }, /Did you mean 'alertEmails'/],
    [{ accounts: ['12345'] }, /'accounts\.0': "12345" is not an account id/],
    [{ regions: ['Ireland'] }, /'regions\.0'/],
    [{ hook: 'fail' }, /'hook': must be warn, block or false/],
    [{ logRetentionDays: 45 }, /'logRetentionDays': must be one of/],
    [{ memberUnits: ['r-abcd'] }, /'memberUnits': needs organizationId/],
  ])('%j', (props, message) => {
    expect(construct(props)).toThrow(message);
  });

  test('in a policy file', () => {
    const file = join(scratchFolder(), 'policy.yaml');
    writeFileSync(file, 'fail_on: [hihg]\n');
    expect(construct({ policy: file })).toThrow(/policy\.yaml: 'fail_on'/);
  });
});
