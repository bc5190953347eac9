import type { When } from '../conditions/when';
import type { Problem } from '../rule/problem';
import { entriesOf, type Node } from '../syntax/nodes';
import type { Template } from '../template/template';
import { nearest } from '../text/suggest';
import type { Shape, Violation } from './shape';
import { Walk } from './walk';

/** Every way in which a node, as it is written, falls short of a shape. */
export function validate(
  template: Template,
  node: Node,
  shape: Shape,
  when: When = template.conditions.always,
): Violation[] {
  const walk = new Walk(template, 'written');
  walk.check(node, shape, when);
  return walk.violations;
}

/** Whether it rests on a value that a function may compute, such as a parameter's default, and so may never happen. */
export const isComputed = ({ via }: Violation): boolean => via !== undefined;

/** The same, with one violation for each fault. A rule can yield these as they are. */
export function checkShape(template: Template, node: Node | undefined, shape: Shape, when?: When): Violation[] {
  return node ? validate(template, node, shape, when).filter((violation) => !isEcho(violation)) : [];
}

/** One rule needs no second finding for a value of the wrong type, or for the key that a misspelt one was meant to be. */
function isEcho({ keyword, node, shape, missing = [] }: Violation): boolean {
  if (keyword === 'enum') return node.kind !== 'scalar';
  if (keyword !== 'required' || shape.additionalProperties !== false) return false;
  const known = Object.keys(shape.properties ?? {});
  const unused = known.filter((key) => !node.get(key));
  return [...entriesOf(node).keys()].some((key) => !known.includes(key) && nearest(key, unused) === missing[0]);
}

/** Whether a problem is a call whose result has the wrong type for its place. */
export const isResultMismatch = (problem: Problem): boolean => 'keyword' in problem && problem.keyword === 'resultType';
