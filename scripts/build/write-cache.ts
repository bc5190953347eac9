// Saves the bytecode of all of a bundle's functions. Left to itself, V8 compiles each only when it is first called.
import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { cacheOf, compile } from '../../cli/code-cache';

const [modulePath = ''] = process.argv.slice(2);

setFlagsFromString('--no-lazy');
const script = compile(modulePath);
// The cache records the flags, and a process with other ones refuses it.
setFlagsFromString('--lazy');
writeFileSync(cacheOf(modulePath), script.createCachedData());
