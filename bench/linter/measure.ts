import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export type Command = readonly [program: string, ...args: string[]];

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Exit codes 2 to 14 only say that there are findings. A run that crashed must not count as a fast one. */
function run([program, ...args]: Command): string {
  const { status, error, stderr, output } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  if (error || status === null || status % 2 === 1 || status > 14) {
    throw new Error(`${program} failed: ${error ?? stderr}`);
  }
  return String(output[3]);
}

/** The median time of each command as a whole process. They take turns, so that a busy moment hits all alike. */
export function timeInTurns(commands: readonly Command[], rounds: number): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) times[index]?.push(milliseconds(() => run(command)));
  }
  return times.map(median);
}

/** Node's flags that make it write its peak memory, in kilobytes, to descriptor 3. */
export const reportingMemory = ['--require', join(__dirname, 'report-memory.js')];

export const peakMegabytes = ([node, ...args]: Command): number =>
  Number(run([node, ...reportingMemory, ...args])) / 1024;
