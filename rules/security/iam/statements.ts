import { type Resource, type Value, Values } from '../../../engine/api';
import { type PolicyKind, perKind, policyStatements } from '../../iam/documents';
import { matchesWildcards, mayOverlap } from '../../iam/wildcards';

/** Keys that any caller can satisfy, or that say how a request is made and not by whom or on what. */
const idleKey =
  /^(?:aws:(?:SecureTransport|Referer|UserAgent|CurrentTime|EpochTime|RequestedRegion|MultiFactorAuth\w+)|s3:(?:x-amz-.*|TlsVersion|signatureversion|authType)|sns:Protocol)$/i;

/** These limit what a known principal may do, and leave every stranger free to do the same. */
const impersonalKey = /^(?:kms:(?:ViaService|GrantIsForAWSResource)|s3:(?:prefix|delimiter|max-keys))$/i;

/** A stranger's request can come without these. */
const optionalKey = /^(?:aws:(?:Source(?:Arn|Account|Owner|Org|Vpc)|PrincipalOrg)|sts:ExternalId)/i;
const trueWithoutKey = /^ForAllValues:|IfExists$/;
/** A denial on one of these stops nobody who makes the request in the way that it asks for. */
const mannerKey = /^aws:(?:SecureTransport|MultiFactorAuth\w+)$/i;

type KeyTest = (key: string, operator: string) => boolean;

/** A resource's `Allow` statements. */
export const allowing = perKind((resource, kind) => policyStatements(resource, kind).where('Effect', 'Allow'));

/** A resource's `Deny` statements, but for those that any caller can step around. */
export const denying = perKind((resource, kind) =>
  policyStatements(resource, kind)
    .where('Effect', 'Deny')
    .flatMap((denial) => denial.unless(denial.select('Condition.*.*').filter(({ key }) => mannerKey.test(key)))),
);

/** The statements, in the deployments where they may apply to an action, which can have wildcards. */
function covering(statements: Values, action: string): Values {
  const wanted = action.toLowerCase();
  return statements.flatMap((statement) => {
    const named = statement.each('Action').filter(({ text = '*' }) => mayOverlap(text.toLowerCase(), wanted));
    const spared = statement.each('NotAction').filter(({ text = '' }) => matchesWildcards(text.toLowerCase(), wanted));
    return statement.given(Values.of(named, statement.having('NotAction').unless(spared)));
  });
}

/** A look-up of the deployments in which any of the statements may apply to an action. Policies repeat their actions. */
export function coverageOf(statements: Values): (action: string) => Values {
  const known = new Map<string, Values>();
  const onePerDeployment = ({ all }: Values): Values => Values.of(new Map(all.map((one) => [one.when, one])).values());
  return (action) => {
    const found = known.get(action) ?? onePerDeployment(covering(statements, action));
    known.set(action, found);
    return found;
  };
}

/** The tests in a statement's `Condition` whose operator and key match, and whatever is unknown there. */
export function conditionTests(statement: Value, operator: RegExp, isKey: KeyTest): Values {
  return statement.at('Condition.*').flatMap((tests) => {
    if (!tests.isKnown) return tests.isAbsent ? [] : [tests];
    return operator.test(tests.key) ? tests.select('*').filter(({ key }) => isKey(key, tests.key)) : [];
  });
}

const matchesAnything = (test: Value): boolean =>
  test.each().all.some((value) => value.matches(/^(?:repo:)?\*[*/:]*$|\/0$/));

/** The statement, in the deployments where no condition on one of these keys narrows it. */
export function notNarrowedBy(statement: Value, isKey: KeyTest): Values {
  const narrowing = conditionTests(statement, /^(?!.*Not|Null)/, isKey).filter((test) => !matchesAnything(test));
  return statement.unless(narrowing);
}

const keepsSomeoneOut = (key: string): boolean => !idleKey.test(key) && !impersonalKey.test(key);

/** A resource or trust statement, in the deployments where its conditions keep nobody out. */
export const unconditional = (statement: Value): Values => notNarrowedBy(statement, keepsSomeoneOut);

/** An identity statement, in the deployments where its conditions leave no resource out. */
export const unlimited = (statement: Value): Values =>
  statement.unless(conditionTests(statement, /./, (key) => !idleKey.test(key)));

/** The principals that stand for everyone. */
export const everyone = (statements: Values): Values =>
  Values.of(statements.each('Principal'), statements.each('Principal.AWS')).matching(/^(?:\*|arn:[^:]*:iam::\*:.*)$/);

/** As `unconditional`, for callers who can leave a key out, and so pass each test that holds without it. */
function openToStrangers(statement: Value): Values {
  const demandsKey = !conditionTests(statement, /^Null$/, (key) => optionalKey.test(key)).isEmpty;
  const isEvaded: KeyTest = (key, operator) => !demandsKey && optionalKey.test(key) && trueWithoutKey.test(operator);
  return notNarrowedBy(statement, (key, operator) => keepsSomeoneOut(key) && !isEvaded(key, operator));
}

/** The statements of a resource's policy that let everyone in, unless a `Deny` of their actions keeps the others out. */
export function publicStatements(resource: Resource, kind: PolicyKind): Values {
  const open = allowing(resource, kind)
    .flatMap((statement) => statement.given(everyone(statement.at(''))))
    .flatMap(openToStrangers);
  if (open.isEmpty) return open;
  const fences = denying(resource, kind).flatMap((denial) =>
    denial.given(Values.of(denial.select('NotPrincipal'), conditionTests(denial, /Not/, keepsSomeoneOut))),
  );
  const fenced = coverageOf(fences);
  return open.flatMap((statement) => {
    const actions = Values.of(statement.each('Action'), statement.having('NotAction'));
    return statement.unless(actions.flatMap((action) => fenced(action.text ?? '*').given(action)));
  });
}
