import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { faultyTemplate } from '../support/cli';
import { eventually } from '../support/eventually';

jest.setTimeout(600_000);

const root = join(__dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'cfn-scan-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: process.env, encoding: 'utf8', stdio: 'pipe' });
const install = (cwd, ...specs) => run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);
const pinned = (name) =>
  `${name}@${JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'), 'utf8')).version}`;

function tarball() {
  run(root, 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** A repository of the working tree as it stands, committed or not. */
function gitUrl() {
  const repository = join(scratch, 'repository');
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  run(scratch, 'git', 'init', repository);
  run(repository, 'git', '--work-tree', root, 'add', '--all');
  run(repository, 'git', ...identity, 'commit', '--quiet', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

describe.each([
  ['tarball', tarball],
  ['git', gitUrl],
])('installed in an empty folder from %s', (name, source) => {
  const app = join(scratch, name);
  const bin = join(app, 'node_modules/.bin/cfn-scan');
  const write = (file, text) => writeFileSync(join(app, file), text);
  const typeCheck = (file) => {
    const options = '--noEmit --strict --module nodenext --types node --typeRoots'.split(' ');
    const compiler = join(root, 'node_modules/.bin/tsc');
    return spawnSync(compiler, [...options, join(root, 'node_modules/@types'), file], { cwd: app, encoding: 'utf8' })
      .stdout;
  };
  let broughtCdk: boolean;

  beforeAll(() => {
    mkdirSync(app);
    write('package.json', '{}');
    write('t.yaml', faultyTemplate);
    cpSync(join(root, 'examples/team-rules'), join(app, 'rules'), { recursive: true });
    install(app, source());
    broughtCdk = existsSync(join(app, 'node_modules/aws-cdk-lib'));
  });

  test('it does not bring aws-cdk-lib', () => expect(broughtCdk).toBe(false));

  test("lint works, with a team's rules too", () => {
    const input = `${faultyTemplate}  Queue:\n    Type: AWS::SQS::Queue\n`;
    const { status, stdout } = spawnSync(bin, ['lint', '-a', 'rules'], { cwd: app, input, encoding: 'utf8' });
    expect({ status, stdout }).toEqual({ status: 2, stdout: expect.stringMatching(/^E3002 .*^ACME001 /ms) });
  });

  test('lint() can be imported, and has types', () => {
    write(
      'use.mjs',
      `import { lint } from 'cfn-scan'; console.log(lint(${JSON.stringify(faultyTemplate)}).findings[0].ruleId);`,
    );
    expect(run(app, process.execPath, 'use.mjs')).toBe('E3002\n');
    write('use.mts', "import { lint } from 'cfn-scan'; export const id: number = lint('').findings[0].ruleId;");
    expect(typeCheck('use.mts')).toMatch(/^use.mts.*Type 'string' is not assignable to type 'number'.\n$/);
    expect(typeCheck('rules/owner-tag.ts')).toBe('');
  });

  test('serve scans the examples and shows its dashboard', async () => {
    const server = spawn(bin, ['serve', '--port', '0', '--examples'], {
      cwd: app,
      env: process.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(server, 'exit');
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
    });
    try {
      await eventually(() => expect(output).toMatch(/Dashboard: \S+\n/));
      const [, url] = /Dashboard: (\S+)/.exec(output);
      const get = (path) => fetch(new URL(path, url));
      await eventually(async () => expect((await (await get('/api/findings')).json()).items).not.toEqual([]));
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await get('/')).text());
      expect((await get(script)).headers.get('content-type')).toContain('javascript');
    } finally {
      server.kill();
      await ended;
    }
  });

  test('a new CDK app synthesizes the construct, with types', () => {
    install(app, pinned('aws-cdk-lib'), pinned('constructs'));
    const code = `import { App, Stack } from 'aws-cdk-lib';
      import { CfnScan } from 'cfn-scan/cdk';
      const app = new App({ outdir: 'out' });
      new CfnScan(new Stack(app, 'Scanner'), 'Scan', { rules: ['rules'] });
      app.synth();`;
    write('app.mjs', code);
    write('app.mts', code);
    run(app, process.execPath, 'app.mjs');
    const { Resources } = JSON.parse(readFileSync(join(app, 'out/Scanner.template.json'), 'utf8'));
    expect(Object.values(Resources).map(({ Type }) => Type)).toContain('AWS::Lambda::Function');
    expect(typeCheck('app.mts')).toBe('');

    const assets = readdirSync(join(app, 'out')).map((name) => join(app, 'out', name));
    const functions = assets.filter((asset) => existsSync(join(asset, 'index.js')));
    const packs = functions.map(
      (asset) => lstatSync(join(asset, 'pack')).isDirectory() && readdirSync(join(asset, 'pack')),
    );
    expect(packs.length).toBeGreaterThan(0);
    expect(packs).toEqual(functions.map(() => expect.arrayContaining(['resources.jsonl', 'facts.jsonl'])));
  });
});
