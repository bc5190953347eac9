import { addEntry, type Document, ParseError } from '../document';
import { type MapNode, type Node, oneOrMany } from '../nodes';

/** Fills a map from YAML's pairs, whose keys may be anything, and `<<` among them. */
export class Entries {
  private merges: Node[] | undefined = undefined;

  constructor(
    private readonly document: Document,
    private readonly map: MapNode,
  ) {}

  add(key: Node, value: Node): void {
    const { document, map } = this;
    if (key.kind !== 'scalar')
      throw new ParseError("A key must be a string. Quote a value that starts with '{{'", key.label);
    if (key.value === '<<') {
      this.merges ??= [];
      this.merges.push(Object.assign(value, { parent: map, key: '<<', labelStart: key.start, labelEnd: key.end }));
      return;
    }
    if (typeof key.value !== 'string') document.notes.push({ kind: 'non-string-key', node: value });
    addEntry(document, map, key.text ?? 'null', key.label, value);
  }

  /** Merged entries come last, since the map's own keys win. */
  finish(end: number): MapNode {
    const { map, merges } = this;
    if (merges) for (const merge of merges) this.merge(merge);
    return map.close(end);
  }

  private merge(merge: Node): void {
    const { document, map } = this;
    document.notes.push({ kind: 'merge-key', node: merge });
    for (const base of oneOrMany(merge)) {
      if (base.kind !== 'map') throw new ParseError('The merge key << takes a map or a list of maps', merge.label);
      for (const [key, value] of base.entries) if (!map.entries.has(key)) map.set(key, value);
    }
  }
}
