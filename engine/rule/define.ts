import { type Query, queryOf } from '../query/query';
import type { Resource } from '../query/resource';
import type { Value } from '../query/value';
import type { FunctionName } from '../syntax/intrinsics';
import type { Template } from '../template/template';
import type { Call } from '../template/usage';
import { breaksSchemas, propertyViolations } from '../validation/resource-properties';
import type { Keyword, Violation } from '../validation/shape';
import { isComputed } from '../validation/validate';
import type { Expectation } from './expectations';
import { isOfCorrectness, type Severity } from './finding';
import { isEmptyArray, type Problem } from './problem';
import type { Rule, RuleMetadata, RuleOptions } from './rule';

export interface RuleContext {
  template: Template;
  query: Query;
  options: RuleOptions;
}

type OneOrMany<T> = T | readonly T[];
const listed = <T extends string>(value: OneOrMany<T>): readonly T[] => (typeof value === 'string' ? [value] : value);

const severityByLetter: Record<string, Severity> = { E: 'error', W: 'warning', I: 'info' };

function createRule(
  metadata: RuleMetadata,
  check: (context: RuleContext) => Iterable<Problem>,
  { resourceTypes, precondition }: Pick<Rule, 'resourceTypes' | 'precondition'> = {},
): Rule {
  const { id, summary, why, remedy, aliases, examples } = metadata;
  const severity = metadata.severity ?? severityByLetter[id.charAt(0)];
  if (!severity) throw new Error(`The rule ${id} needs a severity`);
  const usualGuess = isOfCorrectness(severity) ? 'nothing' : 'default';
  const run: Rule['run'] = (template, options, guess) =>
    check({ template, query: queryOf(template, guess ?? usualGuess), options });
  return { id, severity, summary, why, remedy, aliases, examples, resourceTypes, precondition, run };
}

/** `flatMap` for iterables, and several times quicker. Nearly every check finds nothing. */
function problemsOf<T>(subjects: readonly T[], check: (subject: T) => Iterable<Problem>): Problem[] {
  const problems: Problem[] = [];
  for (let index = 0; index < subjects.length; index++) {
    const found = check(subjects[index] as T);
    if (!isEmptyArray(found)) for (const problem of found) problems.push(problem);
  }
  return problems;
}

export interface TemplateRule extends RuleMetadata, Pick<Rule, 'precondition'> {
  /** Skips templates that have none of these types. */
  resource?: OneOrMany<string>;
  check(template: Template, context: RuleContext): Iterable<Problem>;
}

/** A rule that looks at the template once. */
export function defineTemplateRule(rule: TemplateRule): Rule {
  const { check, resource, precondition } = rule;
  const resourceTypes = resource ? listed(resource) : undefined;
  return createRule(rule, (context) => check(context.template, context), { resourceTypes, precondition });
}

export interface ResourceRule extends RuleMetadata {
  /** `*` is every type. */
  resource: OneOrMany<string>;
  check(resource: Resource, context: RuleContext): Iterable<Problem>;
}

/** A rule that looks at each resource of some types. */
export function defineRule(rule: ResourceRule): Rule {
  const { check, resource } = rule;
  const types = resource === '*' ? [] : listed(resource);
  return createRule(
    rule,
    (context) => problemsOf(context.query.resourcesOf(types), (subject) => check(subject, context)),
    { resourceTypes: resource === '*' ? undefined : types },
  );
}

export type PropertyRule = RuleMetadata & {
  expect: Expectation;
  /** Narrows the resources that the rule is about, as in `(db) => db.lacking('DBClusterIdentifier')`. */
  only?(resource: Resource): Iterable<Resource>;
  /** Replaces the message that the expectation words. */
  message?: string | ((value: Value) => string);
} & (
    | { resource: OneOrMany<string>; property: OneOrMany<string> }
    /** Each type with its own paths. */
    | { properties: Readonly<Record<string, OneOrMany<string>>> }
  );

/** A rule that holds a property to an expectation. */
export function definePropertyRule(rule: PropertyRule): Rule {
  const { expect, only, message = (value: Value): string => expect.complaint(value) } = rule;
  const pathsOf = (type: string): OneOrMany<string> =>
    'properties' in rule ? (rule.properties[type] ?? []) : rule.property;
  return defineRule({
    ...rule,
    resource: 'properties' in rule ? Object.keys(rule.properties) : rule.resource,
    check: (resource) =>
      problemsOf(only ? [...only(resource)] : [resource], (subject) =>
        problemsOf(listed(pathsOf(subject.type)), (path) =>
          subject.at(path).filter(expect.isBrokenBy).problems(message),
        ),
      ),
  });
}

export interface FunctionRule extends RuleMetadata {
  function: OneOrMany<FunctionName>;
  check(call: Call, context: RuleContext): Iterable<Problem>;
}

/** A rule that looks at each call of some intrinsic functions. */
export function defineFunctionRule(rule: FunctionRule): Rule {
  const { check } = rule;
  const names = listed(rule.function);
  return createRule(rule, (context) =>
    problemsOf(names, (name) => problemsOf(context.template.calls(name), (call) => check(call, context))),
  );
}

export interface SchemaRule extends RuleMetadata {
  keyword: OneOrMany<Keyword>;
  only?(violation: Violation, context: RuleContext): boolean;
}

/** A rule that reports part of what the schema walk finds in values that the author wrote out. */
export function defineSchemaRule(rule: SchemaRule): Rule {
  const { only = (): boolean => true } = rule;
  const keywords = listed(rule.keyword);
  const check = (context: RuleContext): Problem[] =>
    problemsOf(keywords, (keyword) =>
      (propertyViolations(context.template).get(keyword) ?? []).filter(
        (violation) => !isComputed(violation) && only(violation, context),
      ),
    );
  return createRule(rule, check, { precondition: breaksSchemas });
}
