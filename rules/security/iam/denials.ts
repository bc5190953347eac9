import { type Resource, type Value, Values } from '../../../engine/api';
import { type PolicyKind, policyStatements } from '../../iam/documents';
import { matchesWildcards, mayOverlap } from '../../iam/wildcards';

/** A denial on one of these stops nobody who makes the request in the way that it asks for. */
const mannerKey = /^aws:(?:SecureTransport|MultiFactorAuth\w+)$/i;

/** A resource's `Deny` statements, but for those that any caller can step around. */
export const denying = (resource: Resource, kind: PolicyKind): Values =>
  policyStatements(resource, kind)
    .where('Effect', 'Deny')
    .flatMap((denial) => denial.unless(denial.select('Condition.*.*').filter(({ key }) => mannerKey.test(key))));

const unknownPart = /\$\{([^.${}]*)[^${}]*\}/g;

/** What follows an ARN's first slash, such as an object's key. The rest can be written in too many ways to compare. */
const pathOf = ({ sketch }: Value): string | undefined => /\/(.*)/s.exec(sketch)?.[1];

/** The paths that a statement's resources name in full. */
export const pathsOf = (statement: Value): string[] =>
  statement.each('Resource').all.flatMap((resource) => pathOf(resource)?.match(/^[^$]+$/) ?? []);

function mayCoverPath(resource: Value, path: string): boolean {
  const pattern = pathOf(resource);
  if (pattern !== undefined) return matchesWildcards(pattern.replace(unknownPart, '*'), path);
  // A resource of the template stands for its own name or ARN. Anything else that is unknown may be a wildcard.
  const { sketch, template } = resource;
  return sketch.replace(unknownPart, (_, name) => (template.resources.has(name) ? name : '*')).endsWith('*');
}

function onAction(statement: Value, action: string): Values {
  const named = statement.each('Action').filter(({ text = '*' }) => mayOverlap(text.toLowerCase(), action));
  const spared = statement.each('NotAction').filter(({ text = '' }) => matchesWildcards(text.toLowerCase(), action));
  return statement.given(Values.of(named, statement.having('NotAction').unless(spared)));
}

function onPath(statement: Value, path: string | undefined): Values {
  if (path === undefined) return Values.of([statement]);
  const named = statement.each('Resource').filter((resource) => mayCoverPath(resource, path));
  return statement.given(Values.of(named, statement.lacking('Resource')));
}

/** The deployments in which some denial may apply to an action, on all of a path. Both can have wildcards. */
export type Coverage = (action: string, path?: string) => Values;

/** It remembers its answers, since policies repeat their actions. */
export function coverageOf(denials: Values): Coverage {
  const known = new Map<string, Values>();
  const onePerDeployment = ({ all }: Values): Values => Values.of(new Map(all.map((one) => [one.when, one])).values());
  const covering: Coverage = (action, path) =>
    denials.flatMap((denial) => onAction(denial, action.toLowerCase())).flatMap((denial) => onPath(denial, path));
  return (action, path) => {
    const found = known.get(`${action} ${path}`) ?? onePerDeployment(covering(action, path));
    known.set(`${action} ${path}`, found);
    return found;
  };
}
