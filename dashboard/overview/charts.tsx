import { BarChart, Box, Container, Header, Link } from '@cloudscape-design/components';
import { Fragment, type ReactElement } from 'react';
import type { Overview, SeverityCounts } from '../../pipeline/api/types';
import { formatCount } from '../components/format';
import { severities, severityOrder } from '../components/severities';
import { hrefOf } from '../shell/location';

/** Plain bars rather than a chart, so that each row is a link with its figure in sight. */
export function SeverityBars({ open }: { open: SeverityCounts }): ReactElement {
  const most = Math.max(1, ...Object.values(open));
  return (
    <Container fitHeight header={<Header>Open findings by severity</Header>}>
      <div className="bars">
        {severityOrder.map((severity) => {
          const count = open[severity] ?? 0;
          const bar = { width: `${(100 * count) / most}%`, minWidth: count && 3, background: severities[severity].bar };
          return (
            <Fragment key={severity}>
              <Link href={hrefOf('/findings', { severity })}>{severities[severity].label}</Link>
              <div className="bar" style={bar} />
              <Box textAlign="right">{formatCount(count)}</Box>
            </Fragment>
          );
        })}
      </div>
    </Container>
  );
}

const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

const kinds = [
  { title: 'Opened', field: 'opened', color: 'var(--bar-high)' },
  { title: 'Resolved', field: 'resolved', color: 'var(--bar-positive)' },
] as const;

export function Trend({ trend }: { trend: Overview['trend'] }): ReactElement {
  return (
    <Container fitHeight header={<Header>Opened and resolved, last 30 days</Header>}>
      <BarChart
        ariaLabel="Findings opened and resolved on each of the last 30 days"
        height={160}
        hideFilter
        series={kinds.map(({ title, field, color }) => ({
          type: 'bar',
          title,
          color,
          data: trend.map((day) => ({ x: day.day, y: day[field] })),
          valueFormatter: formatCount,
        }))}
        xScaleType="categorical"
        xTickFormatter={formatDay}
        yTickFormatter={(count) => (Number.isInteger(count) ? formatCount(count) : '')}
      />
    </Container>
  );
}
