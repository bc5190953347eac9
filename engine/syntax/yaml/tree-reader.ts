import type { CST } from 'yaml';
import { copy } from '../copy';
import type { Document } from '../document';
import { ListNode, MapNode, type Node, ScalarNode } from '../nodes';
import { plainScalar } from '../scalars';
import type { SourceText } from '../source-text';
import { Entries } from './entries';
import { faultAt, outOfPlace } from './faults';
import { type Content, endOfTrail, Gap, type Indicator, isBlock } from './gap';
import * as grammar from './grammar';
import { endOf, textOf } from './scalar-text';
import { isTypeTag, keyOfTag } from './tags';

const noTokens: readonly CST.SourceToken[] = [];

/** Reads the library's concrete syntax tree into nodes. */
export class TreeReader {
  private readonly anchors = new Map<string, Node>();
  /** The maps whose first entries were read while the parser was still at their later ones. */
  private readonly begun = new Map<CST.BlockMap, Entries>();
  private readonly source: SourceText;
  private readonly hasTabs: boolean;
  /** Where the last value ends, with the spaces and comments that trail it. */
  private offset = 0;

  constructor(private readonly document: Document) {
    this.source = document.source;
    this.hasTabs = document.source.text.includes('\t');
  }

  readDocument(document: CST.Document): Node {
    const root = this.read(document.value, this.gapBeforeRoot(document), 0);
    endOfTrail(document.end, this.offset);
    return root;
  }

  /**
   * Reads the entries that the parser is done with, and takes them out of its tree, which is many times the size of the
   * nodes. `open` is the parser's stack. A map's last entry is the one that holds the next of them.
   */
  readFinished([document, ...open]: readonly CST.Token[]): void {
    if (document?.type !== 'document' || !isBlock(open[1])) return;
    this.gapBeforeRoot({ ...document, value: open[0] });
    for (const [depth, map] of open.entries()) {
      const value = open[depth + 1];
      if (map.type !== 'block-map' || !isBlock(value)) return;
      const last = map.items.at(-1);
      if (!last?.sep || last.value) return;
      this.begun.set(map, this.readEntries(map, map.items.splice(0, map.items.length - 1), depth));

      // A fault in the open entry's key must be found before any that it causes further down.
      const beforeKey = this.blockGap(last.start, 'explicit-key-ind', last.key, map.indent);
      this.readBlockKey(map, last, beforeKey, depth);
      this.gapBeforeValue(map, { ...last, value }, beforeKey);
    }
  }

  private gapBeforeRoot({ offset, start, value }: CST.Document): Gap {
    this.offset = offset;
    const gap = this.blockGap(start, 'doc-start', value, value?.type === 'flow-collection' ? -1 : 0);
    grammar.checkDocumentStart(gap, value);
    return gap;
  }

  private blockGap(tokens: readonly CST.SourceToken[], expected: Indicator, next: Content, indent: number): Gap {
    if (this.hasTabs) grammar.checkTabs(tokens, next, indent, expected !== 'map-value-ind');
    const gap = new Gap(tokens, expected, this.offset);
    if (gap.comma) throw outOfPlace(gap.comma);
    return gap;
  }

  private read(token: Content, gap: Gap, depth: number): Node {
    const { tag, anchor } = gap;
    if (tag || anchor) grammar.checkProperties(gap, token);
    if (token?.type === 'alias') return this.readAlias(token, depth);
    this.document.budget.spend(token ? token.offset : gap.vacancy, depth);
    const content = this.readContent(token, gap, depth);
    const node = tag ? this.longForm(tag, content) : content;
    if (anchor) this.anchors.set(anchor.source.slice(1), node);
    return node;
  }

  private readAlias(alias: CST.FlowScalar, depth: number): Node {
    const name = alias.source.slice(1);
    const anchored = this.anchors.get(name);
    if (!anchored) throw faultAt(alias, `No anchor &${name} is complete before this alias`);
    const node = copy(anchored, { budget: this.document.budget }, depth);
    [node.labelStart, node.labelEnd] = [alias.offset, endOf(alias)];
    this.offset = endOfTrail(alias.end, node.labelEnd);
    return node;
  }

  private readContent(token: Content, gap: Gap, depth: number): Node {
    if (!token) {
      this.offset = gap.vacancy;
      return this.scalar('', gap.vacancy, gap.vacancy, gap, true);
    }
    switch (token.type) {
      case 'scalar':
      case 'single-quoted-scalar':
      case 'double-quoted-scalar':
      case 'block-scalar':
        return this.readScalar(token, gap);
      case 'block-map':
        return this.readBlockMap(token, depth);
      case 'block-seq':
        return this.readBlockList(token, depth);
      case 'flow-collection':
        return this.readFlowCollection(token, depth);
      default:
        throw outOfPlace(token);
    }
  }

