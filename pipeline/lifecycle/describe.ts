import { severities } from '../../engine/rule/finding';
import type { AlertDraft } from '../model/alert';
import { bySeverity, type FindingBrief, isFailing, type TrackedFinding } from '../model/finding';
import type { TargetDetail } from '../model/scan';
import { isFailure, type SeverityCounts, type Target } from '../model/target';
import { clip, counted } from '../text';

const findingsPerAlert = 10;
const maxBriefLength = 500;

export function worstBriefs(findings: readonly TrackedFinding[], count: number): FindingBrief[] {
  return findings
    .toSorted(bySeverity)
    .slice(0, count)
    .map(({ id, ruleId, severity, message, when, logicalId, location }) => ({
      id,
      ruleId,
      severity,
      message: clip(when ? `${message} (when ${when})` : message, maxBriefLength),
      logicalId,
      line: location.start.line,
    }));
}

/** Such as `1 high, 2 warning`. */
export function describeCounts(counts: SeverityCounts): string {
  return (
    severities.flatMap((severity) => (counts[severity] ? `${counts[severity]} ${severity}` : [])).join(', ') || 'none'
  );
}

const labelOf = ({ name, account, region }: Target): string => (account ? `${name} (${account}, ${region})` : name);

/** An alert for findings that have begun to fail, or for a recovery. Any other change is silent. */
export function alertFor(before: TargetDetail | undefined, { target, findings }: TargetDetail): AlertDraft | undefined {
  // A forgotten target counts its versions from 1 again.
  const id = `${target.id}-${Date.parse(target.firstSeenAt)}-${target.version}`;
  const about = { id, target: { id: target.id, name: target.name } };
  const open = `Open findings: ${describeCounts(target.open)}.`;

  const failedBefore = new Set(before?.findings.filter(isFailing).map((finding) => finding.id));
  const newlyFailing = findings.filter((finding) => isFailing(finding) && !failedBefore.has(finding.id));
  const briefs = worstBriefs(newlyFailing, findingsPerAlert);
  if (briefs[0]) {
    return {
      ...about,
      kind: 'failing',
      severity: briefs[0].severity,
      title: `${target.verdict === 'refused' ? 'Refused' : 'Failing'}: ${labelOf(target)}`,
      summary: `${counted(newlyFailing.length, 'new failing finding')}, ${target.failing} in all. ${open}`,
      findings: briefs,
      moreFindings: newlyFailing.length - briefs.length,
    };
  }

  if (!isFailure(before?.target.verdict) || !['passing', 'archive'].includes(target.verdict)) return undefined;
  const summary = `No finding fails any more. ${open}`;
  return { ...about, kind: 'recovered', severity: 'info', title: `Recovered: ${labelOf(target)}`, summary };
}
