import type { Template } from '../template/template';
import type { Severity } from './finding';
import type { Problem } from './problem';

/**
 * YAML that the rule reports, and YAML that it passes. Either is a whole template or, for a rule about resources, just
 * the properties of one resource of its first type.
 */
export interface Examples {
  bad: string;
  good: string;
  /** What linting them needs, such as `{ module: true }`. */
  context?: Partial<Template['context']>;
  options?: RuleOptions;
}

export interface RuleMetadata {
  /** cfn-lint's id where it has the check; the first letter is then the level. */
  id: string;
  /** Only for an id that does not start with `E`, `W` or `I`. */
  severity?: Severity;
  summary: string;
  why: string;
  remedy?: string;
  aliases?: readonly string[];
  examples: Examples;
}

/** A rule's part of `configure_rules`. */
export type RuleOptions = Readonly<Record<string, unknown>>;

export interface Rule extends RuleMetadata {
  severity: Severity;
  /** The rule runs only on templates that have one of these. */
  resourceTypes?: readonly string[];
  /** False where the rule cannot find anything. Rules that share the function are skipped together. */
  precondition?: (template: Template) => boolean;
  /** With `default`, a correctness rule too takes each parameter at its default. */
  run(template: Template, options: RuleOptions, guess?: 'default'): Iterable<Problem>;
}
