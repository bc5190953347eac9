import type { NodeBudget } from '../syntax/budget';
import { copy, stringAt, stringListAt } from '../syntax/copy';
import { pseudoParameters } from '../syntax/intrinsics';
import {
  type CallNode,
  entriesOf,
  isCall,
  itemsOf,
  ListNode,
  MapNode,
  type Node,
  refName,
  ScalarNode,
} from '../syntax/nodes';
import { SourceText } from '../syntax/source-text';
import type { Parameter } from '../template/parameter';
import { placeholdersOf, readSub } from '../template/substitutions';
import { splitList } from '../values/coercion';
import { markFilledIn } from './filled';
import { renameIn, substitutionLike } from './names';

export interface InstanceParts {
  file: string;
  use: Node;
  logicalId: string;
  parameters: ReadonlyMap<string, Parameter>;
  passed: ReadonlyMap<string, Node> | undefined;
  /** The fragment's conditions and mappings, each with its name in the template. */
  conditions: ReadonlyMap<string, string>;
  mappings: ReadonlyMap<string, string>;
  budget: NodeBudget;
}

/** A copy of one node that belongs to `source`. */
function rebuild(node: Node, source: SourceText, copyChild: (child: Node) => Node): Node {
  const twin =
    node.kind === 'scalar'
      ? new ScalarNode(source, node.start, node.end, node.value, node.text)
      : new (node.kind === 'list' ? ListNode : MapNode)(source, node.start, node.end);
  twin.labelStart = node.labelStart;
  twin.labelEnd = node.labelEnd;
  if (twin.kind === 'list') for (const item of itemsOf(node)) twin.add(copyChild(item));
  if (twin.kind === 'map') for (const [key, child] of entriesOf(node)) twin.set(key, copyChild(child));
  return twin;
}

export function copyInto(source: SourceText, node: Node, budget: NodeBudget): Node {
  budget.spendOnCopy(node, 0);
  return rebuild(node, source, (child) => copyInto(source, child, budget));
}

/** A fragment as one use sees it: with the parameters filled in, and its own names behind the use's logical id. */
export class Instance {
  /** The parameters whose passed values have been filled in somewhere. */
  readonly filled = new Set<string>();
  /** The names that stand for parameters whose values are not known. */
  readonly unknowns = new Set<string>();
  private readonly source: SourceText;

  constructor(
    fragment: SourceText,
    private readonly parts: InstanceParts,
  ) {
    this.source = new SourceText(fragment.text, { file: parts.file, usedAt: parts.use });
  }

  /** A copy of a part of the fragment. */
  copy(node: Node, depth = 2): Node {
    const parameter = this.parts.parameters.get(refName(node) ?? '');
    if (parameter) return this.valueOf(parameter, node, depth);
    this.parts.budget.spendOnCopy(node, depth);
    const twin = rebuild(node, this.source, (child) => this.copy(child, depth + 1));
    const renamed = twin.kind === 'map' ? this.rename(twin, node) : twin;
    return isCall(renamed) && renamed.fn === 'Fn::Sub' ? this.bindPlaceholders(renamed, node, depth) : renamed;
  }

  /** A passed value keeps its place in the template, so that findings stand there and secrets are masked there. */
  private valueOf({ name, node, isList, isFromSsm, isNoEcho }: Parameter, at: Node, depth: number): Node {
    const { passed, logicalId, budget } = this.parts;
    const reference = new MapNode(this.source, at.labelStart, at.labelEnd);
    const given = passed?.get(name);
    const written = given ?? (passed && !isNoEcho ? node.get('Default') : undefined);
    if (!written || isFromSsm) {
      this.unknowns.add(logicalId + name);
      reference.set('Ref', stringAt(reference, logicalId + name));
      return reference;
    }
    const copied = copy(written, { budget, at: given ? undefined : reference }, depth);
    const items = isList && copied.text !== undefined ? splitList(copied.text) : undefined;
    const value = items ? stringListAt(copied, items) : copied;
    if (given) markFilledIn(value, given, reference);
    this.filled.add(name);
    return value;
  }

  private rename(twin: MapNode, original: Node): MapNode {
    const { logicalId, parameters, conditions, mappings } = this.parts;
    return renameIn(twin, original.path, {
      target: (dotted) => (parameters.has(dotted) || pseudoParameters.includes(dotted) ? dotted : logicalId + dotted),
      condition: (name) => conditions.get(name) ?? logicalId + name,
      mapping: (name) => mappings.get(name) ?? logicalId + name,
    });
  }

  /** Each parameter that the string of an `Fn::Sub` names becomes one of its variables. */
  private bindPlaceholders(twin: CallNode, at: Node, depth: number): Node {
    const substitution = readSub(twin);
    const { textNode, variables } = substitution;
    const named = [...new Set(placeholdersOf(substitution))].flatMap((name) =>
      variables.has(name) ? [] : (this.parts.parameters.get(name) ?? []),
    );
    if (!textNode || named.length === 0) return twin;
    const bound = new MapNode(twin.source, twin.start, twin.end);
    for (const [name, value] of variables) bound.set(name, value);
    for (const parameter of named) bound.set(parameter.name, this.valueOf(parameter, at, depth + 3));
    return substitutionLike(twin, textNode, bound);
  }
}
