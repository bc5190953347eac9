import { execFile } from 'node:child_process';
import { builtPath } from '../../cli/built-path';
import { progressBar } from '../../cli/sweep/progress';
import { FakeCloudFormation, FakeError } from '../support/fake-cloudformation';
import { brokenTemplate, soundTemplate, stagedTemplate } from '../support/stack-templates';

let aws: FakeCloudFormation;
beforeEach(async () => {
  aws = await new FakeCloudFormation().start();
});
afterEach(() => aws.stop());

function sweep(args = [], environment = {}) {
  const env = { ...process.env, ...aws.environment, ...environment };
  return new Promise((resolve) => {
    execFile(process.execPath, [builtPath('cfn-scan.js'), 'sweep', ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function errorsOf(args = []) {
  const { stdout } = await sweep(['-f', 'json', '-i', 'W', 'SEC', ...args]);
  return JSON.parse(stdout).map(
    ({ Filename, Rule, Location }) => `${Filename}:${Location.Start.LineNumber} ${Rule.Id}`,
  );
}

const refuse = (code, when = () => true) => {
  aws.beforeAnswer = (call) => {
    if (when(call)) throw new FakeError(code, `${code} by the fake`);
  };
};

test('reports the stacks and stack sets of every page and region, with their real values', async () => {
  aws.pageSize = 2;
  for (const name of ['a', 'b', 'c']) aws.put({ name, template: soundTemplate });
  aws.put({ name: 'prod', template: stagedTemplate, parameters: { Stage: 'prod' } });
  aws.put({ name: 'dev', template: stagedTemplate, parameters: { Stage: 'dev' } });
  aws.put({ name: 'baseline', template: brokenTemplate, isStackSet: true, region: 'eu-west-1' });
  aws.put({ name: 'elsewhere', template: brokenTemplate, region: 'eu-north-1' });

  expect(await errorsOf(['-r', 'us-east-1', 'eu-west-1'])).toEqual([
    'eu-west-1/stackset/baseline:5 E3002',
    'us-east-1/stack/prod:11 E3012',
  ]);
});

test("a masked NoEcho value is unknown, an SSM parameter has its resolved value, and GetTemplate's ? is no error", async () => {
  const withParameter = (declaration) =>
    `Parameters:\n  Delay: ${declaration}\n${soundTemplate.replace('5', '!Ref Delay')}`;
  aws.put({ name: 'masked', template: withParameter('{Type: Number, NoEcho: true}'), parameters: { Delay: '****' } });
  const fromSsm = withParameter("{Type: 'AWS::SSM::Parameter::Value<String>'}");
  aws.put({ name: 'ssm', template: fromSsm, parameters: { Delay: { value: '/delay', resolved: '5' } } });
  const accents = `Parameters:\n  City: {Type: String, Default: Zürich, AllowedPattern: '^[a-zA-Z\\u00fc]+$'}\n${soundTemplate}`;
  aws.put({ name: 'accents', template: accents, parameters: { City: 'Z?rich' } });

  expect(await errorsOf()).toEqual([]);
});

test("reads the processed template only where a macro hides the author's", async () => {
  aws.put({ name: 'macro', template: `Transform: Expand\n${soundTemplate}`, processed: brokenTemplate });
  aws.put({ name: 'plain', template: `# Transform\n${brokenTemplate}`, processed: soundTemplate });

  expect(await errorsOf()).toEqual(['us-east-1/stack/macro:5 E3002', 'us-east-1/stack/plain:6 E3002']);
  expect(aws.counts.GetTemplate).toBe(3);
});

test('exits as lint does, and says what it skipped', async () => {
  expect(await sweep()).toMatchObject({ code: 0, stderr: 'cfn-scan: There are no stacks in us-east-1.\n' });
  aws.put({ name: 'updating', template: brokenTemplate, status: 'UPDATE_IN_PROGRESS' });
  expect(await sweep()).toMatchObject({ code: 0, stderr: expect.stringContaining('Skipped us-east-1/stack/updating') });
  aws.put({ name: 'broken', template: brokenTemplate });
  expect(await sweep()).toMatchObject({ code: 2, stdout: expect.stringContaining('us-east-1/stack/broken:5:7') });
});

test('backs off when throttled, and reads few stacks at a time', async () => {
  for (let index = 0; index < 12; index++) aws.put({ name: `stack-${index}`, template: brokenTemplate });
  let calls = 0;
  aws.beforeAnswer = async () => {
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (++calls % 7 === 0) throw new FakeError('Throttling', 'Rate exceeded');
  };

  expect(await errorsOf(['--concurrency', '2'])).toHaveLength(12);
  // Two templates and the listing.
  expect(aws.peakConcurrency).toBeLessThanOrEqual(3);
});

test('a region or a stack that cannot be read stops nothing else, and the run does not pass', async () => {
  aws.put({ name: 'sound', template: soundTemplate });
  aws.put({ name: 'secret', template: soundTemplate });
  refuse('AccessDenied', ({ region, subject }) => region === 'eu-west-1' || subject?.includes('secret'));

  const { code, stdout, stderr } = await sweep(['-r', 'us-east-1', 'eu-west-1', '-f', 'json', '-i', 'SEC']);
  expect({ code, findings: JSON.parse(stdout) }).toEqual({ code: 1, findings: [] });
  expect(stderr).toContain('Could not read eu-west-1: AccessDenied');
  expect(stderr).toContain('Could not read us-east-1/stack/secret: AccessDenied');
});

test.each([
  ['missing credentials', undefined, { AWS_ACCESS_KEY_ID: '', AWS_SECRET_ACCESS_KEY: '' }, /No AWS credentials/],
  ['expired credentials', 'ExpiredToken', {}, /credentials have expired/],
  ['unknown credentials', 'InvalidClientTokenId', {}, /credentials are not valid/],
  ['no region', undefined, { AWS_REGION: '' }, /No region is set/],
])('%s: one line', async (_name, errorCode, environment, message) => {
  if (errorCode) refuse(errorCode);
  const { code, stdout, stderr } = await sweep([], environment);
  expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringMatching(message)],
  });
});

test.each(['*', 'eu-west-1.'])('the region %s is refused, not replaced by the default one', async (region) => {
  expect(await sweep(['-r', region])).toMatchObject({ code: 32, stderr: expect.stringContaining('is not a region') });
});

test('the progress bar is drawn only on a terminal', () => {
  const drawn = (isTTY) => {
    const chunks = [];
    progressBar({ isTTY, write: (chunk) => chunks.push(chunk) }).show(1, 3);
    return chunks.join('');
  };
  expect(drawn(true)).toContain(`${'█'.repeat(10)}${'░'.repeat(20)} 1/3 stacks`);
  expect(drawn(false)).toBe('');
});
