import { existsSync } from 'node:fs';
import type { App } from 'aws-cdk-lib';
import { nearest } from '../engine/text/suggest';
import { defaultStackName } from '../pipeline/settings';
import { aboutFile, asWritten, parseData, readText } from '../rules/policy/data-file';
import { isMap } from '../rules/policy/readers';
import { checkFlag, checkProps, propNames } from './check-props';
import type { CfnScanProps } from './props';

const defaultFile = 'deploy.yaml';
const names = ['stackName', 'settings', 'member', ...propNames];

function readSettingsFile(path: string): Record<string, unknown> {
  const settings = aboutFile(path, () => asWritten(parseData(readText(path)))) ?? {};
  if (!isMap(settings)) throw new Error(`${path} must be a map of settings, such as 'hook: warn'.`);
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null));
}

/** The context holds other tools' keys too, so only one that is close to ours counts as a mistake. */
const isMeantForUs = (key: string): boolean => names.includes(key) || nearest(key, names) !== undefined;

/** Whether `-c member=true` asks for the member stack in place of the scanner's. */
export const wantsMemberStack = (app: App): boolean => checkFlag('member', app.node.tryGetContext('member') ?? false);

/** The settings in deploy.yaml, or in the file that `-c settings=` names, under those given with `-c`. */
export function readAppSettings(app: App): { stackName: string; props: CfnScanProps } {
  const { settings: file, member: _, ...context } = app.node.getAllContext();
  const { stackName = defaultStackName, ...props } = {
    ...((file || existsSync(defaultFile)) && readSettingsFile(file ?? defaultFile)),
    ...Object.fromEntries(Object.entries(context).filter(([key]) => isMeantForUs(key))),
  } as Record<string, unknown>;
  return { stackName: String(stackName), props: checkProps(props, names) };
}
