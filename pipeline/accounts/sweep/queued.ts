import { randomUUID } from 'node:crypto';
import type { Estate } from '../estate';
import { retirePlaceJob, sweepPlaceJob, tallySweepJob } from '../jobs';
import { type Place, placeKey } from '../place';
import { recordStack } from '../scan-stack';
import { beginSweep } from './begin';
import { stepBudgetSeconds, stepLimitSeconds, sweepLimitHours } from './limits';
import { planSweep } from './plan';
import { placesOf, type Sweeper } from './state';
import { advancePlace } from './step';
import { type Sweep, sweepGroup } from './sweep';
import { tallySweep } from './tally';

// A sweep on a queue: each place is a chain of messages, one for each page, and one more chain adds up their progress.
// Every chain ends with its sweep, which ends after `sweepLimitHours` at the latest.

const sweepLimitSeconds = sweepLimitHours * 3600;
const leaseWaitSeconds = 20;

const secondsSince = ({ pipeline }: Sweeper, time: string | Date): number =>
  (pipeline.now().getTime() - new Date(time).getTime()) / 1000;

export async function startSweep(
  sweeper: Sweeper,
  estate: Estate,
  start: Pick<Sweep, 'id' | 'trigger'>,
): Promise<void> {
  const { pipeline, records } = sweeper;
  const previous = await records.watched.get('estate', 'plan');
  const { sweep, plan } = await beginSweep(sweeper, start, await planSweep(estate, previous));
  if (sweep.finishedAt) return;

  const places = placesOf(plan);
  const watched = new Set(places.map(placeKey));
  const retired = previous ? placesOf(previous).filter((place) => !watched.has(placeKey(place))) : [];
  await pipeline.queue.send([
    ...places.map((place) => sweepPlaceJob.message({ sweepId: sweep.id, place })),
    ...retired.map(retirePlaceJob.message),
    tallySweepJob.message({ sweepId: sweep.id, round: 0 }),
  ]);
  await records.watched.put('estate', 'plan', plan);
}

/** Runs `work` unless someone else is working in the place, which bounds the load on its quota. */
async function withLease<Result>(
  { pipeline, records }: Sweeper,
  place: Place,
  work: () => Promise<Result>,
): Promise<Result | 'taken'> {
  const [key, holder, now] = [placeKey(place), randomUUID(), pipeline.now().getTime()];
  const lease = await records.leases.update(key, 'lease', (current) =>
    current && current.until > now ? undefined : { holder, until: now + stepLimitSeconds * 1000 },
  );
  if (lease?.holder !== holder) return 'taken';
  try {
    return await work();
  } finally {
    await records.leases.update(key, 'lease', (current) =>
      current?.holder === holder ? { holder, until: 0 } : undefined,
    );
  }
}

export async function continuePlace(sweeper: Sweeper, job: { sweepId: string; place: Place }): Promise<void> {
  const sweep = await sweeper.records.sweeps.get(sweepGroup, job.sweepId);
  if (!sweep || sweep.finishedAt || secondsSince(sweeper, sweep.startedAt) > sweepLimitSeconds) return;
  const wait = await withLease(sweeper, job.place, () => advancePlace(sweeper, job.sweepId, job.place));
  if (wait === undefined) return;
  // A repeated message is not dropped: its twin may yet crash.
  await sweeper.pipeline.queue.send([sweepPlaceJob.message(job)], {
    delaySeconds: wait === 'taken' ? leaseWaitSeconds : wait,
  });
}

export async function continueTally(
  sweeper: Sweeper,
  { sweepId, round }: { sweepId: string; round: number },
): Promise<void> {
  const { pipeline, records } = sweeper;
  const sweep = await records.sweeps.get(sweepGroup, sweepId);
  if (!sweep || sweep.finishedAt || round < ((await records.rounds.get(sweepId, 'round')) ?? 0)) return;

  const age = secondsSince(sweeper, sweep.startedAt);
  // The last step must have ended, or an alert that it holds would miss the digest.
  const { finishedAt } = await tallySweep(sweeper, sweep, age > sweepLimitSeconds + stepLimitSeconds);
  if (finishedAt) return;
  const delaySeconds = Math.min(60, 2 + Math.floor(age / 4));
  await pipeline.queue.send([tallySweepJob.message({ sweepId, round: round + 1 })], { delaySeconds });
  await records.rounds.put(sweepId, 'round', round + 1);
}

export async function retirePlace(sweeper: Sweeper, place: Place): Promise<void> {
  const { pipeline } = sweeper;
  const observedAt = pipeline.now();
  for await (const { origin } of pipeline.store.targetsIn({ source: 'stack', ...place })) {
    if (secondsSince(sweeper, observedAt) > stepBudgetSeconds) {
      return pipeline.queue.send([retirePlaceJob.message(place)]);
    }
    if (origin.source === 'stack') await recordStack(pipeline, origin.stackId, undefined, { observedAt });
  }
}
