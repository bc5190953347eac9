import { type Severity, severities } from '../../../engine/rule/finding';
import { bySeverity, rankOf, type Status, type TrackedFinding } from '../../model/finding';
import { compareText } from '../../text';
import { isOfClass, matches, statusesOf, termsOf } from '../filters';
import { firstSorted, type ReadSorted } from '../page';
import { findingSortKey, findingsPartition } from '../rows';
import type { Storage } from '../storage';
import type { FindingFilter, RuleCount } from '../store';
import { type Counts, readTallies } from '../tallies';
import { readRanges } from './ranges';
import { searchFindings, searchRules } from './search';
import { getTargetDetail } from './targets';

/** No account, region or rule id is longer, and DynamoDB rejects a query for a very long key. */
const maxKeyPartLength = 200;

const needsCatalogue = ({ source, region, search, account = '', ruleId = '' }: FindingFilter): boolean =>
  Boolean(source || region) || termsOf(search).length > 0 || account.length + ruleId.length > maxKeyPartLength;

async function findingsOfTarget(storage: Storage, targetId: string, filter: FindingFilter): Promise<TrackedFinding[]> {
  const detail = await getTargetDetail(storage, targetId);
  return detail?.findings.filter((finding) => matches(finding, filter)) ?? [];
}

function readIndexed({ items }: Storage, filter: FindingFilter): ReadSorted<TrackedFinding> {
  const { account, ruleId } = filter;
  const partitions = statusesOf(filter).map((status) => findingsPartition(status, account || undefined));
  const wanted = severities.filter((severity) => !filter.severities?.length || filter.severities.includes(severity));
  const prefixes = wanted.map((severity) => `${rankOf(severity)}#${ruleId ? `${ruleId}#` : ''}`);
  const everything = !ruleId && wanted.length === severities.length;
  return readRanges(items, account ? 'scoped' : 'ranked', partitions, everything ? [''] : prefixes);
}

/** Three ways to read, all in one order. */
export function readFindings(storage: Storage, filter: FindingFilter): ReadSorted<TrackedFinding> {
  const { targetId } = filter;
  if (targetId) {
    return async (after, count) => {
      const findings = await findingsOfTarget(storage, targetId, filter);
      return firstSorted(
        findings.map((item) => ({ sortKey: findingSortKey(item), item })),
        after,
        count,
      );
    };
  }
  if (needsCatalogue(filter)) return (after, count) => searchFindings(storage.items, filter, after, count);
  return readIndexed(storage, filter);
}

export function talliedRules(counts: Counts): (RuleCount & { status: Status })[] {
  return Object.entries(counts).flatMap(([name, count]) => {
    const [kind, status, severity, ...ruleId] = name.split('|');
    if (kind !== 'rule') return [];
    return [{ status: status as Status, severity: severity as Severity, ruleId: ruleId.join('|'), count }];
  });
}

/** One entry for each rule and severity: the worst severity first, then the most findings. */
export function totalByRule(parts: readonly RuleCount[]): RuleCount[] {
  const totals = new Map<string, RuleCount>();
  for (const { ruleId, severity, count } of parts) {
    const key = `${severity} ${ruleId}`;
    totals.set(key, { ruleId, severity, count: count + (totals.get(key)?.count ?? 0) });
  }
  return [...totals.values()].sort((a, b) => bySeverity(a, b) || b.count - a.count || compareText(a.ruleId, b.ruleId));
}

export async function countByRule(storage: Storage, filter: FindingFilter): Promise<RuleCount[]> {
  if (filter.targetId) {
    const findings = await findingsOfTarget(storage, filter.targetId, filter);
    return totalByRule(findings.map((finding) => ({ ...finding, count: 1 })));
  }
  if (filter.account || needsCatalogue(filter)) {
    const rules = await searchRules(storage.items, filter);
    return totalByRule(rules.map((rule) => ({ ...rule, count: rule.targetIds.length })));
  }
  return totalByRule(talliedRules(await readTallies(storage.items)).filter((rule) => isOfClass(rule, filter)));
}
