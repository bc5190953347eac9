import assert from 'node:assert/strict';
import { loadTemplate } from '../engine/load';
import { dedent, describeRule } from '../engine/rule/describe';
import type { Finding } from '../engine/rule/finding';
import type { Rule, RuleOptions } from '../engine/rule/rule';
import { runRules } from '../engine/rule/run';
import type { TemplateContext } from '../engine/template/context';
import { fullyChecked, wellFormed } from './file';
import { contextOf } from './settings';

/** A template as YAML text, which may be indented, or as data. */
export type TemplateSource = string | object;

export interface Expected {
  /** The dotted path of the finding. */
  at?: string;
  line?: number;
  /** Part of the message. */
  message?: string;
  /** The conditions, as the finding words them. `''` demands that there are none. */
  when?: string;
}

export interface RuleCases<Input> {
  valid?: Record<string, Input>;
  /** An input, then each finding that it must give. With none listed, any finding will do. */
  invalid?: Record<string, readonly [Input, ...Expected[]]>;
  context?: Partial<TemplateContext>;
  options?: RuleOptions;
}

/** One rule's findings. Throws if the template cannot be parsed or the rule fails, so no case passes by accident. */
export function findingsOf(
  rule: Rule,
  source: TemplateSource,
  context: Partial<TemplateContext> = {},
  options: RuleOptions = {},
): Finding[] {
  const text = typeof source === 'string' ? dedent(source) : JSON.stringify(source, null, 2);
  const template = loadTemplate(text, { ...contextOf({ regions: context.regions }), ...context });
  const rules = template.isReadable ? new Set([wellFormed, rule]) : [wellFormed];
  const findings = runRules(template, [...rules], { failureRule: fullyChecked, ruleOptions: { [rule.id]: options } });
  const foreign = findings.find(({ ruleId }) => ruleId !== rule.id);
  if (foreign) throw new Error(`${foreign.ruleId} on line ${foreign.location.start.line}: ${foreign.message}`);
  return findings;
}

/** Throws unless the rule reports its bad example and passes its good one. */
export function checkExamples(rule: Rule): void {
  const { bad, good } = describeRule(rule).examples;
  const { context, options } = rule.examples;
  assert.notEqual(findingsOf(rule, bad, context, options).length, 0, `${rule.id} passes its bad example`);
  assert.equal(summarise(findingsOf(rule, good, context, options)), '', `${rule.id} reports its good example`);
}

/** Declares a test for each case, with the global `test` of Jest or Vitest. `build` makes a template of each input. */
export function testRule<Input>(rule: Rule, build: (input: Input) => TemplateSource, cases: RuleCases<Input>): void {
  const { test } = globalThis as unknown as { test: (name: string, body: () => void) => void };
  const run = (input: Input): Finding[] => findingsOf(rule, build(input), cases.context, cases.options);
  for (const [name, input] of Object.entries(cases.valid ?? {})) {
    test(`${rule.id} passes: ${name}`, () => assert.equal(summarise(run(input)), ''));
  }
  for (const [name, [input, ...expected]] of Object.entries(cases.invalid ?? {})) {
    test(`${rule.id} reports: ${name}`, () => checkFindings(run(input), expected));
  }
}

function checkFindings(findings: readonly Finding[], expected: readonly Expected[]): void {
  assert.notEqual(findings.length, 0, 'Nothing was reported');
  if (expected.length === 0) return;
  const fits = (finding: Finding, { at, line, message = '', when }: Expected = {}): boolean =>
    (at ?? finding.path.join('.')) === finding.path.join('.') &&
    (line ?? finding.location.start.line) === finding.location.start.line &&
    (when === undefined || when === (finding.when ?? '')) &&
    finding.message.includes(message);
  const holds =
    findings.length === expected.length && findings.every((finding, index) => fits(finding, expected[index]));
  assert.ok(holds, `Expected ${JSON.stringify(expected)}, but found:\n${summarise(findings)}`);
}

function summarise(findings: readonly Finding[]): string {
  const lines = findings.map(
    ({ path, location, message, when }) =>
      `${path.join('.')}:${location.start.line} ${message}${when ? ` (when ${when})` : ''}`,
  );
  return lines.join('\n');
}
