import type { Severity } from '../../engine/rule/finding';
import type { Alert } from '../model/alert';
import type { Status, TrackedFinding } from '../model/finding';
import type { Scan, TargetDetail } from '../model/scan';
import type { SeverityCounts, Source, Target, Verdict } from '../model/target';
import type { Page, PageRequest } from './page';

export interface Place {
  source?: Source;
  account?: string;
  region?: string;
}

export type Scope = { source: Source } | Required<Place>;

export interface TargetFilter extends Place {
  /** Defaults to all but `deleted`. */
  verdicts?: readonly Verdict[];
  /** Words that must all occur in the name, in any letter case. */
  search?: string;
}

export interface FindingFilter extends Place {
  /** Defaults to `open` and `acknowledged`. */
  statuses?: readonly Status[];
  severities?: readonly Severity[];
  ruleId?: string;
  targetId?: string;
  /** Words that must all occur, in any letter case, in the target's name, the rule id, the logical id or the message. */
  search?: string;
}

export interface RuleCount {
  ruleId: string;
  severity: Severity;
  count: number;
}

export interface AccountCount {
  account: string;
  failingTargets: number;
  openFindings: number;
}

export interface Overview {
  targets: Record<Verdict, number>;
  findings: Record<Status, number>;
  /** Open and acknowledged findings. */
  open: SeverityCounts;
  /** Each of the last 30 days (UTC), oldest first. */
  trend: { day: string; opened: number; resolved: number }[];
  /** The ten worst. */
  worstRules: RuleCount[];
  /** The ten worst of those that fail. */
  worstTargets: Target[];
  /** All of them, worst first. */
  accounts: AccountCount[];
  regions: string[];
}

/** What the pipeline knows. A list with a bad cursor throws `BadCursorError`. */
export interface Store {
  overview(): Promise<Overview>;

  getTarget(id: string): Promise<Target | undefined>;
  getTargetDetail(id: string): Promise<TargetDetail | undefined>;
  /** Worst first. */
  listTargets(filter?: TargetFilter, page?: PageRequest): Promise<Page<Target>>;
  /** Every target of a source that is not deleted. It can lag a moment behind writes. */
  targetsIn(scope: Scope): AsyncIterable<Target>;
  /** The same, for a job that goes through them a page at a time. */
  listTargetsIn(scope: Scope, page?: PageRequest): Promise<Page<Target>>;
  /** The templates in an archive. */
  membersOf(archiveId: string): Promise<Target[]>;
  /** Whether one of these results is to be replaced, or just has been, by the registry's answer for a new type. */
  awaitLookup(targets: readonly Target[]): Promise<boolean>;
  /** The targets that use a module or another registry type. */
  targetsUsing(typeName: string, page?: PageRequest): Promise<Page<Target>>;
  /** Newest first. */
  listScans(targetId: string, page?: PageRequest): Promise<Page<Scan>>;

  /** Worst first. Only the last page is short. */
  listFindings(filter?: FindingFilter, page?: PageRequest): Promise<Page<TrackedFinding>>;
  /** Worst first. */
  countByRule(filter?: FindingFilter): Promise<RuleCount[]>;

  /** Newest first. */
  listAlerts(page?: PageRequest): Promise<Page<Alert>>;
}
