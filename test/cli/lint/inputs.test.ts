import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bin, cleanTemplate, faultyTemplate, workspacePerTest } from '../../support/cli';

const { lint, path, read, run, write } = workspacePerTest();

test('a clean template prints nothing, and a faulty one fails', () => {
  write({ 'good.yaml': cleanTemplate, 'bad.yaml': faultyTemplate });
  expect(run('lint good.yaml')).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(run('lint bad.yaml')).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^E3002 .*\nbad.yaml:5:7\n\n$/),
  });
});

test('a folder is searched for templates, broken ones included, and for nothing else', () => {
  write({
    'a/one.YAML': faultyTemplate,
    'a/.deploy/two.template': faultyTemplate,
    'a/broken.yml': `${cleanTemplate}\t- [`,
    'a/compose.yaml': 'services: {}',
    'a/package.json': { name: 'a' },
    'a/node_modules/b/three.yaml': faultyTemplate,
  });
  symlinkSync(path('a'), path('a/loop'));
  expect(lint('a')).toEqual(['a/.deploy/two.template:5 E3002', 'a/broken.yml:4 E0000', 'a/one.YAML:5 E3002']);
  expect(lint('a -b --ignore-templates a/.deploy')).toEqual(['a/one.YAML:5 E3002']);
});

test('globs recurse, a file counts once, and a name with brackets is only a name', () => {
  write({ 'a/b/c.yaml': faultyTemplate, 'a/d.yaml': faultyTemplate, '[id].yaml': faultyTemplate });
  expect(run('lint -L a/**/*.yaml a/d.yaml [id].yaml').stdout).toBe('a/b/c.yaml\na/d.yaml\n[id].yaml\n');
  expect(lint('a/**/*.yaml --ignore-templates **/c.*')).toEqual(['a/d.yaml:5 E3002']);
});

test('a path that leads to no template fails, and the others are still linted', () => {
  write({ 'bad.yaml': faultyTemplate, 'empty/notes.txt': 'hello' });
  expect(lint('bad.yaml nope.yaml bad.yaml/x empty *.json')).toEqual([
    '*.json:1 E0003',
    'bad.yaml:5 E3002',
    'bad.yaml/x:1 E0003',
    'empty:1 E0003',
    'nope.yaml:1 E0003',
  ]);
  expect(run('lint -b *.json').status).toBe(0);
});

test('a folder holds what lies under it, and not what only starts with its name', () => {
  write({ 'app/notes.txt': 'hello', 'app-old/deep/bad.yaml': faultyTemplate });
  expect(lint('app/ app-old/ --ignore-templates app')).toEqual(['app-old/deep/bad.yaml:5 E3002', 'app/:1 E0003']);
  expect(lint('app-old/deep/bad.yaml --ignore-templates ./app-old/')).toEqual([]);
});

test('--only-templates passes over the other files that a commit holds', () => {
  write({ 'bad.yaml': faultyTemplate, 'package.json': { name: 'a' } });
  expect(lint('--only-templates bad.yaml package.json')).toEqual(['bad.yaml:5 E3002']);
});

test('standard input is read when no path is given, and must not be empty', () => {
  expect(lint('', { input: faultyTemplate })).toEqual(['<stdin>:5 E3002']);
  expect(run('lint', { input: '' })).toMatchObject({ status: 1, stderr: expect.stringContaining('Name a template') });
});

test('files as Windows saves them give the same findings', () => {
  const windows = `\uFEFF${faultyTemplate.replaceAll('\n', '\r\n')}\r\n\r\n`;
  write({ 'a/8.yaml': windows, 'a/16.yaml': Buffer.from(windows, 'utf16le') });
  expect(lint('a')).toEqual(['a/16.yaml:5 E3002', 'a/8.yaml:5 E3002']);
});

test('a huge file is refused without being read', () => {
  write({ 'huge.yaml': cleanTemplate });
  truncateSync(path('huge.yaml'), 3e9);
  expect(run('lint huge.yaml').stdout).toMatch(/^E0000 .*larger than the limit/);
});

test('a large report comes whole through a pipe, and a reader may leave early', () => {
  const keys = Array.from({ length: 3000 }, (_, index) => `      Nope${index}: 1\n`);
  write({ 'bad.yaml': faultyTemplate + keys.join('') });
  expect(lint('bad.yaml')).toHaveLength(3001);
  const script = '"$0" "$1" lint -f json bad.yaml | head -1';
  const early = spawnSync('sh', ['-c', script, process.execPath, bin], { cwd: path(), encoding: 'utf8' });
  expect(early).toMatchObject({ stdout: '[\n', stderr: '' });
});

test('what a macro hides is noted beside the report', () => {
  write({ 'macro.yaml': `Transform: Mine\n${cleanTemplate}` });
  const { status, stdout, stderr } = run('lint -f json macro.yaml');
  expect({ status, stdout }).toEqual({ status: 0, stdout: '[]\n' });
  expect(stderr).toMatch(/^macro.yaml:\d+:\d+: not checked: .*Mine/);
});

test('--output-file replaces an earlier report, even with nothing', () => {
  write({ 'good.yaml': cleanTemplate, 'bad.yaml': faultyTemplate });
  expect(run('lint bad.yaml --output-file out/report.txt')).toMatchObject({ status: 2, stdout: '' });
  expect(read('out/report.txt')).toContain('E3002');
  run('lint good.yaml --output-file out/report.txt');
  expect(read('out/report.txt')).toBe('');
});

test.each(['--output-file', '--create-baseline --baseline'])('%s names the file that it cannot write', (flag) => {
  write({ 'good.yaml': cleanTemplate });
  expect(run(`lint good.yaml ${flag} good.yaml/out`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Cannot write 'good.yaml/out'"),
  });
});

test('--build-graph draws what each resource needs', () => {
  const queue = '  Queue:\n    Type: AWS::SQS::Queue\n    Properties: { QueueName: !GetAtt Topic.TopicName }\n';
  write({ 'app.yaml': cleanTemplate + queue });
  run('lint -g app.yaml');
  expect(read('app.yaml.dot')).toContain('"Queue" -> "Topic" [label=GetAtt];');
});

test('bytecode that V8 rejects is no obstacle', () => {
  write({ 'bad.yaml': faultyTemplate });
  for (const part of ['cfn-scan.js', 'commands']) cpSync(join(dirname(bin), part), path(part), { recursive: true });
  symlinkSync(join(dirname(bin), 'pack'), path('pack'));
  const [cache] = readdirSync(path('commands')).filter((name) => name.endsWith('.cache'));
  writeFileSync(path(`commands/${cache}`), 'not bytecode');
  const { status } = spawnSync(process.execPath, ['cfn-scan.js', 'lint', 'bad.yaml'], { cwd: path() });
  expect(status).toBe(2);
});

test.each(['--output-file', '--create-baseline --baseline'])('%s does not replace a template', (flag) => {
  write({ 'bad.yaml': faultyTemplate });
  expect(run(`lint bad.yaml ${flag} ./bad.yaml`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('would replace'),
  });
  expect(read('bad.yaml')).toBe(faultyTemplate);
});
