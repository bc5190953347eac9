// npm run bench -- [FOLDER...] [--cfn-lint PATH]
// The folders hold real templates for the batch. Without them, the batch is made up.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CompositeEngine, type Engine, TemplateContent } from '@aws/cloudformation-validate';
import { globSync } from 'tinyglobby';
import { stringify } from 'yaml';
import type * as library from '../rules';
import { type Command, median, milliseconds, peakMegabytes, timeInTurns } from './linter/measure';
import { withConditions, withFindings, withLoopItems, withResources } from './linter/templates';

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { 'cfn-lint': { type: 'string' } },
});
const dist = join(__dirname, '../dist');
const scratch = mkdtempSync(join(tmpdir(), 'cfn-scan-bench-'));
const { lint } = require(join(dist, 'index.js')) as typeof library;
const everyRule = { includeChecks: ['I', 'SEC'] };

const toYaml = (template: object): string => stringify(template, { aliasDuplicateObjects: false, version: '1.1' });

function save(name: string, template: object): string {
  const file = join(scratch, name);
  writeFileSync(file, name.endsWith('.json') ? JSON.stringify(template, null, 2) : toYaml(template));
  return file;
}

const ours = (files: readonly string[], ...args: string[]): Command => [
  process.execPath,
  join(dist, 'cfn-scan.js'),
  'lint',
  '-f',
  'json',
  '-c',
  'I,SEC',
  ...args,
  '-t',
  ...files,
];
const peer = (files: readonly string[]): Command => [process.execPath, join(__dirname, 'linter/peer.js'), ...files];
const ratio = (slow: number, fast: number): string => `${(slow / fast).toFixed(1)}x`;

const small = save('small.yaml', withResources(5));
const large = save('large.yaml', withResources(500));
const batch =
  folders.length > 0
    ? folders.flatMap((cwd) => globSync('**/*.{json,yaml,yml,template}', { cwd, absolute: true }))
    : Array.from({ length: 400 }, (_, index) =>
        save(`batch${index}.${index % 3 ? 'yaml' : 'json'}`, withResources(5 + 5 * (index % 4))),
      );

function compareProcesses(files: readonly string[], rounds: number): object {
  const [ourTime = 0, peerTime = 0] = timeInTurns([ours(files), peer(files)], rounds);
  const cfnLint =
    flags['cfn-lint'] && timeInTurns([[flags['cfn-lint'], '-f', 'json', '-c', 'I', '-t', ...files]], 1)[0];
  return {
    'ours, ms': Math.round(ourTime),
    'peer, ms': Math.round(peerTime),
    faster: ratio(peerTime, ourTime),
    'ours, MB': Math.round(peakMegabytes(ours(files))),
    'peer, MB': Math.round(peakMegabytes(peer(files))),
    ...(cfnLint ? { 'cfn-lint, ms': Math.round(cfnLint) } : {}),
  };
}

function warmMilliseconds(work: () => unknown, rounds: number): number {
  const times = Array.from({ length: rounds * 2 }, () => milliseconds(work));
  return median(times.slice(rounds));
}

function compareWarmCalls(engine: Engine, file: string, rounds: number): object {
  const text = readFileSync(file, 'utf8');
  const ourTime = warmMilliseconds(() => lint(text, everyRule), rounds);
  const peerTime = warmMilliseconds(
    () => engine.validateTemplate(new TemplateContent(text), { detailLevel: 'STANDARD' }),
    rounds,
  );
  return { 'ours, ms': +ourTime.toFixed(2), 'peer, ms': +peerTime.toFixed(2), faster: ratio(peerTime, ourTime) };
}

function growth(make: (size: number) => object, size: number): object {
  const files = [size, size * 10].map((count) => save(`growth${count}.yaml`, make(count)));
  const [few = 0, many = 0] = files.map((file) => {
    const text = readFileSync(file, 'utf8');
    return warmMilliseconds(() => lint(text, everyRule), 25);
  });
  const [fewCold = 0, manyCold = 0] = timeInTurns(
    files.map((file) => ours([file])),
    3,
  );
  return {
    size,
    'warm, ms': +few.toFixed(1),
    'ten times the size, ms': +many.toFixed(1),
    'growth, warm': ratio(many, few),
    'growth, whole process': ratio(manyCold, fewCold),
  };
}

function timeOptions(): object {
  const formats = ['parseable', 'quiet', 'pretty', 'json', 'junit', 'sarif', 'github'];
  const variants: Record<string, Command> = {
    'one region': ours([large]),
    'all regions': ours([large], '-r', 'ALL_REGIONS'),
    ...Object.fromEntries(formats.map((format) => [`format ${format}`, ours([large], '-f', format)])),
    'a tenth of the batch': ours(batch.filter((_, index) => index % 10 === 0)),
    'the batch': ours(batch),
    'the batch without security rules': ours(batch, '-i', 'SEC'),
  };
  const times = timeInTurns(Object.values(variants), 3);
  return Object.fromEntries(Object.keys(variants).map((name, index) => [name, { ms: Math.round(times[index] ?? 0) }]));
}

function print(title: string, table: object): void {
  console.log(`\n${title}`);
  console.table(table);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
print('Whole processes, beside @aws/cloudformation-validate', {
  'one small template': compareProcesses([small], 11),
  [`${batch.length} templates`]: compareProcesses(batch, 11),
  '500 resources, YAML': compareProcesses([large], 5),
  '500 resources, JSON': compareProcesses([save('large.json', withResources(500))], 5),
  '180 conditions': compareProcesses([save('conditions.yaml', withConditions(180))], 5),
});
const engine = new CompositeEngine();
print('Warm calls', {
  '5 resources': compareWarmCalls(engine, small, 200),
  '500 resources': compareWarmCalls(engine, large, 5),
});
engine.free();
print('Growth', {
  resources: growth(withResources, 50),
  conditions: growth(withConditions, 180),
  'loop items': growth(withLoopItems, 50),
  findings: growth(withFindings, 1000),
});
print('Options, on 500 resources or the batch', timeOptions());
rmSync(scratch, { recursive: true });
