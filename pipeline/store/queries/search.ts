import type { Severity } from '../../../engine/rule/finding';
import { mapConcurrently } from '../../concurrency';
import type { TrackedFinding } from '../../model/finding';
import { compareText } from '../../text';
import { Matcher, type RuleMatches } from '../catalogue/match';
import { visitBlocks } from '../catalogue/read';
import { matches } from '../filters';
import { dataOf, type Items } from '../items';
import { firstSorted, type Sorted } from '../page';
import { findingKey, findingSortKey } from '../rows';
import type { FindingFilter } from '../store';

/** Findings whose ids start alike, and whose rows therefore lie together. */
interface IdRange {
  idPrefix: string;
  afterId?: string;
}

/** The matching findings of one target and rule. */
interface Group extends IdRange {
  severity: Severity;
  ruleId: string;
  count: number;
}

/** Reads on until at least `count` match, so that a page does not cost all the rows of a large target. */
async function rowsOf(
  items: Items,
  { idPrefix, afterId }: IdRange,
  filter: FindingFilter,
  count = Number.POSITIVE_INFINITY,
): Promise<TrackedFinding[]> {
  const { pk: partition, sk: prefix } = findingKey(idPrefix);
  const found: TrackedFinding[] = [];
  let after = afterId && findingKey(afterId).sk;
  for (let limit = count; found.length < count; limit *= 2) {
    const rows = await items.query({ partition, prefix, after, limit });
    for (const finding of rows.map(dataOf<TrackedFinding>)) if (matches(finding, filter)) found.push(finding);
    if (rows.length < limit) break;
    after = rows.at(-1)?.sk;
  }
  return found;
}

/** In the order of the findings' sort keys. */
export async function searchRules(items: Items, filter: FindingFilter): Promise<RuleMatches[]> {
  const matcher = new Matcher(filter);
  await visitBlocks(items, (block) => matcher.visit(block));
  await mapConcurrently(matcher.uncatalogued, async (targetId) => {
    for (const finding of await rowsOf(items, { idPrefix: `${targetId}-` }, filter)) {
      matcher.matchesOf(finding).targetIds.push(targetId);
    }
  });
  return [...matcher.byRule]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, rule]) => rule)
    .filter(({ targetIds }) => targetIds.length > 0);
}

function* groupsAfter(rules: RuleMatches[], after = ''): Generator<Group> {
  for (const { severity, ruleId, targetIds } of rules) {
    const ruleKey = findingSortKey({ severity, ruleId, id: '' });
    const isPassed = (idPrefix: string): boolean => `${ruleKey}${idPrefix}~` < after;
    if (isPassed('')) continue;
    const afterId = after.startsWith(ruleKey) ? after.slice(ruleKey.length) : undefined;
    const counts = new Map<string, number>();
    for (const targetId of targetIds) counts.set(targetId, (counts.get(targetId) ?? 0) + 1);
    for (const targetId of [...counts.keys()].sort()) {
      const idPrefix = `${targetId}-${ruleId}-`;
      if (!isPassed(idPrefix)) yield { severity, ruleId, idPrefix, afterId, count: counts.get(targetId) as number };
    }
  }
}

function takeGroups(groups: Iterator<Group>, findings: number): Group[] {
  const taken: Group[] = [];
  for (let count = 0; count < findings; ) {
    const { done, value } = groups.next();
    if (done) break;
    taken.push(value);
    count += value.count;
  }
  return taken;
}

/** Asks the catalogue which targets match, and reads the rows of only as many as the page needs. */
export async function searchFindings(
  items: Items,
  filter: FindingFilter,
  after: string | undefined,
  count: number,
): Promise<Sorted<TrackedFinding>[]> {
  const groups = groupsAfter(await searchRules(items, filter), after);
  let found: Sorted<TrackedFinding>[] = [];
  for (let batch = takeGroups(groups, count); batch.length > 0; batch = takeGroups(groups, count - found.length)) {
    const rows = await mapConcurrently(batch, (group) =>
      rowsOf(items, group, { ...filter, severities: [group.severity], ruleId: group.ruleId }, count),
    );
    const sorted = rows.flat().map((item) => ({ sortKey: findingSortKey(item), item }));
    found = firstSorted([...found, ...sorted], after, count);
  }
  return found;
}
