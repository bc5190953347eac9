import type { BadgeProps } from '@cloudscape-design/components';
import type { Severity } from '../../pipeline/api/types';
import type { Tone } from '../source/theme';

interface Look {
  label: string;
  badge: BadgeProps['color'];
  /** The colour of its bar in a chart. */
  bar: string;
  /** How it is marked in the source. */
  tone: Tone;
}

/** Worst first. The dashboard cannot import the engine's order and levels, so a test holds this table to them. */
export const severities: Record<Severity, Look> = {
  critical: { label: 'Critical', badge: 'severity-critical', bar: 'var(--bar-critical)', tone: 'error' },
  high: { label: 'High', badge: 'severity-high', bar: 'var(--bar-high)', tone: 'error' },
  error: { label: 'Error', badge: 'severity-high', bar: 'var(--bar-high)', tone: 'error' },
  medium: { label: 'Medium', badge: 'severity-medium', bar: 'var(--bar-medium)', tone: 'warning' },
  warning: { label: 'Warning', badge: 'severity-medium', bar: 'var(--bar-medium)', tone: 'warning' },
  low: { label: 'Low', badge: 'severity-low', bar: 'var(--bar-low)', tone: 'info' },
  info: { label: 'Info', badge: 'severity-neutral', bar: 'var(--bar-neutral)', tone: 'info' },
};

export const severityOrder = Object.keys(severities) as Severity[];

export const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  severityOrder.indexOf(a.severity) - severityOrder.indexOf(b.severity);
