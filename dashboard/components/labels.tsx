import { Badge, SpaceBetween, StatusIndicator, type StatusIndicatorProps } from '@cloudscape-design/components';
import type { ReactElement } from 'react';
import type { Severity, SeverityCounts, Source, Status, Verdict } from '../../pipeline/api/types';
import { formatCount } from './format';
import { severities, severityOrder } from './severities';

export interface Indication {
  label: string;
  type: StatusIndicatorProps.Type;
}

export const verdicts: Record<Verdict, Indication> = {
  failing: { label: 'Failing', type: 'error' },
  refused: { label: 'Refused', type: 'error' },
  'not-checked': { label: 'Not checked', type: 'warning' },
  passing: { label: 'Passing', type: 'success' },
  archive: { label: 'Archive', type: 'info' },
  skipped: { label: 'Skipped', type: 'stopped' },
  deleted: { label: 'Deleted', type: 'stopped' },
};

export const statuses: Record<Status, Indication> = {
  open: { label: 'Open', type: 'pending' },
  acknowledged: { label: 'Acknowledged', type: 'in-progress' },
  suppressed: { label: 'Suppressed', type: 'stopped' },
  resolved: { label: 'Resolved', type: 'success' },
};

export const sources: Record<Source, { label: string }> = {
  upload: { label: 'Upload' },
  module: { label: 'Module' },
  stack: { label: 'Stack' },
};

export function Indicator({ of: { type, label } }: { of: Indication }): ReactElement {
  return (
    <span className="indicator">
      <StatusIndicator type={type}>{label}</StatusIndicator>
    </span>
  );
}

export function SeverityBadge({ severity, count }: { severity: Severity; count?: number }): ReactElement {
  const { label, badge } = severities[severity];
  return (
    <Badge color={badge}>
      <span className="nowrap">{count === undefined ? label : `${formatCount(count)} ${label.toLowerCase()}`}</span>
    </Badge>
  );
}

export function SeverityBadges({ counts, worst }: { counts: SeverityCounts; worst?: number }): ReactElement {
  const present = severityOrder.filter((severity) => counts[severity]).slice(0, worst);
  if (present.length === 0) return <>None</>;
  return (
    <SpaceBetween direction="horizontal" size="xxs">
      {present.map((severity) => (
        <SeverityBadge key={severity} severity={severity} count={counts[severity]} />
      ))}
    </SpaceBetween>
  );
}
