import type { AlertDraft } from '../../model/alert';
import { bySeverity } from '../../model/finding';
import type { Pipeline } from '../../pipeline';
import { recentSweeps, type Sweep, type SweepProblem } from './sweep';

const maxListed = 20;

interface HeldAlerts {
  /** The worst, worst first. */
  listed: AlertDraft[];
  failing: number;
  total: number;
}

async function readHeld(pipeline: Pipeline, sweepId: string): Promise<HeldAlerts> {
  const held: HeldAlerts = { listed: [], failing: 0, total: 0 };
  for await (const alert of pipeline.alerts.held(sweepId)) {
    held.listed = [...held.listed, alert].sort(bySeverity).slice(0, maxListed);
    held.total++;
    if (alert.kind !== 'recovered') held.failing++;
  }
  return held;
}

const whereOf = ({ account, region }: SweepProblem): string =>
  region ? `${account} in ${region}` : `the organization of ${account}`;

/** The places that this sweep could not read and the one before it could, so that a lasting gap is told once. */
async function newGaps(pipeline: Pipeline, sweep: Sweep): Promise<SweepProblem[]> {
  const gapsOf = (problems: SweepProblem[] = []): SweepProblem[] => problems.filter(({ stack }) => !stack);
  const previous = (await recentSweeps(pipeline.records)).find(({ id, finishedAt }) => finishedAt && id !== sweep.id);
  const known = new Set(gapsOf(previous?.problems).map(whereOf));
  return gapsOf(sweep.problems).filter((gap) => !known.has(whereOf(gap)));
}

const listing = (lines: string[], total: number): string[] => [
  ...lines.slice(0, maxListed).map((line) => `- ${line}`),
  ...(total > maxListed ? [`- and ${total - maxListed} more`] : []),
];

function titleOf({ failing, total }: HeldAlerts, gaps: number): string {
  const parts = [
    [failing, 'newly failing'],
    [total - failing, 'recovered'],
    [gaps, gaps === 1 ? 'region not read' : 'regions not read'],
  ];
  return `Sweep of stacks: ${parts.flatMap(([count, label]) => (count ? `${count} ${label}` : [])).join(', ')}`;
}

/** Sends one alert for all that a sweep has to tell, and none when it has nothing. */
export async function sendDigest(pipeline: Pipeline, sweep: Sweep): Promise<void> {
  const [held, gaps] = await Promise.all([readHeld(pipeline, sweep.id), newGaps(pipeline, sweep)]);
  const [worst] = held.listed;
  if (gaps.length === 0 && held.total <= 1) return worst && pipeline.alerts.send(worst);

  const { scanned, unchanged, failed } = sweep.stacks;
  const summary = [
    `${scanned} scanned, ${unchanged} unchanged, ${failed} could not be scanned.`,
    ...listing(
      held.listed.map(({ title }) => title),
      held.total,
    ),
    ...listing(
      gaps.map((gap) => `Could not read ${whereOf(gap)}: ${gap.reason}`),
      gaps.length,
    ),
  ];
  await pipeline.alerts.send({
    id: `sweep-${sweep.id}`,
    kind: 'digest',
    severity: worst && (held.failing > 0 || gaps.length === 0) ? worst.severity : 'warning',
    title: titleOf(held, gaps.length),
    summary: summary.join('\n'),
    page: '/',
  });
}
