import type { UncheckedPart } from '../../engine/rule/finding';
import { dayOf } from '../../engine/text/day';
import { isFailing, isOpen, type TrackedFinding, type Triage } from '../model/finding';
import type { Scan } from '../model/scan';
import type { SeverityCounts, Target, TargetIdentity, Verdict } from '../model/target';
import type { Change, Snapshot } from '../store/snapshots';
import { addCounts, countsOf } from '../store/tallies';
import { compareText } from '../text';
import { day, later } from '../time';
import { alertFor, worstBriefs } from './describe';
import { type Sighting, track } from './track';

/** What one scan saw. */
export interface ScanResult {
  target: TargetIdentity;
  revision: string;
  baseVerdict: Snapshot['baseVerdict'];
  reason?: string;
  sightings: Sighting[];
  text?: string;
  unchecked: UncheckedPart[];
  registryTypes: string[];
}

export interface Circumstances {
  at: string;
  triage: ReadonlyMap<string, Triage>;
  retentionDays: number;
  /** When the scan has to be repeated. */
  validUntil?: string;
}

const briefsPerScan = 25;
const maxResolvedKept = 10_000;

function withTriage(finding: TrackedFinding, { at, triage: decisions }: Circumstances): TrackedFinding {
  const { triage: _earlier, ...rest } = finding;
  const decision = decisions.get(finding.id);
  const triage = decision?.expiresAt && decision.expiresAt <= at ? undefined : decision;
  const status = finding.resolvedAt ? 'resolved' : finding.suppression ? 'suppressed' : (triage?.state ?? 'open');
  return { ...rest, status, triage };
}

const forgetAt = (time: string, { retentionDays }: Circumstances): string =>
  later(time, retentionDays * day).toISOString();

function stillKept(findings: TrackedFinding[], circumstances: Circumstances): TrackedFinding[] {
  const resolved = findings
    .filter(({ resolvedAt }) => resolvedAt && forgetAt(resolvedAt, circumstances) > circumstances.at)
    .sort((a, b) => compareText(b.resolvedAt as string, a.resolvedAt as string));
  return [...findings.filter(({ resolvedAt }) => !resolvedAt), ...resolved.slice(0, maxResolvedKept)].sort(
    (a, b) => a.location.start.line - b.location.start.line,
  );
}

/** Whatever the order of its keys. */
const contentOf = ({ version: _version, ...finding }: TrackedFinding): string =>
  JSON.stringify(
    Object.entries(finding)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => compareText(a, b)),
  );

const isReclassified = (was: TrackedFinding | undefined, { severity, blocking }: TrackedFinding): boolean =>
  was !== undefined && (was.severity !== severity || was.blocking !== blocking);

function verdictOf(base: Snapshot['baseVerdict'], failing: number): Verdict {
  if (base === 'refused') return failing > 0 ? 'refused' : 'not-checked';
  return failing > 0 ? 'failing' : base;
}

function summarise(
  base: Snapshot['baseVerdict'],
  findings: TrackedFinding[],
): Pick<Target, 'verdict' | 'open' | 'failing' | 'suppressed'> {
  const open: SeverityCounts = {};
  for (const { severity } of findings.filter(isOpen)) open[severity] = (open[severity] ?? 0) + 1;
  const failing = findings.filter(isFailing).length;
  const suppressed = findings.filter(({ status }) => status === 'suppressed').length;
  return { verdict: verdictOf(base, failing), open, failing, suppressed };
}

function dueAtOf(target: Target, findings: TrackedFinding[], circumstances: Circumstances): string | undefined {
  const times = findings.flatMap(({ triage, resolvedAt }) => [
    triage?.expiresAt,
    resolvedAt && forgetAt(resolvedAt, circumstances),
  ]);
  if (target.verdict === 'deleted') times.push(forgetAt(target.scannedAt, circumstances));
  return [...times, circumstances.validUntil].filter(Boolean).sort()[0];
}

type Draft = Omit<Snapshot, 'change' | 'dueAt'>;

