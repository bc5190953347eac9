import { type Node, type Problem, quote, type Template } from '../../../engine/api';
import { groupBy } from '../../../engine/groups';
import { type FunctionName, valueFunctions } from '../../../engine/syntax/intrinsics';
import { ancestorsOf, type CallNode, isCall, itemsOf, visit } from '../../../engine/syntax/nodes';
import { targetsOf } from '../../../engine/template/references';
import { languageExtensions } from '../../../engine/template/template';
import type { Call } from '../../../engine/template/usage';
import { propertyViolations } from '../../../engine/validation/resource-properties';
import { isResultMismatch } from '../../../engine/validation/validate';
import { checkConditionName } from '../names';
import { isInLoop } from '../places';
import { attributeViolations } from '../resources/attribute-shapes';
import { checkIndex, checkLookup } from './lookups';
import { checkSignature } from './signatures';
import { checkReference, isResource } from './targets';

/** Whose rule reports a fault. */
export type Reporter = FunctionName | 'output';

export interface CallFault extends Problem {
  /** The call that is at fault. */
  call: CallNode;
  /** The call works, but yields the wrong type for its place. */
  isMismatch: boolean;
}

/** Every fault of a function call, under the rule that reports it. */
export const callFaults = (template: Template): ReadonlyMap<Reporter, CallFault[]> => template.derive(findFaults);

/**
 * The ids are cfn-lint's, so that a team's ignore list keeps its meaning: a fault in an output's value is the output's,
 * a bad `Ref` is `Ref`'s, and any other is that of the outermost function around it, `Fn::If` aside.
 */
function reporterOf({ call }: CallFault): Reporter {
  const [section, , key] = call.path;
  if (section === 'Outputs' && key === 'Value') return 'output';
  if (call.fn === 'Ref') return 'Ref';
  const isReporter = (name: FunctionName): boolean =>
    name !== 'Fn::If' && name !== 'Fn::Transform' && (valueFunctions as readonly string[]).includes(name);
  return [call, ...ancestorsOf(call)].filter(isCall).findLast(({ fn }) => isReporter(fn))?.fn ?? call.fn;
}

const evaluatedSections = new Set(['Resources', 'Outputs', 'Conditions', 'Rules', 'Transform']);
const isEvaluated = ({ section }: Call): boolean => evaluatedSections.has(section);

function findFaults(template: Template): Map<Reporter, CallFault[]> {
  const faults: CallFault[] = [];
  const add = (problem: Problem, call: Node): void => {
    const isMismatch = isResultMismatch(problem);
    const culprit = isMismatch ? problem.node : call;
    if (isCall(culprit) && !isInLoop(culprit)) faults.push({ ...problem, call: culprit, isMismatch });
  };

  const malformed = new Set<Call>();
  for (const name of valueFunctions) {
    for (const call of template.calls(name).filter(isEvaluated)) {
      const problems = checkSignature(template, call);
      if (problems.some(({ node }) => node === call.argument)) malformed.add(call);
      else problems.push(...(furtherChecks[name]?.(template, call) ?? []));
      for (const problem of problems) add(problem, call.node);
    }
  }
  for (const reference of template.references) {
    const { call } = reference;
    const problem = isEvaluated(call) && !malformed.has(call) && checkReference(template, reference);
    if (problem) add(problem, call.node);
  }
  const mismatches = [
    ...(propertyViolations(template).get('resultType') ?? []),
    ...Object.values(attributeViolations(template)).flat().filter(isResultMismatch),
    ...comparedLists(template),
  ];
  for (const problem of mismatches) add(problem, problem.node);
  return groupBy(faults, reporterOf);
}

const furtherChecks: Partial<Record<FunctionName, (template: Template, call: Call) => Iterable<Problem>>> = {
  'Fn::FindInMap': checkLookup,
  'Fn::If': (template, { argument }) => checkConditionName(template, argument.get(0)),
  'Fn::ImportValue': (template, { argument }) => checkFreeOfResources(template, argument, 'The name to import'),
  'Fn::Length': checkExtensionsDeclared,
  'Fn::Select': checkIndex,
  'Fn::ToJsonString': checkExtensionsDeclared,
};

function* checkExtensionsDeclared(template: Template, { name, node }: Call): Generator<Problem> {
  if (!template.hasLanguageExtensions) yield { node, message: `${name} needs 'Transform: ${languageExtensions}'.` };
}

/** For the names of exports, which CloudFormation works out before it creates anything. */
export function checkFreeOfResources(template: Template, expression: Node, subject: string): Problem[] {
  const problems: Problem[] = [];
  visit(expression, (node) => {
    const resource = isCall(node) && targetsOf(node).find(({ name }) => isResource(template, name));
    if (resource) problems.push({ node, message: `${subject} cannot depend on the resource ${quote(resource.name)}.` });
  });
  return problems;
}

function comparedLists(template: Template): Problem[] {
  const operands = template.calls('Fn::Equals').flatMap(({ argument }) => itemsOf(argument));
  return operands
    .filter((node) => node.fn === 'Ref' && template.parameters.get(node.get('Ref')?.text ?? '')?.isList)
    .map((node) => ({ node, message: 'This parameter is a list. Join it into a string to compare it.' }));
}
