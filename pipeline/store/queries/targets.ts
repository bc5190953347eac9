import type { TargetDetail } from '../../model/scan';
import { type Target, verdicts } from '../../model/target';
import { visitBlocks } from '../catalogue/read';
import { isInPlace, termsOf } from '../filters';
import { readHead, readHeads, withSnapshot } from '../heads';
import { dataOf } from '../items';
import { collect, firstSorted, type Page, type PageRequest, type ReadSorted, type Sorted } from '../page';
import { rankedTargets, scopedTargets, targetKey } from '../rows';
import { memberRecords, type Storage, usageRecords } from '../storage';
import type { Scope, TargetFilter } from '../store';
import { readRanges } from './ranges';

export const isTargetId = (text: string): boolean => /^[0-9a-f]{20}$/.test(text);

/** In the order of the ids. */
async function getTargets({ items }: Storage, ids: readonly string[]): Promise<Target[]> {
  const rows = await items.getMany(ids.filter(isTargetId).map(targetKey));
  const byId = new Map(rows.map(dataOf<Target>).map((target) => [target.id, target]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function getTargetDetail(storage: Storage, id: string): Promise<TargetDetail | undefined> {
  if (!isTargetId(id)) return undefined;
  const { snapshot } = await withSnapshot(storage, await readHead(storage.items, id));
  if (!snapshot || snapshot.change.purged) return undefined;
  const { target, text, findings, unchecked } = snapshot;
  return { target, text, findings, unchecked };
}

/** A new target is in the catalogue before it has a row. The next takes its place, since a short page ends a list. */
async function firstWithRows(storage: Storage, ids: Sorted<string>[], count: number): Promise<Sorted<Target>[]> {
  const found: Sorted<Target>[] = [];
  for (let at = 0; at < ids.length && found.length < count; ) {
    const batch = ids.slice(at, at + count - found.length);
    at += batch.length;
    const sortKeys = new Map(batch.map(({ sortKey, item }) => [item, sortKey]));
    const targets = await getTargets(storage, [...sortKeys.keys()]);
    found.push(...targets.map((item) => ({ sortKey: sortKeys.get(item.id) as string, item })));
  }
  return found;
}

export function readTargets(storage: Storage, filter: TargetFilter): ReadSorted<Target> {
  const wanted = verdicts.filter((verdict) =>
    filter.verdicts?.length ? filter.verdicts.includes(verdict) : verdict !== 'deleted',
  );
  const terms = termsOf(filter.search);
  if (!filter.source && !filter.account && !filter.region && terms.length === 0) {
    const prefixes = wanted.map((verdict) => `${verdicts.indexOf(verdict)}#`);
    return readRanges(storage.items, 'ranked', [rankedTargets], prefixes);
  }

  return async (after, count) => {
    const matching: Sorted<string>[] = [];
    await visitBlocks(storage.items, ({ entries }) => {
      for (const entry of entries) {
        const isNamed = terms.every((term) => entry.name.includes(term));
        if (isNamed && wanted.includes(entry.verdict) && isInPlace(entry, filter)) {
          matching.push({ sortKey: entry.sortKey, item: entry.id });
        }
      }
    });
    return firstWithRows(storage, firstSorted(matching, after, matching.length), count);
  };
}

export function readScope({ items }: Storage, scope: Scope): ReadSorted<Target> {
  const prefix = 'account' in scope ? `${scope.account}#${scope.region}#` : '';
  return readRanges(items, 'scoped', [scopedTargets(scope.source)], [prefix]);
}

export async function membersOf(storage: Storage, archiveId: string): Promise<Target[]> {
  const members = await collect(memberRecords(storage).all(archiveId));
  const targets = await getTargets(
    storage,
    members.map(({ id }) => id),
  );
  return targets.filter(({ verdict }) => verdict !== 'deleted').sort((a, b) => a.name.localeCompare(b.name));
}

export async function awaitLookup({ items }: Storage, targets: readonly Target[]): Promise<boolean> {
  const users = targets.filter(({ registryTypes }) => registryTypes.length > 0);
  const versions = new Map(users.map(({ id, version }) => [id, version]));
  const heads = await readHeads(items, [...versions.keys()]);
  return heads.some(
    ({ targetId, version, current }) => current?.basis?.awaitsLookup || version !== versions.get(targetId),
  );
}

export async function targetsUsing(storage: Storage, typeName: string, page?: PageRequest): Promise<Page<Target>> {
  const { items: ids, next } = await usageRecords(storage).list(typeName, page);
  const items = (await getTargets(storage, ids)).filter(({ registryTypes }) => registryTypes.includes(typeName));
  if (!next) return { items };
  return items.length > 0 ? { items, next } : targetsUsing(storage, typeName, { ...page, next });
}
