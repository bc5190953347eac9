import type { Value, Values } from '../../../engine/api';
import { perKind, policyStatements } from '../../iam/documents';

/** Keys that any caller can satisfy, or that say how a request is made and not by whom or on what. */
const idleKey =
  /^(?:aws:(?:SecureTransport|Referer|UserAgent|CurrentTime|EpochTime|RequestedRegion|MultiFactorAuth\w+)|s3:(?:x-amz-.*|TlsVersion|signatureversion|authType)|sns:Protocol)$/i;

/** These limit what a known principal may do, and leave every stranger free to do the same. */
const impersonalKey = /^(?:kms:(?:ViaService|GrantIsForAWSResource)|s3:(?:prefix|delimiter|max-keys))$/i;

export type KeyTest = (key: string, operator: string) => boolean;

/** A resource's `Allow` statements. */
export const allowing = perKind((resource, kind) => policyStatements(resource, kind).where('Effect', 'Allow'));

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

export const keepsSomeoneOut = (key: string): boolean => !idleKey.test(key) && !impersonalKey.test(key);

/** A resource or trust statement, in the deployments where its conditions keep nobody out. */
export const unconditional = (statement: Value): Values => notNarrowedBy(statement, keepsSomeoneOut);

/** An identity statement, in the deployments where its conditions leave no resource out. */
export const unlimited = (statement: Value): Values =>
  statement.unless(conditionTests(statement, /./, (key) => !idleKey.test(key)));
