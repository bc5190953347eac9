/** Correctness rules are errors, warnings or infos; security rules are critical, high, medium or low. */
export const severities = ['critical', 'high', 'error', 'medium', 'warning', 'low', 'info'] as const;
export type Severity = (typeof severities)[number];

/** cfn-lint's three levels, which formats and exit codes use. */
export type Level = 'error' | 'warning' | 'info';

const levels: Record<Severity, Level> = {
  critical: 'error',
  high: 'error',
  error: 'error',
  medium: 'warning',
  warning: 'warning',
  low: 'info',
  info: 'info',
};

/** From worst to mildest. */
export const correctnessSeverities: readonly Severity[] = ['error', 'warning', 'info'];
export const securitySeverities: readonly Severity[] = ['critical', 'high', 'medium', 'low'];

export const isOfCorrectness = (severity: string): boolean => correctnessSeverities.some((each) => each === severity);

export const levelOf = (severity: Severity): Level => levels[severity];

/** Lines and columns start at 1. */
export interface Position {
  line: number;
  column: number;
}

/** The end is exclusive. */
export interface Location {
  start: Position;
  end: Position;
}

/** Where a finding about a whole file stands. */
export const fileStart: Location = { start: { line: 1, column: 1 }, end: { line: 1, column: 1 } };

/** A second place that explains a finding, such as the line of a module's fragment. */
export interface RelatedLocation {
  label: string;
  /** Absent when it is the linted file. */
  file?: string;
  location: Location;
}

export interface Finding {
  ruleId: string;
  severity: Severity;
  /** What is wrong and how to mend it. It never holds a secret or a `NoEcho` value. */
  message: string;
  /** From the template's root, such as `['Resources', 'Bucket', 'Properties', 'Tags', 0]`. */
  path: (string | number)[];
  location: Location;
  /** The resource that the finding is about. */
  logicalId?: string;
  /** The conditions under which it holds, such as `IsProd is true and Stage is "dev"`. Absent when it always does. */
  when?: string;
  related?: RelatedLocation[];
  /** The resource's `aws:cdk:path`. */
  constructPath?: string;
}

/** A part of the template that a macro, an include or a missing module hides from the rules. */
export interface UncheckedPart {
  reason: string;
  path: (string | number)[];
  location: Location;
}
