import { listOf, type Problem, type Resource, type Value, Values } from '../../../engine/api';
import { groupBy } from '../../../engine/groups';
import { policyHolders } from '../../iam/documents';
import type { ActionSet } from './actions';
import { allowing, unlimited } from './statements';

export const identityHolders = policyHolders('identity');

/** What an identity policy allows with no condition on every resource of a kind. */
interface Grants {
  /** `*` on `*`. It is one finding, so the other lists leave it out. */
  everything: Values;
  /** Actions on `*`. */
  onAnything: Values;
  /** Actions on `*`, or on every role, user, group or policy. */
  onAnyIdentity: Values;
}

const everyIdentity = /^arn:.*:iam::.*:(?:(?:role|user|group|policy)\/?)?\*$/;

export const grantsOf = (holder: Resource): Grants => holder.derive(readGrants);

/** A managed policy that serves only as a permissions boundary. It caps what other policies grant, and grants nothing. */
function isBoundary(holder: Resource): boolean {
  if (holder.type !== 'AWS::IAM::ManagedPolicy') return false;
  if (['Roles', 'Users', 'Groups'].some((key) => !holder.select(key).isEmpty)) return false;
  const uses = holder.template
    .referencesTo(holder.logicalId)
    .flatMap(({ call: { node, section } }) => (section === 'Resources' ? String(node.path[3]) : []));
  if (uses.some((property) => /^(?:ManagedPolicyArns|Policies)$/.test(property))) return false;
  const names = [holder.logicalId, ...holder.select('ManagedPolicyName').all.map(({ sketch }) => sketch), ...uses];
  return names.some((name) => /boundary/i.test(name));
}

function readGrants(holder: Resource): Grants {
  const statements = isBoundary(holder) ? Values.of() : allowing(holder, 'identity');
  const actionsOn = (isBroad: (resource: Value) => boolean): Values =>
    statements
      .flatMap((statement) => statement.given(statement.each('Resource').filter(isBroad)))
      .flatMap(unlimited)
      .each('Action');
  const onStar = actionsOn((resource) => resource.is('*'));
  const everything = onStar.filter(isEveryAction);
  const onAnything = onStar.filter((action) => !isEveryAction(action));
  const onIdentities = actionsOn(({ sketch }) => sketch.length < 200 && everyIdentity.test(sketch));
  return { everything, onAnything, onAnyIdentity: Values.of(onAnything, onIdentities) };
}

export const isEveryAction = (action: Value): boolean => action.is('*', '*:*');

/** The actions that allow any of a set. */
export const among = (actions: Values, set: ActionSet): Values =>
  actions.filter(({ text }) => text !== undefined && set.allowedBy(text).length > 0);

/** One problem for each statement, at the first of its actions that were found. */
export function perStatement(actions: Values, consequence: string): Problem[] {
  const byStatement = groupBy(actions, ({ node }) => (typeof node.key === 'number' ? node.parent : node));
  return [...byStatement.values()].flatMap((found) => {
    const names = listOf(new Set(found.map(({ text = '' }) => text)), 'and');
    return found
      .filter(({ node }) => node === found[0]?.node)
      .map((action) => action.problem(`The policy allows ${names} ${consequence}`));
  });
}