  private readScalar(token: CST.FlowScalar | CST.BlockScalar, gap: Gap): ScalarNode {
    const end = endOf(token);
    this.offset = token.type === 'block-scalar' ? end : endOfTrail(token.end, end);
    return this.scalar(textOf(token), token.offset, end, gap, token.type === 'scalar');
  }

  private scalar(text: string, start: number, end: number, { tag }: Gap, isPlain: boolean): ScalarNode {
    const isTyped = tag ? isTypeTag(tag.source) : isPlain;
    return isTyped ? plainScalar(this.source, start, end, text) : new ScalarNode(this.source, start, end, text);
  }

  private readBlockMap(map: CST.BlockMap, depth: number): MapNode {
    const entries = this.readEntries(map, map.items, depth);
    if (this.begun.size > 0) this.begun.delete(map);
    return entries.finish(this.offset);
  }

  private readEntries(map: CST.BlockMap, items: readonly CST.CollectionItem[], depth: number): Entries {
    const begun = this.begun.size > 0 ? this.begun.get(map) : undefined;
    const entries = begun ?? new Entries(this.document, new MapNode(this.source, map.offset, map.offset));
    this.offset = map.offset;
    for (const item of items) {
      const beforeKey = this.blockGap(item.start, 'explicit-key-ind', item.key, map.indent);
      if (!item.sep && beforeKey.isBlank) continue;
      const key = this.readBlockKey(map, item, beforeKey, depth);
      entries.add(key, this.read(item.value, this.gapBeforeValue(map, item, beforeKey), depth + 1));
    }
    return entries;
  }

  private readBlockKey(map: CST.BlockMap, { key }: CST.CollectionItem, beforeKey: Gap, depth: number): Node {
    grammar.checkBlockKey(beforeKey, key, map);
    return this.read(key, beforeKey, depth);
  }

  private gapBeforeValue({ indent }: CST.BlockMap, item: CST.CollectionItem, beforeKey: Gap): Gap {
    const gap = this.blockGap(item.sep ?? noTokens, 'map-value-ind', item.value, indent);
    grammar.checkBlockValue(beforeKey, gap, item);
    return gap;
  }

  private readBlockList({ offset, indent, items }: CST.BlockSequence, depth: number): ListNode {
    const list = new ListNode(this.source, offset, offset);
    this.offset = offset;
    for (const { start, value } of items) {
      const gap = this.blockGap(start, 'seq-item-ind', value, indent);
      if (!value && gap.isBlank) continue;
      grammar.checkBlockItem(gap, value);
      list.add(this.read(value, gap, depth + 1));
    }
    return list.close(this.offset);
  }

  private readFlowCollection(collection: CST.FlowCollection, depth: number): MapNode | ListNode {
    const { offset, start, items } = collection;
    const content =
      start.source === '['
        ? new ListNode(this.source, offset, offset)
        : new Entries(this.document, new MapNode(this.source, offset, offset));
    this.offset = offset + 1;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as CST.CollectionItem;
      const gap = new Gap(item.start, 'explicit-key-ind', this.offset);
      const isBlank = !item.sep && !item.value && gap.isBlank;
      grammar.checkFlowItem(gap, index, isBlank);
      if (isBlank) this.offset = gap.end;
      else if (content instanceof Entries) this.readFlowPair(content, item, gap, depth, false);
      else content.add(this.readFlowItem(item, gap, depth + 1));
    }
    const end = grammar.closerOf(collection).offset + 1;
    this.offset = endOfTrail(collection.end.slice(1), end);
    return content instanceof Entries ? content.finish(end) : content.close(end);
  }

  /** A pair among a list's items is a map of its own. */
  private readFlowItem(item: CST.CollectionItem, gap: Gap, depth: number): Node {
    if (!item.sep && !gap.indicator) return this.read(grammar.inFlow(item.value), gap, depth);
    const entries = new Entries(this.document, new MapNode(this.source, gap.end, gap.end));
    return entries.finish(this.readFlowPair(entries, item, gap, depth, true).end);
  }

  private readFlowPair(
    entries: Entries,
    item: CST.CollectionItem,
    beforeKey: Gap,
    depth: number,
    inList: boolean,
  ): Node {
    const key = this.read(grammar.inFlow(item.key), beforeKey, depth);
    const gap = new Gap(item.sep ?? noTokens, 'map-value-ind', this.offset);
    grammar.checkFlowPair(beforeKey, gap, item, inList);
    const value = this.read(grammar.inFlow(item.value), gap, depth + 1);
    entries.add(key, value);
    return value;
  }

  private longForm({ offset, source: tag }: CST.SourceToken, argument: Node): Node {
    const key = keyOfTag(tag);
    if (key === undefined) return argument;
    const call = new MapNode(this.source, offset, argument.end);
    call.set(key, argument, { start: offset, end: offset + tag.length });
    return call;
  }
}
