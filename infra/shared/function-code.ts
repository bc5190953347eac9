import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SymlinkFollowMode } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import { builtPath } from '../../cli/built-path';
import { scratchFolder } from './scratch-folder';

/** A function's bundle with the schema pack beside it. The package holds the pack once, and CDK copies it from the link. */
export function functionCode(entry: string): Code {
  const folder = scratchFolder();
  copyFileSync(builtPath('functions', entry, 'index.js'), join(folder, 'index.js'));
  symlinkSync(builtPath('pack'), join(folder, 'pack'), 'junction');
  return Code.fromAsset(folder, { followSymlinks: SymlinkFollowMode.ALWAYS });
}
