import { type Node, visit } from '../syntax/nodes';
import { isDynamic } from '../values/evaluate';

const places = new WeakMap<Node, readonly Node[]>();

/** For a value that was passed to a module, the references to the parameter that it came through, outermost first. */
export function filledInAt(node: Node | undefined): readonly Node[] {
  return node ? (places.get(node) ?? filledInAt(node.parent)) : [];
}

export function markFilledIn(copied: Node, passed: Node, reference: Node): void {
  places.set(copied, [...filledInAt(passed), reference]);
}

/** The passed values that an `Fn::Sub` or `Fn::Join` builds into its text. Those in a dynamic reference are only names. */
export function passedPiecesOf(call: Node): Node[] {
  if (call.fn !== 'Fn::Sub' && call.fn !== 'Fn::Join') return [];
  const nodes: Node[] = [];
  visit(call, (node) => void nodes.push(node));
  return nodes.some(isDynamic) ? [] : nodes.filter((node) => places.has(node));
}
