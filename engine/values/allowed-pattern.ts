import { withProcessorTime } from '../deadline';
import { LimitError, limits } from '../limits';
import { toJavaScriptPattern } from '../schemas/patterns';
import type { Parameter } from '../template/parameter';
import type { Template } from '../template/template';

/** `unreadable`: a pattern that is invalid, or that uses a part of Java's syntax which JavaScript lacks. */
export type PatternOutcome = 'matches' | 'differs' | 'unreadable' | 'too-slow';

/** Whether a whole value matches a pattern that the template brings, which may backtrack without end. */
export function matchAllowedPattern(pattern: string, values: readonly string[]): PatternOutcome {
  const source = toJavaScriptPattern(pattern);
  if (source === undefined) return 'unreadable';
  const whole = new RegExp(`^(?:${source})$`, 'u');
  const match = (): PatternOutcome => (values.every((value) => whole.test(value)) ? 'matches' : 'differs');
  try {
    return isSurelyQuick(source, values) ? match() : withProcessorTime(limits.patternMilliseconds, match);
  } catch (error) {
    if (error instanceof LimitError) return 'too-slow';
    throw error;
  }
}

/** A deadline costs a thread. With no repeated group, each choice in a pattern at most multiplies the ways to try. */
function isSurelyQuick(source: string, values: readonly string[]): boolean {
  const structure = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, 'x');
  const occurrences = (mark: RegExp): number => structure.split(mark).length - 1;
  const length = values.reduce((sum, value) => sum + value.length, 2);
  return !/\)[*+{]/.test(structure) && length ** occurrences(/[*+{]/) * 2 ** occurrences(/[|?]/) < 1e6;
}

export interface PatternCheck {
  parameter: Parameter;
  outcome: PatternOutcome;
}

/** Each parameter's default against its `AllowedPattern`, up to the first that is too slow. */
export const checkDefaultPatterns = (template: Template): readonly PatternCheck[] => template.derive(matchDefaults);

function matchDefaults({ parameters }: Template): PatternCheck[] {
  const checks: PatternCheck[] = [];
  for (const parameter of parameters.values()) {
    const { defaultValue, node } = parameter;
    const pattern = node.get('AllowedPattern')?.text;
    if (pattern === undefined || defaultValue === undefined) continue;
    const outcome = matchAllowedPattern(pattern, parameter.itemsIn(defaultValue));
    checks.push({ parameter, outcome });
    if (outcome === 'too-slow') break;
  }
  return checks;
}
