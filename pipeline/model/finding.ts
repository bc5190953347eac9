import { type Finding, type Severity, severities } from '../../engine/rule/finding';
import type { SuppressedFinding } from '../../rules/options';
import type { Source } from './target';

/** An acknowledged finding still counts as open and still fails. A suppressed one does neither. */
export const statuses = ['open', 'acknowledged', 'suppressed', 'resolved'] as const;
export type Status = (typeof statuses)[number];

/** What a person decided about a finding. */
export interface Triage {
  state: 'acknowledged' | 'suppressed';
  reason?: string;
  expiresAt?: string;
  by: string;
  at: string;
}

/** A finding followed from scan to scan. Times are ISO 8601. */
export interface TrackedFinding extends Finding {
  /** The target's id, the rule's id and a digest of the path, joined by hyphens. */
  id: string;
  targetId: string;
  /** The target's name. */
  target: string;
  source: Source;
  account?: string;
  region?: string;
  status: Status;
  /** Whether the policy fails a scan for it, unless it is suppressed or resolved. */
  blocking: boolean;
  firstSeenAt: string;
  reopenedAt?: string;
  resolvedAt?: string;
  /** Absent once it has expired. */
  triage?: Triage;
  /** Present when the template itself silences the finding. */
  suppression?: SuppressedFinding['suppression'];
  /** The target's version when the finding last changed. */
  version: number;
}

/** Enough of a finding for one line of an alert or of a scan's history. */
export interface FindingBrief extends Pick<TrackedFinding, 'id' | 'ruleId' | 'severity' | 'message' | 'logicalId'> {
  line: number;
}

export const isOpen = ({ status }: { status: Status }): boolean => status === 'open' || status === 'acknowledged';

export const isFailing = (finding: TrackedFinding): boolean => finding.blocking && isOpen(finding);

export const targetIdOfFinding = (findingId: string): string => findingId.split('-', 1)[0] as string;

/** From 0 for the worst. */
export const rankOf = (severity: Severity): number => severities.indexOf(severity);

/** Sorts the worst first. */
export const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  rankOf(a.severity) - rankOf(b.severity);
