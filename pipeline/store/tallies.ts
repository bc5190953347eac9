import { dayOf } from '../../engine/text/day';
import { isOpen } from '../model/finding';
import type { TargetDetail } from '../model/scan';
import { isFailure } from '../model/target';
import { day, later } from '../time';
import { compress, decompress } from './format';
import { readHeads } from './heads';
import type { Items, StoredItem } from './items';

/**
 * Numbers by name: `targets|VERDICT`, `rule|STATUS|SEVERITY|RULE`, `account|ACCOUNT|targets`, `…|failing`, `…|open`,
 * `region|REGION`, `day|DAY|opened` and `…|resolved`.
 */
export type Counts = Record<string, number>;

interface Shard {
  counts: Counts;
  /** The version of each target whose change is counted here but not yet finished. */
  counted: Record<string, number>;
}

export const trendDays = 30;
const partition = 'tallies';

const shardOf = (item: StoredItem | undefined): Shard =>
  item ? JSON.parse(decompress(item.data as Uint8Array)) : { counts: {}, counted: {} };

/** Adds in place, and leaves out what comes to zero. */
export function addCounts(total: Counts, more: Counts, sign: 1 | -1 = 1): Counts {
  for (const [name, count] of Object.entries(more)) {
    total[name] = (total[name] ?? 0) + sign * count;
    if (total[name] === 0) delete total[name];
  }
  return total;
}

/** One target's share of the tallies. */
export function countsOf({ target, findings }: TargetDetail): Counts {
  const counts: Counts = { [`targets|${target.verdict}`]: 1 };
  for (const { status, severity, ruleId } of findings) {
    addCounts(counts, { [`rule|${status}|${severity}|${ruleId}`]: 1 });
  }
  if (target.account === undefined) return counts;
  return addCounts(counts, {
    [`region|${target.region}`]: 1,
    [`account|${target.account}|targets`]: 1,
    [`account|${target.account}|failing`]: isFailure(target.verdict) ? 1 : 0,
    [`account|${target.account}|open`]: findings.filter(isOpen).length,
  });
}

/**
 * Counts a change exactly once, without a transaction. The shard notes the change in the write that counts it, and
 * forgets the note only when the head says that the change is finished. The heads are read after the shard, so a
 * writer that finds no note either sees the finished head or loses its conditional write.
 */
export async function tally(
  items: Items,
  targetId: string,
  version: number,
  change: Counts,
  at: string,
): Promise<void> {
  if (Object.keys(change).length === 0) return;
  await items.update({ pk: partition, sk: targetId.slice(0, 1) }, async (item) => {
    const { counts, counted } = shardOf(item);
    if ((counted[targetId] ?? 0) >= version) return undefined;

    const noted = { ...counted, [targetId]: version };
    const heads = await readHeads(items, Object.keys(noted));
    const unfinished = heads.filter((head) => head.pendingSince && head.version === noted[head.targetId]);
    if (!unfinished.some((head) => head.targetId === targetId)) return undefined;

    const oldestDay = `day|${dayOf(later(at, -trendDays * day))}`;
    const kept = Object.entries(addCounts(counts, change)).filter(
      ([name]) => !name.startsWith('day|') || name > oldestDay,
    );
    const shard: Shard = {
      counts: Object.fromEntries(kept),
      counted: Object.fromEntries(unfinished.map((head) => [head.targetId, head.version])),
    };
    return { data: compress(shard) };
  });
}

export async function readTallies(items: Items): Promise<Counts> {
  const shards = await items.query({ partition });
  return shards.reduce((total, item) => addCounts(total, shardOf(item).counts), {});
}
