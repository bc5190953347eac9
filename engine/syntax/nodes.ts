import type { Primitive } from '../schemas/schema';
import { type FunctionName, isFunctionName } from './intrinsics';
import type { SourceText, Span } from './source-text';

export type Node = ScalarNode | ListNode | MapNode;
export type Path = (string | number)[];

/** A map whose only key is an intrinsic function. Short-form tags are read into the same shape. */
export type CallNode = MapNode & { fn: FunctionName };

abstract class BaseNode implements Span {
  parent: ListNode | MapNode | undefined = undefined;
  /** The key or index under which the parent holds it. */
  key: string | number | undefined = undefined;
  /** The span of its key, or its own where it has none. Findings point here. */
  labelStart: number;
  labelEnd: number;

  constructor(
    readonly source: SourceText,
    readonly start: number,
    public end: number,
  ) {
    this.labelStart = start;
    this.labelEnd = end;
  }

  get path(): Path {
    let depth = 0;
    for (let node: BaseNode = this; node.parent; node = node.parent) depth++;
    // An array that grows has room for many more, and each finding keeps one.
    const path: Path = new Array(depth);
    for (let node: BaseNode = this; node.parent; node = node.parent) path[--depth] = node.key as string | number;
    return path;
  }

  get label(): Span {
    return { start: this.labelStart, end: this.labelEnd };
  }

  /** Notes where a collection ends, once that is known. */
  close(end: number): this {
    this.end = end;
    if (this.parent?.kind !== 'map') this.labelEnd = end;
    return this;
  }

  /** The child under a key or index. */
  get(_key: string | number): Node | undefined {
    return undefined;
  }
}

export class ScalarNode extends BaseNode {
  readonly kind = 'scalar';
  readonly fn = undefined;

  constructor(
    source: SourceText,
    start: number,
    end: number,
    readonly value: Primitive | null,
    /** The string that CloudFormation makes of it, such as `8.0`. Undefined for null. */
    readonly text: string | undefined = value === null ? undefined : String(value),
  ) {
    super(source, start, end);
  }
}

export class ListNode extends BaseNode {
  readonly kind = 'list';
  readonly fn = undefined;
  readonly text = undefined;
  readonly items: Node[] = [];

  override get(index: string | number): Node | undefined {
    return this.items[Number(index)];
  }

  add(item: Node): void {
    item.parent = this;
    item.key = this.items.length;
    this.items.push(item);
  }
}

export class MapNode extends BaseNode {
  readonly kind = 'map';
  fn: FunctionName | undefined = undefined;
  readonly text = undefined;
  readonly entries = new Map<string, Node>();

  override get(key: string | number): Node | undefined {
    return this.entries.get(typeof key === 'string' ? key : String(key));
  }

  set(key: string, child: Node, label: Span = child.label): void {
    child.parent = this;
    child.key = key;
    child.labelStart = label.start;
    child.labelEnd = label.end;
    this.entries.set(key, child);
    this.fn = this.entries.size === 1 && isFunctionName(key) ? key : undefined;
  }
}

export const isCall = (node: Node | undefined): node is CallNode => node?.fn !== undefined;

export const argumentOf = (call: CallNode): Node => call.entries.get(call.fn) as Node;

const noEntries: ReadonlyMap<string, Node> = new Map();

/** A map's entries; none for anything else. */
export const entriesOf = (node: Node | undefined): ReadonlyMap<string, Node> =>
  node?.kind === 'map' ? node.entries : noEntries;

/** A list's items; none for anything else. */
export const itemsOf = (node: Node | undefined): readonly Node[] => (node?.kind === 'list' ? node.items : []);

/** For keys such as `DependsOn`, which take one value or a list of them. */
export const oneOrMany = (node: Node | undefined): readonly Node[] =>
  node?.kind === 'list' ? node.items : node ? [node] : [];

export const childrenOf = (node: Node): Iterable<Node> => (node.kind === 'map' ? node.entries.values() : itemsOf(node));

/** The target of a plain `Ref`. */
export const refName = (node: Node | undefined): string | undefined =>
  node?.fn === 'Ref' ? node.get('Ref')?.text : undefined;

/** What the author wrote in a node's place. For a computed value, that is the call which yields it. */
export const writtenAt = ({ parent, key }: Node): Node | undefined =>
  key === undefined ? undefined : parent?.get(key);

export const isNull = (node: Node): boolean => node.kind === 'scalar' && node.value === null;

export function* ancestorsOf(node: Node): Generator<ListNode | MapNode> {
  for (let parent = node.parent; parent; parent = parent.parent) yield parent;
}

export function visit(node: Node, onNode: (node: Node) => void): void {
  onNode(node);
  if (node.kind === 'map') for (const child of node.entries.values()) visit(child, onNode);
  else if (node.kind === 'list') for (const item of node.items) visit(item, onNode);
}
