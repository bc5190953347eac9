import { existsSync, readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** With less text than this, a run ends before V8's optimizing compiler gets going. */
const longRunBytes = 50_000;
const threads = '/proc/self/task';
const lowestPriority = 19;

let bytesSoFar = 0;

/**
 * Tunes the process once it has enough to lint. The library never does: there, the process is someone else's.
 * Only flags that V8 reads before it starts a compilation are safe here. Changing a heap or inlining size crashes it.
 */
export function noteWork(bytes: number): void {
  const wasShort = bytesSoFar < longRunBytes;
  bytesSoFar += bytes;
  if (!wasShort || bytesSoFar < longRunBytes) return;
  // A run is too short to repay inlining, which doubles the compiler's work, or optimizing what is only lukewarm.
  setFlagsFromString('--no-turbo-inlining');
  // Later versions count calls instead, and refuse this flag.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=100000');
  if (existsSync(threads)) favourMainThread();
}

/** V8 compiles on four threads, which on a machine with fewer cores take turns from the one that lints. */
function favourMainThread(): void {
  const priority = Math.min(getPriority() + 10, lowestPriority);
  for (const thread of readdirSync(threads).map(Number)) {
    try {
      if (thread !== process.pid) setPriority(thread, priority);
    } catch {
      // The thread has ended, or a sandbox forbids it. Either only costs some speed.
    }
  }
}
