import type { UncheckedPart } from '../../engine/rule/finding';
import type { FindingBrief, TrackedFinding } from './finding';
import type { SeverityCounts, Target, Verdict } from './target';

/** One entry of a target's history. */
export interface Scan {
  /** Counts the target's scans from 1. */
  number: number;
  at: string;
  revision: string;
  verdict: Verdict;
  reason?: string;
  open: SeverityCounts;
  addedCount: number;
  fixedCount: number;
  /** The worst of the findings that are new or reopened. */
  added: FindingBrief[];
  /** The worst of the findings that the scan resolved. */
  fixed: FindingBrief[];
}

/** A target with its source and findings, all of one version. */
export interface TargetDetail {
  target: Target;
  /** The scanned text, with its secrets masked and every position kept. */
  text?: string;
  /** Of every status, in the order of the source. */
  findings: TrackedFinding[];
  unchecked: UncheckedPart[];
}

export interface TargetChange {
  target: Target;
  /** Absent for a new target. */
  previousVerdict?: Verdict;
  /** The findings that this change added or altered. */
  findings: TrackedFinding[];
  /** Whether one of them changed its severity, or whether it blocks. */
  reclassified?: boolean;
  at: string;
}

/** Told of every change at least once. `target.id` and `target.version` identify a repeat. */
export type ChangeListener = (change: TargetChange) => Promise<void>;
