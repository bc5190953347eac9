import { compareText } from '../text';

export interface PageRequest {
  /** Defaults to 50. */
  limit?: number;
  /** From the page before. */
  next?: string;
}

export interface Page<Item> {
  items: Item[];
  next?: string;
}

export class BadCursorError extends Error {
  constructor() {
    super('The cursor in "next" does not belong to this list. Start again from the first page.');
  }
}

export async function* allPages<Item>(
  read: (page: PageRequest) => Promise<Page<Item>>,
  limit = 500,
): AsyncGenerator<Item> {
  let next: string | undefined;
  do {
    const page = await read({ limit, next });
    yield* page.items;
    next = page.next;
  } while (next);
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}

/** An item with its place in a list's order. */
export interface Sorted<Item> {
  sortKey: string;
  item: Item;
}

/** Reads the first `count` items whose sort keys follow `after`. */
export type ReadSorted<Item> = (after: string | undefined, count: number) => Promise<Sorted<Item>[]>;

const maxSortKeyBytes = 1024;

function readCursor(list: string, cursor: string): string {
  const text = Buffer.from(cursor, 'base64url').toString();
  const sortKey = text.slice(list.length + 1);
  if (!text.startsWith(`${list}:`) || !sortKey || Buffer.byteLength(sortKey) > maxSortKeyBytes) {
    throw new BadCursorError();
  }
  return sortKey;
}

/** A cursor is the last item's sort key, so a list that changes between pages skips and repeats nothing else. */
export async function readPage<Item>(
  list: string,
  { limit = 50, next }: PageRequest,
  read: ReadSorted<Item>,
): Promise<Page<Item>> {
  const found = await read(next === undefined ? undefined : readCursor(list, next), limit + 1);
  const items = found.slice(0, limit).map(({ item }) => item);
  if (found.length <= limit) return { items };
  return { items, next: Buffer.from(`${list}:${found[limit - 1]?.sortKey}`).toString('base64url') };
}

export function firstSorted<Item>(items: Sorted<Item>[], after: string | undefined, count: number): Sorted<Item>[] {
  return items
    .filter(({ sortKey }) => after === undefined || sortKey > after)
    .sort((a, b) => compareText(a.sortKey, b.sortKey))
    .slice(0, count);
}
