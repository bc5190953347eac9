import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

export const defaultDataFolder = '.cfn-scan';

export interface DataPaths {
  root: string;
  bucket: string;
  table: string;
  blobs: string;
  queue: string;
  /** Files that are being written. */
  partial: string;
  /** Holds the running server's URL. */
  address: string;
}

export function dataPaths(folder: string): DataPaths {
  const root = resolve(folder);
  const under = (name: string): string => join(root, name);
  return {
    root,
    bucket: under('bucket'),
    table: under('table'),
    blobs: under('blobs'),
    queue: under('queue'),
    partial: under('partial'),
    address: under('cfn-scan-serve.url'),
  };
}

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export async function unlessMissing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** The files there that we named with a UUID. `--data` may name a folder where someone keeps files of their own. */
export async function ownFilesIn(folder: string): Promise<string[]> {
  const isOurs = (name: string): boolean => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.json)?$/.test(name);
  return (await readdir(folder)).filter(isOurs).map((name) => join(folder, name));
}

/** After a crash or a full disk, the file is as it was or wholly new. */
export async function writeWhole(paths: DataPaths, path: string, content: string | Uint8Array): Promise<void> {
  const partial = join(paths.partial, randomUUID());
  try {
    await writeFile(partial, content, { flush: true });
    await mkdir(dirname(path), { recursive: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
