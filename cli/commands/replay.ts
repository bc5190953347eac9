import { readFile, stat } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { basename } from 'node:path';
import { Option } from 'commander';
import { zipSync } from 'fflate';
import { projectFiles } from '../../engine/modules/on-disk';
import { maxPackageBytes, readPackage } from '../../engine/modules/package';
import { fragmentsFolder } from '../../engine/modules/project';
import type { Alert } from '../../pipeline/model/alert';
import type { Target } from '../../pipeline/model/target';
import {
  localStuckSeconds,
  outcomes,
  type Replay,
  type ReplayResult,
  replayPath,
} from '../../pipeline/registry/local/request';
import type { Page } from '../../pipeline/store/page';
import { megabytes } from '../../pipeline/text';
import { causeOf } from '../../rules/policy/data-file';
import { defineCommand } from '../command';
import { defaultDataFolder } from '../local/files';
import { toText } from '../output/lines';
import { print } from '../output/streams';
import { call, connectLocally } from '../remote/connection';

interface Flags extends Omit<Replay, 'typeName' | 'zip' | 'caller'> {
  type?: string;
  caller?: string;
  url?: string;
  data: string;
}

/** The zip that `cfn submit` would send. */
async function packageOf(path: string): Promise<Uint8Array> {
  if (/\.zip$/i.test(path)) return readFile(path);
  if ((await stat(path)).isFile()) return zipSync({ [`${fragmentsFolder}/${basename(path)}`]: await readFile(path) });
  const entries = (await projectFiles(path)).map(async (file) => [file.path, await file.read()]);
  return zipSync(Object.fromEntries(await Promise.all(entries)));
}

async function replay(path: string, { type, caller = userInfo().username, url, data, ...steps }: Flags): Promise<void> {
  const zip = await packageOf(path).catch((error) => {
    throw new Error(`Cannot read '${path}': ${causeOf(error)}`);
  });
  if (zip.length > maxPackageBytes) throw new Error(`The package is larger than ${megabytes(maxPackageBytes)}.`);
  const project = await readPackage(zip);
  const typeName = type ?? ('fault' in project ? undefined : project.typeName);
  if (!typeName) throw new Error('fault' in project ? project.fault : 'Name the module with --type.');

  const connection = await connectLocally({ url, data });
  const request: Replay = { typeName, caller, zip: Buffer.from(zip).toString('base64'), ...steps };
  const headers = { 'content-type': 'application/json' };
  const post = { method: 'POST', headers, body: JSON.stringify(request) };
  const { versionId, targetId, startedAt } = await call<ReplayResult>(connection, replayPath, post);
  const { target } = await call<{ target: Target }>(connection, `/targets/${targetId}`);
  const alerts = (await call<Page<Alert>>(connection, '/alerts')).items.filter(({ at }) => at > startedAt);
  await print(
    toText([
      `${typeName} ${versionId ?? `registration (${steps.outcome})`}: ${target.verdict}`,
      ...alerts.reverse().map(({ severity, title, link }) => `Alert, ${severity}: ${title} ${link}`),
      ...(steps.outcome === 'stuck' ? [`It alerts as stuck in ${localStuckSeconds} seconds.`] : []),
    ]),
  );
}

export default defineCommand('replay', (command) => {
  command
    .argument('<module>', "a module's project folder, its zip, or a fragment")
    .option('--type <name>', "the module's name (default: the one in its .rpdk-config)")
    .addOption(new Option('--outcome <outcome>', 'how the registration ends').choices(outcomes).default('complete'))
    .option('--set-default', 'then make the new version the default')
    .option('--deregister-earlier', 'then deregister the earlier versions')
    .option('--caller <name>', 'who makes the calls (default: your user name)')
    .option('--url <url>', "the local pipeline's address")
    .option('--data <folder>', "the local pipeline's data folder", defaultDataFolder)
    .action(replay);
});
