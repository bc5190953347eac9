import type { Pipeline } from '../../pipeline';
import type { OpenRecords, Records } from '../../store/records';
import type { Place } from '../place';
import type { Listing, StackReader } from '../stack-reader';
import { type Coverage, noCoverage, openSweeps, type Sweep, type SweepProblem } from './sweep';

/** A sweep covers every region in every account. */
export interface Plan {
  accounts: string[];
  regions: string[];
  /** Why the accounts may be incomplete. */
  problem?: SweepProblem;
}

export const placesOf = ({ accounts, regions }: Plan): Place[] =>
  accounts.flatMap((account) => regions.map((region) => ({ account, region })));

/** Where the next step starts. After the listings come the known stacks that neither of them showed. */
export interface Cursor {
  phase: Listing | 'unlisted';
  /** CloudFormation's token for the page. */
  page?: string;
  /** The last ARN that is done, when a step ran out of time within its page. */
  after?: string;
}

export interface PlaceProgress extends Place {
  /** Absent once the place is done. */
  cursor?: Cursor;
  /** How many steps are done. */
  steps: number;
  /** How often the next step was started and never ended, as when the function is killed. */
  attempts: number;
  /** How often the next step ended in an error. */
  errors: number;
  stacks: Coverage;
  /** Why the place ended early. */
  problem?: SweepProblem;
  /** The first of the stacks that failed. */
  failures: SweepProblem[];
}

export const notStarted = (place: Place): PlaceProgress => ({
  ...place,
  cursor: { phase: 'stacks' },
  steps: 0,
  attempts: 0,
  errors: 0,
  stacks: noCoverage,
  failures: [],
});

export function addCoverage(total: Coverage, part: Coverage): Coverage {
  const outcomes = Object.keys(noCoverage) as (keyof Coverage)[];
  return outcomes.reduce((sum, outcome) => Object.assign(sum, { [outcome]: total[outcome] + part[outcome] }), {
    ...total,
  });
}

/** What sweeps keep in the table. All but `sweeps` and `watched` is scaffolding that soon expires. */
export interface SweepRecords {
  sweeps: Records<Sweep>;
  plans: Records<Plan>;
  /** The latest sweep's plan. */
  watched: Records<Plan>;
  progress: Records<PlaceProgress>;
  /** The ids of the targets that each step saw. */
  seen: Records<string[]>;
  /** Who is working in a place, for whichever sweep. */
  leases: Records<{ holder: string; until: number }>;
  rounds: Records<number>;
}

export function openSweepRecords(records: OpenRecords): SweepRecords {
  // Longer than a dead letter lasts, so that one that is sent again finds its sweep.
  const scaffolding = { keepDays: 15 };
  return {
    sweeps: openSweeps(records),
    plans: records('sweep-plan', scaffolding),
    watched: records('sweep-watched'),
    progress: records('sweep-progress', scaffolding),
    seen: records('sweep-seen', { keepDays: 1 }),
    leases: records('sweep-lease', scaffolding),
    rounds: records('sweep-round', scaffolding),
  };
}

export interface Sweeper {
  pipeline: Pipeline;
  records: SweepRecords;
  readerFor(place: Place): StackReader;
  concurrency: number;
}
