import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { defaultStackName } from '../../pipeline/settings';
import { dataPaths, defaultDataFolder, unlessMissing } from '../local/files';
import type { DeploymentFlags } from './deployment';

export interface Connection {
  /** For messages, such as `the local pipeline at http://…`. */
  name: string;
  fetch(path: string, request?: RequestInit): Promise<Response>;
}

export interface ConnectionFlags extends DeploymentFlags {
  url?: string;
  data?: string;
}

export const addDeploymentOptions = (command: Command): Command =>
  command
    .option('--stack <name>', `the deployed pipeline's stack (default: "${defaultStackName}")`)
    .option('--region <region>', "the stack's region (default: the one in your AWS settings)");

export const addConnectionOptions = (command: Command): Command =>
  addDeploymentOptions(command)
    .addOption(new Option('--url <url>', "a local pipeline's address").conflicts(['stack', 'region', 'data']))
    .addOption(
      new Option(
        '--data <folder>',
        `a local pipeline's data folder (default: "${defaultDataFolder}", if it exists)`,
      ).conflicts(['stack', 'region']),
    );

function connectToUrl(url: string): Connection {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error(`'${url}' is not an address such as http://127.0.0.1:4680.`);
  }
  return {
    name: `the local pipeline at ${url}`,
    fetch: (path, request) =>
      fetch(new URL(path, url), request).catch((cause) => {
        throw new Error(`No pipeline answers at ${url}. Start it with 'cfn-scan serve'.`, { cause });
      }),
  };
}

/** `otherwise` is what else the command can do when no pipeline is running. */
export async function connectLocally({ url, data }: ConnectionFlags, otherwise = ''): Promise<Connection> {
  if (url) return connectToUrl(url);
  const paths = dataPaths(data ?? defaultDataFolder);
  const address = await unlessMissing(readFile(paths.address, 'utf8'));
  if (address) return connectToUrl(address);
  throw new Error(`No pipeline is running on ${paths.root}. Start it with 'cfn-scan serve'${otherwise}.`);
}

/** A local pipeline that is not running is an error: files meant for it must not go to AWS in its place. */
export async function connect({ url, data, stack, region }: ConnectionFlags): Promise<Connection> {
  const isLocal = url || data || (!stack && !region && existsSync(dataPaths(defaultDataFolder).table));
  if (isLocal) return connectLocally({ url, data }, ', or name a deployed one with --stack');
  return (await import('./deployment')).connectToDeployment({ stack, region });
}

/** Calls the API, and throws what it says is wrong. */
export async function call<Answer>(connection: Connection, path: string, request?: RequestInit): Promise<Answer> {
  const response = await connection.fetch(`/api${path}`, request);
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new Error(answer?.message ?? `No cfn-scan API answered: ${connection.name} gave status ${response.status}.`);
}
