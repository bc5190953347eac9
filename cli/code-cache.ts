import { isAscii } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

/** Bytecode only suits the V8 that made it. */
export const cacheOf = (modulePath: string): string => `${modulePath}.${process.versions.v8}.cache`;

export function compile(modulePath: string, cachedData?: Buffer): Script {
  const filename = `${modulePath}.js`;
  const bytes = readFileSync(filename);
  const source = bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8');
  return new Script(`(function (module, exports, require, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
}

function run(script: Script, modulePath: string): unknown {
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, loaded.exports, require, `${modulePath}.js`, dirname(modulePath));
  return loaded.exports;
}

/** Like `require`, but skips compiling where the build left bytecode. V8 compiles as usual if it rejects that. */
export function loadCached(modulePath: string): unknown {
  const cache = cacheOf(modulePath);
  return existsSync(cache) ? run(compile(modulePath, readFileSync(cache)), modulePath) : require(modulePath);
}