/** Applies triage and retention to a draft, and works out how it differs from the version before. */
function complete(before: Snapshot | undefined, draft: Draft, circumstances: Circumstances): Snapshot {
  const { version } = draft.target;
  const earlier = new Map(before?.findings.map((finding) => [finding.id, finding]));
  const reclassified = draft.findings.some((finding) => isReclassified(earlier.get(finding.id), finding));
  const findings = stillKept(draft.findings, circumstances).map((kept) => {
    const [finding, was] = [withTriage(kept, circumstances), earlier.get(kept.id)];
    earlier.delete(kept.id);
    return was && contentOf(was) === contentOf(finding) ? was : { ...finding, version };
  });
  const target = { ...draft.target, ...summarise(draft.baseVerdict, findings) };
  const after = { ...draft, target, findings, dueAt: dueAtOf(target, findings, circumstances) };
  const change: Change = {
    at: circumstances.at,
    previousVerdict: before?.target.verdict,
    counts: addCounts(countsOf(after), before ? countsOf(before) : {}, -1),
    dropped: [...earlier.keys()],
    reclassified,
    alert: alertFor(before, after),
  };
  return { ...after, change };
}

function withHistory(before: Snapshot | undefined, snapshot: Snapshot): Snapshot {
  const { target, findings, change, scanCount } = snapshot;
  const unresolvedBefore = new Set(before?.findings.filter(({ resolvedAt }) => !resolvedAt).map(({ id }) => id));
  const added = findings.filter((finding) => isOpen(finding) && !unresolvedBefore.has(finding.id));
  const fixed = findings.filter(({ id, resolvedAt }) => resolvedAt && unresolvedBefore.has(id));
  const scan: Scan = {
    number: scanCount,
    at: change.at,
    revision: target.revision,
    verdict: target.verdict,
    reason: target.reason,
    open: target.open,
    addedCount: added.length,
    fixedCount: fixed.length,
    added: worstBriefs(added, briefsPerScan),
    fixed: worstBriefs(fixed, briefsPerScan),
  };
  const today = `day|${dayOf(change.at)}`;
  const counts = addCounts(
    { ...change.counts },
    { [`${today}|opened`]: added.length, [`${today}|resolved`]: fixed.length },
  );
  return { ...snapshot, change: { ...change, counts, scan } };
}

export function afterScan(
  before: Snapshot | undefined,
  version: number,
  result: ScanResult,
  circumstances: Circumstances,
): Snapshot {
  const { revision, baseVerdict, reason, sightings, text, unchecked } = result;
  const { at } = circumstances;
  const isComplete = baseVerdict !== 'not-checked';
  const registryTypes = isComplete ? result.registryTypes : (before?.target.registryTypes ?? []);
  const draft: Draft = {
    target: {
      ...result.target,
      ...summarise(baseVerdict, []),
      reason,
      revision,
      version,
      firstSeenAt: before?.target.firstSeenAt ?? at,
      scannedAt: at,
      unchecked: unchecked.length,
      registryTypes,
    },
    baseVerdict,
    findings: track(result.target, before?.findings ?? [], { sightings, complete: isComplete }, at),
    text: isComplete ? text : before?.text,
    unchecked,
    scanCount: (before?.scanCount ?? 0) + 1,
    typesEverUsed: [...new Set([...(before?.typesEverUsed ?? []), ...registryTypes])],
  };
  return withHistory(before, complete(before, draft, circumstances));
}

/** What triage and the passing of time make of a target, or nothing if they leave it as it is. */
export function afterReview(before: Snapshot, circumstances: Circumstances): Snapshot | undefined {
  const target = { ...before.target, version: before.target.version + 1 };
  if (target.verdict === 'deleted' && forgetAt(target.scannedAt, circumstances) <= circumstances.at) {
    const dropped = before.findings.map(({ id }) => id);
    const change = { at: circumstances.at, counts: addCounts({}, countsOf(before), -1), dropped, purged: true };
    return { ...before, target, findings: [], change };
  }
  const after = complete(before, { ...before, target }, circumstances);
  const isAltered = after.findings.some(({ version }) => version === target.version);
  return isAltered || after.change.dropped.length > 0 || after.dueAt !== before.dueAt ? after : undefined;
}
