import { openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';

export const packFolder = join(__dirname, 'pack');

interface OpenPack {
  index: string;
  file: number;
}

const openPack = (path: string): OpenPack => ({
  index: readFileSync(`${path}.index`, 'latin1'),
  file: openSync(`${path}.jsonl`, 'r'),
});

/**
 * Reads single records of `NAME.jsonl`, which `NAME.index` locates with sorted lines of `key<tab>offset<tab>length`.
 * The index is bisected as text: a run needs a few keys of thousands, and parsing them all would take longer.
 */
export class PackReader {
  /** The file stays open, so that it fits the index even if the package is upgraded meanwhile. */
  private opened?: OpenPack;

  constructor(private readonly name: string) {}

  /** A fresh copy of the record. */
  read<T>(key: string): T | undefined {
    this.opened ??= openPack(join(packFolder, this.name));
    const [offset, length] = placeOf(key, this.opened.index) ?? [];
    if (length === undefined) return undefined;
    const bytes = Buffer.allocUnsafe(Number(length));
    readSync(this.opened.file, bytes, 0, bytes.length, Number(offset));
    return JSON.parse(bytes.toString());
  }
}

function placeOf(key: string, index: string): string[] | undefined {
  for (let low = 1, high = index.length; low < high; ) {
    const start = index.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = index.indexOf('\n', start);
    const [found = '', ...place] = index.slice(start, end).split('\t');
    if (found === key) return place;
    if (found < key) low = end + 1;
    else high = start;
  }
  return undefined;
}
