import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { workspacePerTest } from '../support/cli';
import { eventually } from '../support/eventually';
import { serversPerTest } from './local/server';

const serve = serversPerTest();
const work = workspacePerTest();

const type = '--type Acme::Storage::Bucket::MODULE';

beforeEach(() => cpSync(join(__dirname, '../../examples/modules'), work.path(), { recursive: true }));

test('the documented story runs against the local pipeline', async () => {
  const server = await serve(work.path());
  expect(work.run('replay storage-bucket').stdout).toBe('Acme::Storage::Bucket::MODULE 00000001: passing\n');
  expect(work.run('upload --wait reports.yaml').status).toBe(0);

  const takeover = work.run(`replay emptied.yaml ${type} --set-default --deregister-earlier`);
  expect(takeover.stdout).toMatch(/critical: Breaking default.*critical: Possible takeover/s);
  expect(work.run(`replay misspelt.yaml ${type} --outcome stuck`).stdout).toContain('Alert, error: Failing');
  await eventually(() => expect(server.output).toMatch(/Stuck registration.*likely cause is E8005/s));
  expect(server.output).toContain('Failing: reports.yaml');
});

test('what cannot be replayed is refused with the cause', async () => {
  const refusal = (args: string) => {
    const { status, stderr } = work.run(`replay ${args}`);
    return `${status} ${stderr}`;
  };
  expect(refusal('storage-bucket')).toMatch(/^1 .*No pipeline is running .* 'cfn-scan serve'\.$/m);
  await serve(work.path());
  expect(refusal('absent')).toMatch(/^1 .*Cannot read 'absent'/);
  expect(refusal('emptied.yaml')).toMatch(/^1 .*--type/);
  expect(refusal('emptied.yaml --type Bucket')).toMatch(/^1 .*has the form/);
  expect(refusal('storage-bucket --outcome failed --set-default')).toMatch(/^1 .*completes/);
});
