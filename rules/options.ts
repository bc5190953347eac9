import type { Finding, Location, Severity, UncheckedPart } from '../engine/rule/finding';
import type { Rule } from '../engine/rule/rule';
import type { SchemaSource } from '../engine/schemas/schema';
import type { TemplateContext } from '../engine/template/context';
import type { Policy } from './policy/policy';

export interface LintOptions {
  /** Region names, or `ALL_REGIONS`. Defaults to `us-east-1`. */
  regions?: readonly string[];
  /** Id prefixes to run beside `E` and `W`, such as `I` and `SEC`. */
  includeChecks?: readonly string[];
  ignoreChecks?: readonly string[];
  /** Id prefixes that neither `ignoreChecks` nor a template can silence. */
  mandatoryChecks?: readonly string[];
  configureRules?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** A rule's id, or a prefix of ids, to the severity that its findings get. The longest match wins. */
  severities?: Readonly<Record<string, Severity>>;
  /** Real parameter values. The others stay unknown. */
  parameters?: Readonly<Record<string, string>>;
  /** Whole sets of parameter values. The template is linted with each, and a value that one lacks is a finding. */
  parameterSets?: readonly Readonly<Record<string, string>>[];
  /** A team's own rules, run beside the built-in ones. */
  rules?: readonly Rule[];
  /**
   * Gives the options for a template that has settings under `Metadata.cfn-lint.config`. By default those fill in what
   * these options leave out, and the two lists of ignored checks are joined.
   */
  withMetadata?: (metadata: Policy) => LintOptions;
  /**
   * The running stack that the template was read from. Pseudo parameters take its values, and a `?` may stand for any
   * non-ASCII character, as it does in `GetTemplate`'s answer.
   */
  stack?: { region: string; accountId: string; name?: string };
  /** The source is a module's fragment. */
  module?: TemplateContext['module'];
  /** The fragment of a module's default version, by type name. */
  findModule?: (typeName: string) => { file: string; source: string } | undefined;
  /** Reads a file that the template names, such as a nested stack's. Without it nothing is read. */
  readFile?: (relativePath: string) => string | undefined;
  /** Defaults to AWS's own types. */
  schemas?: SchemaSource;
  /** For rules that follow the calendar. Defaults to now. */
  today?: Date;
}

export interface Suppression {
  /** Whose notation it is in, such as `cfn-scan` or `cfn_nag`. */
  source: string;
  reason?: string;
  /** The last day on which it holds, as `YYYY-MM-DD` in UTC. */
  expires?: string;
}

export interface SuppressedFinding extends Finding {
  suppression: Suppression;
}

export interface LintResult {
  /** By line, then rule id. */
  findings: Finding[];
  /** Findings that the template's own metadata or comments silence. */
  suppressed: SuppressedFinding[];
  unchecked: UncheckedPart[];
  /** The types from outside `AWS::` that the template uses: modules, private and third-party resource types. */
  registryTypes: string[];
  /** Where the source holds secrets, to be masked wherever it is shown. */
  secrets: Location[];
  /** The next day on which a rule may judge differently, as when a runtime is deprecated: `YYYY-MM-DD` in UTC. */
  changesOn?: string;
}
