import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { bundle, modulesIn } from './bundle';
import { root } from './digest';
import { lazyBuiltIns } from './lazy-built-ins';

type Builder = (dist: string) => Promise<void>;

async function buildCommand(name: string, dist: string): Promise<void> {
  const folder = join(dist, 'commands');
  await bundle('cli/main.ts', join(dist, 'cfn-scan.js'), { banner: { js: '#!/usr/bin/env node' } });
  chmodSync(join(dist, 'cfn-scan.js'), 0o755);
  await bundle(`cli/commands/${name}.ts`, join(folder, `${name}.js`), {
    // The commands share the library's copy of the schema pack, one folder up.
    banner: { js: '"use strict";__dirname=require("node:path").dirname(__dirname);' },
    // Short names make the bytecode smaller, and so quicker to load.
    ...(name === 'lint' && { plugins: [lazyBuiltIns], minifyIdentifiers: true }),
  });
  for (const file of readdirSync(folder).filter((file) => file.startsWith(`${name}.`) && file.endsWith('.cache'))) {
    rmSync(join(folder, file));
  }
  if (name === 'lint') cacheLintCode(join(folder, name));
}

/** In a process of its own, since V8 refuses bytecode that was made under other flags. */
function cacheLintCode(modulePath: string): void {
  const code = buildSync({
    entryPoints: [join(__dirname, 'write-cache.ts')],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const input = code.outputFiles[0]?.text;
  execFileSync(process.execPath, ['-', modulePath], {
    input,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
}

/** The link lets the function run where it is built. A package leaves it out, and the construct supplies the pack. */
async function buildFunction(name: string, dist: string): Promise<void> {
  const folder = join(dist, 'functions', name);
  await bundle(`functions/${name}.ts`, join(folder, 'index.js'));
  rmSync(join(folder, 'pack'), { recursive: true, force: true });
  symlinkSync(join('..', '..', 'pack'), join(folder, 'pack'), 'junction');
}

function copyPack(dist: string): void {
  rmSync(join(dist, 'pack'), { recursive: true, force: true });
  cpSync(join(root, 'engine/schemas/pack'), join(dist, 'pack'), { recursive: true });
}

async function buildTypes(dist: string): Promise<void> {
  const compiler = join(root, 'node_modules/typescript/bin/tsc');
  const args = ['-p', join(__dirname, 'tsconfig.types.json'), '--outDir', join(dist, 'types')];
  execFileSync(process.execPath, [compiler, ...args], { stdio: 'inherit' });
}

const each = (
  folder: string,
  group: string,
  builder: (name: string, dist: string) => Promise<void>,
): [string, Builder][] => modulesIn(folder).map((name) => [`${group}/${name}`, (dist) => builder(name, dist)]);

const parts: [string, Builder][] = [
  ...each('cli/commands', 'cli', buildCommand),
  ...each('functions', 'functions', buildFunction),
  ['library', (dist) => bundle('rules/index.ts', join(dist, 'index.js'))],
  ['cdk', (dist) => bundle('infra/index.ts', join(dist, 'cdk.js'))],
  ['types', buildTypes],
  ['dashboard', (dist) => require('../../dashboard/build').buildDashboard(join(dist, 'dashboard'))],
];

/** Builds the named parts, or all of them. `cli` and `functions` stand for every `cli/NAME` and `functions/NAME`. */
export async function buildParts(wanted: readonly string[] = [], dist: string = join(root, 'dist')): Promise<void> {
  const isIn = (name: string, group: string): boolean => name === group || name.startsWith(`${group}/`);
  const unknown = wanted.find((group) => !parts.some(([name]) => isIn(name, group)));
  if (unknown) throw new Error(`'${unknown}' is not one of ${parts.map(([name]) => name).join(', ')}.`);
  if (wanted.length === 0) rmSync(dist, { recursive: true, force: true });
  copyPack(dist);
  for (const [name, builder] of parts) {
    if (wanted.length === 0 || wanted.some((group) => isIn(name, group))) await builder(dist);
  }
}
