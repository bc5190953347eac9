import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { digestOf, root } from './digest';

/** The names of the TypeScript modules directly in a folder. */
export const modulesIn = (folder: string): string[] =>
  readdirSync(join(root, folder)).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);

/** Stored scans are redone when this changes: see rules/policy/fingerprint.ts. */
let ruleSetDigest: string | undefined;

/** Bundles one entry point for Node. If it reads schemas, it looks for the folder `pack` beside itself. */
export async function bundle(entry: string, outfile: string, options: BuildOptions = {}): Promise<void> {
  ruleSetDigest ??= digestOf(['engine/**', 'rules/**']);
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Otherwise each such literal is compiled anew whenever it is reached.
    supported: { 'regexp-unicode-property-escapes': true },
    // ES modules let esbuild drop what is not used.
    mainFields: ['module', 'main'],
    external: ['aws-cdk-lib', 'constructs', 'dynalite', 'esbuild', 'cfn-scan/package.json'],
    // Libraries hand import.meta.url to createRequire, which takes a path as well.
    define: { RULE_SET_DIGEST: JSON.stringify(ruleSetDigest), 'import.meta.url': '__filename' },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    logLevel: 'warning',
    ...options,
  });
}
