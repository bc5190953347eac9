import type { When } from '../conditions/when';
import { itemsOf, type Node, refName } from '../syntax/nodes';
import type { Template } from '../template/template';

/** One thing that an expression may come to. */
export interface Outcome {
  /** Undefined for `AWS::NoValue`. A function call stands for a value that is unknown until deployment. */
  node: Node | undefined;
  when: When;
}

/** Splits on `Fn::If` at any depth, dropping the branches that cannot be reached. */
export function branches(template: Template, node: Node | undefined, when: When, found?: Outcome[]): Outcome[] {
  const operands = node?.fn === 'Fn::If' ? itemsOf(node.get('Fn::If')) : undefined;
  const name = operands?.length === 3 ? operands[0]?.text : undefined;
  if (!operands || name === undefined) {
    const outcome = { node: refName(node) === 'AWS::NoValue' ? undefined : node, when };
    found?.push(outcome);
    return found ?? [outcome];
  }
  const outcomes = found ?? [];
  const condition = template.conditions.named(name);
  const whenTrue = when.assuming(condition);
  const whenFalse = when.assuming(condition.negation);
  // A branch that is certain adds nothing worth saying to the conditions.
  if (whenTrue) branches(template, operands[1], whenFalse ? whenTrue : when, outcomes);
  if (whenFalse) branches(template, operands[2], whenTrue ? whenFalse : when, outcomes);
  return outcomes;
}
