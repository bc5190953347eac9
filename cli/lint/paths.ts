import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, normalize, resolve, sep } from 'node:path';
import { configName } from '../../engine/modules/project';

export const standardInput = '-';

/** A file to lint. One that was only come across, in a folder, is linted if it proves to be a template. */
export interface Candidate {
  path: string;
  isFound?: boolean;
}

export interface Matches {
  /** Every file that the patterns name, once. */
  candidates: Candidate[];
  /** The patterns that name nothing. */
  unmatched: string[];
  /** The patterns that are folders. */
  folders: string[];
  /** The folders, among those searched, that may be a module's project. */
  projects: string[];
}

const searchedNames = ['**/*.{yaml,yml,json,template,cfn,cf,cform,txt}', `**/${configName}`];
const foreignFolders = ['node_modules', '.git', '.aws-sam', '.cfn-scan', '.terraform', 'site-packages'];

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Whether a path is a file or folder, or lies under it. */
export const isWithin = (path: string, folder: string): boolean =>
  join(resolve(path), sep).startsWith(join(resolve(folder), sep));

/** A path, made absolute, and each folder above it. */
export function withParents(path: string): string[] {
  const absolute = resolve(path);
  const parent = dirname(absolute);
  return parent === absolute ? [absolute] : [absolute, ...withParents(parent)];
}

/** A test of whether a path is one of these files and folders, or lies under one. */
export function withinAny(places: readonly string[]): (path: string) => boolean {
  const known = new Set(places.map((place) => resolve(place)));
  return (path) => known.size > 0 && withParents(path).some((each) => known.has(each));
}

async function searchFolder(folder: string): Promise<Candidate[]> {
  const { globSync } = await import('tinyglobby');
  const ignore = foreignFolders.map((name) => `**/${name}/**`);
  const files = globSync(searchedNames, { cwd: folder, dot: true, caseSensitiveMatch: false, ignore });
  // Links may lead to one file by several names. The shortest is kept.
  const paths = files.map((file) => join(folder, file)).sort((a, b) => b.length - a.length);
  const distinct = new Map(paths.map((path) => [realpathSync.native(path), path]));
  return [...distinct.values()].sort().map((path) => ({ path, isFound: true }));
}

/** The files and folders that a path or a glob names. A name that exists is never read as a glob. */
async function expand(pattern: string): Promise<string[]> {
  if (pattern === standardInput || existsSync(pattern)) return [pattern];
  const { globSync } = await import('tinyglobby');
  const matches = globSync(pattern.replaceAll(sep, '/'), {
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    expandDirectories: false,
    ignore: pattern.includes('node_modules') ? [] : ['**/node_modules/**'],
  });
  return matches.map(normalize).sort();
}

export async function findCandidates(patterns: readonly string[], ignored: readonly string[]): Promise<Matches> {
  const isExcluded = withinAny((await Promise.all(ignored.map(expand))).flat());
  const byPath = new Map<string, Candidate>();
  const unmatched: string[] = [];
  const folders: string[] = [];
  for (const pattern of patterns) {
    const paths = await expand(pattern);
    if (paths.length === 0) unmatched.push(pattern);
    for (const path of paths) {
      const isSearched = isFolder(path);
      if (isSearched && path === pattern) folders.push(pattern);
      for (const candidate of isSearched ? await searchFolder(path) : [{ path }]) {
        const key = resolve(candidate.path);
        if (!isExcluded(key) && !(candidate.isFound && byPath.has(key))) byPath.set(key, candidate);
      }
    }
  }
  const all = [...byPath.values()];
  const marksProject = ({ path, isFound }: Candidate): boolean => isFound === true && basename(path) === configName;
  const projects = all.filter(marksProject).map(({ path }) => dirname(path));
  return { candidates: all.filter((candidate) => !marksProject(candidate)), unmatched, folders, projects };
}
