import { faultyTemplate, workspacePerTest } from '../../support/cli';

const { lint, run, write } = workspacePerTest();

/** W2001 on line 7. */
const twoFaults = `${faultyTemplate}Parameters:\n  Unused: { Type: String, Default: a }\n`;
const [error, warning] = ['t.yaml:5 E3002', 't.yaml:7 W2001'];
const withSettings = (settings) => `${twoFaults}Metadata: { cfn-lint: { config: ${JSON.stringify(settings)} } }\n`;

test.each([
  ['t.yaml', 6],
  ['t.yaml -i E3', 4],
  ['-i e3002,W t.yaml', 0],
  ['--ignore-check=W --region eu-west-1 -- t.yaml', 2],
  ['t.yaml -i E W -m E3002', 2],
  ['t.yaml --non-zero-exit-code error', 2],
  ['t.yaml --fail-on none', 0],
  ['t.yaml --fail-on error,warning', 6],
  ['t.yaml --fail-on warning --non-zero-exit-code error', 2],
  ['t.yaml -e -D -x E3012:strict=false -r ALL_REGIONS', 6],
  ['t.yaml -r us-eats-1', 32],
  ['t.yaml -f xml', 1],
  ['t.yaml -x strict', 1],
  ['t.yaml --config-file nope', 1],
  ['t.yaml --deployment-files d.yaml', 1],
  ['-u', 0],
])('lint %s exits with %i', (args, status) => {
  write({ 't.yaml': twoFaults });
  expect(run(`lint ${args}`).status).toBe(status);
});

test("the working folder's config overlays the home folder's, and --config-file replaces both", () => {
  write({
    't.yaml': twoFaults,
    '../home/.cfnlintrc': 'templates: [t.yaml]\nignore_checks: [E]',
    '.cfnlintrc.yml': Buffer.from('\uFEFFignore_checks:\r\n  - W\r\n', 'utf16le'),
    'other.yaml': '# Nothing yet\n',
  });
  expect(lint('')).toEqual([error]);
  expect(lint('t.yaml --config-file other.yaml')).toEqual([error, warning]);
});

test('flags beat the template, which beats the config file, unless they are merged', () => {
  write({ 't.yaml': withSettings({ ignore_checks: ['W2001'] }), '.cfnlintrc': 'ignore_checks: [E3002]' });
  expect(lint('t.yaml')).toEqual([error]);
  expect(lint('t.yaml -i I')).toEqual([error, warning]);
  expect(lint('t.yaml -i I --merge-configs')).toEqual([]);
});

test('a mistake in the config names the file, the key and the mend', () => {
  write({ 't.yaml': twoFaults, '.cfnlintrc': 'ignore_check: [W]' });
  expect(run('lint t.yaml')).toMatchObject({
    status: 1,
    stderr: "cfn-scan: .cfnlintrc: 'ignore_check' is not a setting. Did you mean 'ignore_checks'?\n",
  });
});

test('a prefix that includes no rule is pointed out', () => {
  write({ 't.yaml': twoFaults });
  expect(run('lint t.yaml -c SECC').stderr).toContain(
    "'SECC' in 'include_checks' matches no rule. Did you mean 'SEC'?",
  );
});

test('a severity from the policy decides the level and the exit code', () => {
  write({ 't.yaml': twoFaults, '.cfnlintrc': 'severities: { E: low, W: info, W2001: medium }' });
  expect(run('lint t.yaml').status).toBe(0);
  expect(run('lint t.yaml --fail-on medium').status).toBe(4);
});

test('the region comes from the environment when nothing names one', () => {
  write({ 't.yaml': 'Resources:\n  Bucket:\n    Type: AWS::Lightsail::Disk\n' });
  const env = { AWS_REGION: 'cn-north-1' };
  expect(lint('t.yaml', { env })).toContain('t.yaml:3 E3006');
  expect(lint('t.yaml -r us-east-1', { env })).not.toContain('t.yaml:3 E3006');
});

test('rules lists the catalogue and explains a rule by its id or an alias', () => {
  const catalogue = JSON.parse(run('rules -f json').stdout);
  expect(catalogue.map(({ id }) => id)).toEqual(expect.arrayContaining(['E0003', 'E0100', 'E3049', 'SEC001']));
  expect(run('rules ckv_aws_17').stdout).toMatch(/^SEC001 \(high\): .*Reported:.*Passes:/s);
  expect(run('rules SEC01x')).toMatchObject({ status: 1, stderr: expect.stringContaining('Did you mean') });
  expect(run('lint -l').stdout).toContain('\nE3049: ');
});
