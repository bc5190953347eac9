import type { Problem, Rule, Template } from '../../../engine/api';
import { groupBy } from '../../../engine/groups';
import { queryOf } from '../../../engine/query/query';
import type { FunctionName } from '../../../engine/syntax/intrinsics';
import { type CallNode, isCall, writtenAt } from '../../../engine/syntax/nodes';
import type { DeclaredResource } from '../../../engine/template/declared-resource';
import { propertyViolations } from '../../../engine/validation/resource-properties';
import type { Violation } from '../../../engine/validation/shape';
import { scheduleIsWellFormed } from '../../services/events/schedules';
import { malformedBuiltArns } from '../../services/iam/built-arns';
import { runtimeCanBeCreated, runtimeCanBeUpdated, runtimeIsSupported } from '../../services/lambda/runtimes';

/** What is wrong with a value that a call may yield. */
export type ComputedFault = Problem & Partial<Pick<Violation, 'keyword' | 'isAvoidable'>> & { via: CallNode };

const runtimeRules = [runtimeIsSupported, runtimeCanBeCreated, runtimeCanBeUpdated];

const computesRuntime = ({ node }: DeclaredResource): boolean => isCall(node.get('Properties')?.get('Runtime'));

/** Each judges one value that templates often leave to a parameter, and that no schema describes. */
function rulesForDefaults({ parameters, resources }: Template): Rule[] {
  if (parameters.size === 0) return [];
  return [...resources.values()].some(computesRuntime)
    ? [scheduleIsWellFormed, ...runtimeRules]
    : [scheduleIsWellFormed];
}

/** What a rule finds only once the parameters are taken at their defaults. */
function problemsWithDefaults(rule: Rule, template: Template): Problem[] {
  const likely = [...rule.run(template, {}, 'default')];
  if (likely.length === 0) return [];
  const identityOf = ({ node, message }: Problem): string => `${node.path} ${message}`;
  const certain = new Set([...rule.run(template, {})].map(identityOf));
  return likely.filter((problem) => !certain.has(identityOf(problem)));
}

function findFaults(template: Template): Map<FunctionName, ComputedFault[]> {
  const others = [
    ...rulesForDefaults(template).flatMap((rule) => problemsWithDefaults(rule, template)),
    ...malformedBuiltArns(queryOf(template)),
  ];
  const faults = [
    ...[...propertyViolations(template).values()].flat(),
    ...others.map((problem) => ({ ...problem, via: writtenAt(problem.node) })),
  ];
  return groupBy(
    faults.filter((fault): fault is typeof fault & ComputedFault => isCall(fault.via)),
    ({ via }) => via.fn,
  );
}

export const hasComputedFaults = (template: Template): boolean => template.derive(findFaults).size > 0;

export const computedBy = (template: Template, name: FunctionName): ComputedFault[] =>
  template.derive(findFaults).get(name) ?? [];
