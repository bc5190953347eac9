import { dayOf } from '../../../engine/text/day';
import { isOpen, statuses } from '../../model/finding';
import { type SeverityCounts, verdicts } from '../../model/target';
import { compareText } from '../../text';
import { day, later } from '../../time';
import type { Storage } from '../storage';
import type { AccountCount, Overview } from '../store';
import { type Counts, readTallies, trendDays } from '../tallies';
import { talliedRules, totalByRule } from './findings';
import { readTargets } from './targets';

const worstCount = 10;

const byName = <Name extends string>(names: readonly Name[], count: (name: Name) => number): Record<Name, number> =>
  Object.fromEntries(names.map((name) => [name, count(name)])) as Record<Name, number>;

function namesOf(counts: Counts, kind: string): string[] {
  const ofKind = Object.keys(counts).filter((name) => name.startsWith(`${kind}|`));
  return [...new Set(ofKind.map((name) => name.split('|')[1] as string))].sort();
}

function accountsOf(counts: Counts): AccountCount[] {
  return namesOf(counts, 'account')
    .map((account) => ({
      account,
      failingTargets: counts[`account|${account}|failing`] ?? 0,
      openFindings: counts[`account|${account}|open`] ?? 0,
    }))
    .sort(
      (a, b) =>
        b.failingTargets - a.failingTargets || b.openFindings - a.openFindings || compareText(a.account, b.account),
    );
}

function trendOf(counts: Counts, today: Date): Overview['trend'] {
  return Array.from({ length: trendDays }, (_, index) => {
    const date = dayOf(later(today, (index + 1 - trendDays) * day));
    return { day: date, opened: counts[`day|${date}|opened`] ?? 0, resolved: counts[`day|${date}|resolved`] ?? 0 };
  });
}

export async function overview(storage: Storage): Promise<Overview> {
  const [counts, worst] = await Promise.all([
    readTallies(storage.items),
    readTargets(storage, { verdicts: ['failing'] })(undefined, worstCount),
  ]);
  const rules = talliedRules(counts);
  const openRules = totalByRule(rules.filter(isOpen));
  const open: SeverityCounts = {};
  for (const { severity, count } of openRules) open[severity] = (open[severity] ?? 0) + count;

  return {
    targets: byName(verdicts, (verdict) => counts[`targets|${verdict}`] ?? 0),
    findings: byName(statuses, (status) =>
      rules.reduce((sum, rule) => sum + (rule.status === status ? rule.count : 0), 0),
    ),
    open,
    trend: trendOf(counts, storage.now()),
    worstRules: openRules.slice(0, worstCount),
    worstTargets: worst.map(({ item }) => item),
    accounts: accountsOf(counts),
    regions: namesOf(counts, 'region'),
  };
}
