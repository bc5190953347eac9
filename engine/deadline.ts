import { type Context, createContext, Script } from 'node:vm';
import { LimitError } from './limits';

const overrun = (milliseconds: number): LimitError =>
  new LimitError(`it took longer than the limit of ${milliseconds} ms`);

const now = (): number => process.uptime() * 1000;

const stepsPerLook = 1024;
let stepsToLook = stepsPerLook;
let timeLimit: { milliseconds: number; endsAt: number } | undefined;

function lookAtClock(): void {
  stepsToLook = stepsPerLook;
  if (timeLimit && now() > timeLimit.endsAt) throw overrun(timeLimit.milliseconds);
}

/** Runs work that calls `keepTime` as it goes, which stops it with a `LimitError` if it overruns. */
export function withTimeLimit(milliseconds: number, work: () => void): void {
  const outer = timeLimit;
  timeLimit ??= { milliseconds, endsAt: now() + milliseconds };
  try {
    work();
    // The work may have taken an overrun for the failure of one step.
    lookAtClock();
  } finally {
    timeLimit = outer;
  }
}

/** For the steps that any long computation repeats. */
export function keepTime(): void {
  if (--stepsToLook <= 0) lookAtClock();
}

let sandbox: { context: Context; script: Script } | undefined;

/** Stops any work that overruns, even a regex. It starts a thread, which takes as long as a small template's rules. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  lookAtClock();
  const outer = timeLimit;
  sandbox ??= { context: createContext(), script: new Script('work()') };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: milliseconds });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? overrun(milliseconds) : error;
  } finally {
    sandbox.context.work = undefined;
    // Work that is stopped runs none of its own `finally` blocks.
    timeLimit = outer;
  }
}

/** A deadline for repeatable work that a busy or throttled machine cannot make it miss. */
export function withProcessorTime<T>(milliseconds: number, work: () => T): T {
  const before = process.cpuUsage();
  for (let allowed = milliseconds; ; allowed *= 2) {
    lookAtClock();
    try {
      return withDeadline(allowed, work);
    } catch (error) {
      const spent = process.cpuUsage(before).user / 1000;
      if (!(error instanceof LimitError) || spent >= milliseconds / 2) throw error;
    }
  }
}
