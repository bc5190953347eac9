import { type Value, Values } from '../../../engine/api';
import { perKind, policyStatements } from '../../iam/documents';
import { matchesWildcards, mayOverlap } from '../../iam/wildcards';

/** A denial on one of these stops nobody who makes the request in the way that it asks for. */
const mannerKey = /^aws:(?:SecureTransport|MultiFactorAuth\w+)$/i;

/** A resource's `Deny` statements, but for those that any caller can step around. */
export const denying = perKind((resource, kind) =>
  policyStatements(resource, kind)
    .where('Effect', 'Deny')
    .flatMap((denial) => denial.unless(denial.select('Condition.*.*').filter(({ key }) => mannerKey.test(key)))),
);

const unknownPart = /\$\{([^.${}]*)[^${}]*\}/g;

/** What follows an ARN's first slash, such as an object's key. The rest can be written in too many ways to compare. */
const pathOf = ({ sketch }: Value): string | undefined => /\/(.*)/s.exec(sketch)?.[1];

/** The paths that a statement's resources name in full. */
const pathsOf = (statement: Value): string[] =>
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

/** The denials, in the deployments where they may apply to all of a path. With no path, that is everywhere. */
function onPath(denials: Values, path: string | undefined): Values {
  if (path === undefined) return denials;
  return denials.flatMap((denial) => {
    const named = denial.each('Resource').filter((resource) => mayCoverPath(resource, path));
    return denial.given(Values.of(named, denial.lacking('Resource')));
  });
}

/** The deployments in which some denial may apply to an action, on all of one path. Both can have wildcards. */
export type Coverage = (action: string) => Values;

/** It remembers its answers, since policies repeat their actions. */
export function coverageOf(denials: Values, path: string | undefined): Coverage {
  const known = new Map<string, Values>();
  const onePerDeployment = ({ all }: Values): Values => Values.of(new Map(all.map((one) => [one.when, one])).values());
  const naming = (action: string): Values => denials.flatMap((denial) => onAction(denial, action.toLowerCase()));
  return (action) => {
    const found = known.get(action) ?? onePerDeployment(onPath(naming(action), path));
    known.set(action, found);
    return found;
  };
}

const areSame = ({ all: some }: Values, { all: others }: Values): boolean =>
  some.length === others.length &&
  some.every(({ node, when }, index) => node === others[index]?.node && when === others[index]?.when);

/** The coverages of a statement's paths. Paths under the same denials share one, or each action would meet each path. */
export function coveragesByPath(denials: Values): (statement: Value) => Coverage[] {
  const known: { applying: Values; coverage: Coverage }[] = [];
  const shared = (path?: string): Coverage => {
    const applying = onPath(denials, path);
    const same = known.find((each) => areSame(each.applying, applying));
    if (same) return same.coverage;
    const coverage = coverageOf(denials, path);
    known.push({ applying, coverage });
    return coverage;
  };
  return (statement) => {
    const paths = pathsOf(statement);
    return paths.length === 0 ? [shared()] : [...new Set(paths.map(shared))];
  };
}
