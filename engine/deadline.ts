import { type Context, createContext, Script } from 'node:vm';
import { LimitError } from './limits';

const overrun = (milliseconds: number): LimitError =>
  new LimitError(`it took longer than the limit of ${milliseconds} ms`);

const stepsPerLook = 1024;
let stepsToLook = stepsPerLook;
let timeLimit: { milliseconds: number; endsAt: number } | undefined;

/** Runs work that calls `keepTime` as it goes, which stops it with a `LimitError` if it overruns. */
export function withTimeLimit<T>(milliseconds: number, work: () => T): T {
  const outer = timeLimit;
  timeLimit ??= { milliseconds, endsAt: Date.now() + milliseconds };
  try {
    return work();
  } finally {
    timeLimit = outer;
  }
}

/** For the steps that any long computation repeats. */
export function keepTime(): void {
  if (--stepsToLook > 0) return;
  stepsToLook = stepsPerLook;
  if (timeLimit && Date.now() > timeLimit.endsAt) throw overrun(timeLimit.milliseconds);
}

let sandbox: { context: Context; script: Script } | undefined;

/** Stops any work that overruns, even a regex. It starts a thread, which takes as long as a small template's rules. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  sandbox ??= { context: createContext(), script: new Script('work()') };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: milliseconds });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? overrun(milliseconds) : error;
  } finally {
    sandbox.context.work = undefined;
  }
}

/** A deadline for repeatable work that a busy or throttled machine cannot make it miss. */
export function withProcessorTime<T>(milliseconds: number, work: () => T): T {
  const before = process.cpuUsage();
  for (let allowed = milliseconds; ; allowed *= 2) {
    try {
      return withDeadline(allowed, work);
    } catch (error) {
      const spent = process.cpuUsage(before).user / 1000;
      if (!(error instanceof LimitError) || spent >= milliseconds / 2) throw error;
    }
  }
}
