import { existsSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { decode } from '../syntax/decode';
import type { TemplateContext } from '../template/context';
import {
  configName,
  fragmentsFolder,
  hasFragmentName,
  type ModuleProject,
  type ProjectFault,
  type ProjectFile,
  readConfig,
  readProject,
  schemaName,
} from './project';
import { isModuleType } from './use';

/** Its `file` is a path to show: the fragment's, or with a fault the project's. */
export type ModuleOnDisk = ModuleProject | (ProjectFault & { file: string });

const isZipName = (path: string): boolean => /\.zip$/i.test(path);

function isProject(folder: string): boolean {
  const config = join(folder, configName);
  return existsSync(config) && readConfig(readFileSync(config)) !== undefined;
}

/** The project that a file is a fragment of. */
function projectAround(path: string): string | undefined {
  if (!hasFragmentName(basename(path)) || !resolve(path).includes(fragmentsFolder)) return undefined;
  for (let up = join(path, '..'); resolve(up) !== resolve(up, '..'); up = join(up, '..')) {
    if (basename(resolve(up)) === fragmentsFolder && isProject(join(up, '..'))) return join(up, '..');
  }
  return undefined;
}

async function find(patterns: string[], folder: string): Promise<string[]> {
  const { globSync } = await import('tinyglobby');
  return globSync(patterns, { cwd: folder, dot: true, ignore: ['**/node_modules/**', '**/.git/**'] }).sort();
}

/** The files that `cfn submit` would pack. */
export async function projectFiles(folder: string): Promise<ProjectFile[]> {
  const paths = await find([configName, schemaName, `${fragmentsFolder}/**`], folder);
  return paths.map((path) => ({
    path,
    size: statSync(join(folder, path)).size,
    read: () => readFile(join(folder, path)),
  }));
}

async function readZip(path: string, isKnown: boolean): Promise<ModuleProject | ProjectFault | undefined> {
  const { isModulePackage, maxPackageBytes, readPackage } = await import('./package');
  if (statSync(path).size > maxPackageBytes) {
    return isKnown ? { fault: `The package is larger than the limit of ${maxPackageBytes} bytes.` } : undefined;
  }
  const bytes = await readFile(path);
  return isKnown || (await isModulePackage(bytes)) ? readPackage(bytes) : undefined;
}

function placed(root: string, project: ModuleProject | ProjectFault): ModuleOnDisk {
  return { ...project, file: 'fault' in project ? root : join(root, project.file) };
}

/**
 * The module that a path leads to: a project folder, a fragment in one, or a package. With `isKnown`, a zip or a folder
 * with `fragments/` needs no `.rpdk-config`.
 */
export async function moduleAt(path: string, isKnown = false): Promise<ModuleOnDisk | undefined> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && isZipName(path)) {
    const project = await readZip(path, isKnown);
    return project && placed(path, project);
  }
  const isRoot = stats?.isDirectory() && (isProject(path) || (isKnown && existsSync(join(path, fragmentsFolder))));
  const folder = isRoot ? path : stats?.isFile() && projectAround(path);
  return folder ? placed(folder, await readProject(await projectFiles(folder))) : undefined;
}

/** A lone fragment says its type in its name, as `Acme-Storage-Bucket-MODULE.yaml` does. */
function loneFragment(file: string): ModuleProject | undefined {
  const typeName = basename(file, extname(file)).replaceAll('-', '::');
  return isModuleType(typeName) ? { typeName, file, source: decode(readFileSync(file)), setting: {} } : undefined;
}

/** Finds the projects, packages and lone fragments in a folder, at any depth. Throws, naming the cause, on a bad one. */
export async function modulesIn(folder: string): Promise<NonNullable<TemplateContext['findModule']>> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder of modules at '${folder}'.`);
  }
  const under = async (pattern: string): Promise<string[]> =>
    (await find([pattern], folder)).map((path) => join(folder, path));
  const projects = (await under(`**/${configName}`)).map((config) => dirname(config));
  // `cfn submit --dry-run` leaves a package in the project that it is built from.
  const packages = (await under('**/*.zip')).filter((path) => !projects.includes(dirname(path)));
  const fragments = (await under('**/*-MODULE.{json,yaml,yml,template}')).filter((path) => !projectAround(path));
  const found = await Promise.all([...projects, ...packages].map((path) => moduleAt(path)));

  const byType = new Map<string, ModuleProject>();
  for (const module of [...found, ...fragments.map(loneFragment)]) {
    if (module && 'fault' in module) throw new Error(`${module.file}: ${module.fault}`);
    if (!module?.typeName) continue;
    const rival = byType.get(module.typeName);
    if (rival) throw new Error(`Both '${rival.file}' and '${module.file}' are ${module.typeName}. Keep one.`);
    byType.set(module.typeName, module);
  }
  return (typeName) => byType.get(typeName);
}
