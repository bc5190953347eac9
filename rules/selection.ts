import type { Severity } from '../engine/rule/finding';
import type { Rule } from '../engine/rule/rule';
import { rules as builtIn } from './catalogue';
import type { LintOptions } from './options';
import { tidyId } from './policy/rule-ids';

/** Rules that report part of what cfn-lint reports under another id. Silencing that id silences them too. */
const formerIds: ReadonlyMap<string, string> = new Map([['W3049', 'E3049']]);

/** A template cannot excuse its own failure to be read or checked. */
const aboutTheScan = ['E0000', 'E0002'];

export const idsOf = (id: string): string[] => [id, formerIds.get(id)].filter((each) => each !== undefined);

const tidy = (prefixes: readonly string[] = []): string[] => prefixes.map(tidyId);

const startsWithAny = (id: string, prefixes: readonly string[]): boolean =>
  prefixes.some((prefix) => id.startsWith(prefix));

const isNamedIn = (id: string, ignored: readonly string[]): boolean =>
  startsWithAny(id, ignored) || ignored.includes(formerIds.get(id) ?? id);

/** A batch asks for the same rules each time, and the engine keeps its index of them for as long as the array lives. */
let latest: { key: string; own: readonly Rule[]; rules: readonly Rule[] } | undefined;

/** Which rules run, and which of them a template may silence. */
export class Selection {
  private readonly included: string[];
  private readonly includedByOptions: string[];
  private readonly mandatory: string[];
  private readonly turnedOff: string[];
  private readonly ignoredByTemplate: string[];

  /** `settled` is `given` together with the template's own settings, among them its `templateIgnores`. */
  constructor(
    private readonly given: LintOptions,
    settled: LintOptions = given,
    templateIgnores: readonly string[] = [],
  ) {
    // A team's own rules are on, but for those at cfn-lint's informational level.
    const ownIds = (given.rules ?? []).map(({ id }) => id).filter((id) => !/^I\d+$/.test(id));
    this.included = ['E', 'W', ...ownIds, ...tidy(settled.includeChecks)];
    this.includedByOptions = tidy(given.includeChecks);
    this.mandatory = tidy(given.mandatoryChecks);
    const ignored = tidy(settled.ignoreChecks).filter(Boolean);
    const ignoredByOptions = tidy(given.ignoreChecks);
    // What only the template ignores still runs, so that its findings can be shown as suppressed.
    this.ignoredByTemplate = ignored.filter((id) => templateIgnores.includes(id) && !ignoredByOptions.includes(id));
    this.turnedOff = ignored.filter((id) => !this.ignoredByTemplate.includes(id));
  }

  /** The built-in rules and the team's own that are on. */
  get rules(): readonly Rule[] {
    const { rules: own = [], includeChecks, mandatoryChecks } = this.given;
    const key = JSON.stringify([this.included, this.turnedOff, includeChecks, mandatoryChecks]);
    const isSame =
      latest?.key === key && latest.own.length === own.length && latest.own.every((rule, index) => rule === own[index]);
    if (!latest || !isSame) {
      latest = { key, own: [...own], rules: [...builtIn, ...own].filter(({ id }) => this.isOn(id)) };
    }
    return latest.rules;
  }

  isMandatory(id: string): boolean {
    return startsWithAny(id, this.mandatory);
  }

  isOn(id: string): boolean {
    const isIncluded = startsWithAny(id, this.included);
    if (this.isMandatory(id)) return isIncluded || startsWithAny(id, this.includedByOptions);
    return isIncluded && !isNamedIn(id, this.turnedOff);
  }

  isSuppressible(id: string): boolean {
    return !this.isMandatory(id) && !aboutTheScan.includes(id);
  }

  isIgnoredByTemplate(id: string): boolean {
    return this.isSuppressible(id) && isNamedIn(id, this.ignoredByTemplate);
  }

  /** The severity of the longest prefix that the options give one for. */
  severityOf(id: string, usual: Severity): Severity {
    if (!this.given.severities) return usual;
    const matches = Object.entries(this.given.severities).filter(([prefix]) => id.startsWith(prefix));
    return matches.sort(([a], [b]) => b.length - a.length)[0]?.[1] ?? usual;
  }
}
