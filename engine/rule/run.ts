import { withDeadline, withTimeLimit } from '../deadline';
import { LimitError, limits } from '../limits';
import { isExpansionNoise } from '../modules/use';
import type { Template } from '../template/template';
import { suggestsSpelling } from '../text/suggest';
import { applicableRules } from './applicable';
import type { Finding } from './finding';
import { Findings } from './findings';
import { isEmptyArray, type Problem } from './problem';
import type { Rule, RuleOptions } from './rule';

export interface RunOptions {
  /** Reports a rule that throws and a limit that is reached, so that a scan never passes by accident. */
  failureRule: Rule;
  ruleOptions?: Readonly<Record<string, RuleOptions>>;
  /** No rule, schema or pattern is a user's own, so all of them keep time. */
  isBuiltIn?: boolean;
}

const noOptions: RuleOptions = {};

/** In a text this short, no built-in rule can spend long between two looks at the clock. */
const longestUnwatched = 100_000;

/**
 * Whether it takes particular values of several parameters, other than their defaults. A template may offer each of two
 * settings on its own, such as CPU and memory, and leave it to whoever deploys to pair them.
 */
function isDeployersChoice({ parameters }: Template, { when }: Problem): boolean {
  const choices = (when?.choices() ?? []).filter(({ name = '' }) => parameters.has(name));
  return (
    new Set(choices.map(({ name }) => name)).size > 1 &&
    choices.some(({ name = '', value }) => value !== parameters.get(name)?.defaultValue)
  );
}

/** The findings of these rules, by line and then rule id. */
export function runRules(
  template: Template,
  rules: readonly Rule[],
  { failureRule, ruleOptions = {}, isBuiltIn = false }: RunOptions,
): Finding[] {
  const optionsById = new Map(Object.entries(ruleOptions));
  const findings = new Findings(template);
  const fail = (message: string): void => findings.add(failureRule, { node: template.root, message });

  const runRule = (rule: Rule): void => {
    try {
      const problems = rule.run(template, optionsById.get(rule.id) ?? noOptions);
      if (isEmptyArray(problems)) return;
      for (const problem of problems) {
        // A macro may turn what looks like a mistake into anything, but a near miss is a misspelling all the same.
        const mayBeMended = template.expansion.mayRewrite(problem.node) && !suggestsSpelling(problem.message);
        if (rule.severity === 'error' && (mayBeMended || isDeployersChoice(template, problem))) continue;
        if (isExpansionNoise(rule.id, problem.node)) continue;
        findings.add(rule, problem);
        if (findings.size >= limits.findings) throw new LimitError(`it has more than ${limits.findings} findings`);
      }
    } catch (error) {
      if (error instanceof LimitError) throw error;
      fail(`Rule ${rule.id} could not finish, so the template is not fully checked: ${(error as Error).message}`);
    }
  };

  const { source, budget } = template.document;
  const isUnwatched = isBuiltIn && source.text.length + budget.addedSize <= longestUnwatched;
  try {
    (isUnwatched ? withTimeLimit : withDeadline)(limits.lintMilliseconds, () =>
      applicableRules(template, rules).forEach(runRule),
    );
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    fail(`The template is not fully checked, because ${error.message}.`);
  }
  if (template.conditions.gaveUp) fail('The conditions are too entangled to work out, so some findings may not apply.');
  return findings.sorted();
}
