import * as z from 'zod';
import { reviewTarget } from '../lifecycle/review';
import type { Pipeline } from '../pipeline';
import { type Handler, onJob } from '../queue/dispatch';
import { defineJob } from '../queue/jobs';
import { duePartition } from '../store/rows';
import { preparedPolicy } from './examine';
import { rescanMessage, upkeepJob } from './jobs';

/** Stacks are left to the sweep, which minds CloudFormation's quota. */
const rescannedSources = ['upload', 'module'] as const;
/** The rest wait for the next round. */
const reviewsPerRound = 5000;

const reviewJob = defineJob('scan', 'review-target', z.object({ targetId: z.string() }));
const rescanPageSchema = z.object({ source: z.enum(rescannedSources), next: z.string().optional() });
const rescanPageJob = defineJob('scan', 'rescan-page', rescanPageSchema);

async function queueDueTargets({ items, queue, now }: Pipeline): Promise<void> {
  const after = now().toISOString();
  const due = await items.query({
    index: 'due',
    partition: duePartition,
    descending: true,
    after,
    limit: reviewsPerRound,
  });
  const targetIds = new Set(due.map(({ sk }) => sk.slice(sk.indexOf('#') + 1)));
  await queue.send([...targetIds].map((targetId) => reviewJob.message({ targetId })));
}

async function queueRescans({ records, policy, queue }: Pipeline): Promise<void> {
  const applied = records<string>('upkeep');
  const { rules } = preparedPolicy(policy);
  if ((await applied.get('applied', 'rules')) === rules) return;
  await queue.send(rescannedSources.map((source) => rescanPageJob.message({ source })));
  await applied.put('applied', 'rules', rules);
}

async function rescanPage(
  { store, queue }: Pipeline,
  { source, next }: z.infer<typeof rescanPageSchema>,
): Promise<void> {
  const page = await store.listTargetsIn({ source }, { limit: 500, next });
  // An archive's rescan covers its members.
  const targets = page.items.filter(({ origin }) => !('member' in origin));
  const onward = page.next ? [rescanPageJob.message({ source, next: page.next })] : [];
  await queue.send([...targets.map((target) => rescanMessage(target)), ...onward]);
}

async function review(pipeline: Pipeline, targetId: string): Promise<void> {
  const snapshot = await reviewTarget(pipeline, targetId);
  // All that a review leaves overdue takes a scan: a suppression in the template that ends, or a runtime that ages.
  if (snapshot?.dueAt && !snapshot.change.purged && new Date(snapshot.dueAt) <= pipeline.now()) {
    await pipeline.queue.send([rescanMessage(snapshot.target)]);
  }
}

export function upkeepHandlers(pipeline: Pipeline): Handler[] {
  return [
    onJob(upkeepJob, async () => {
      await queueDueTargets(pipeline);
      await queueRescans(pipeline);
    }),
    onJob(reviewJob, ({ targetId }) => review(pipeline, targetId)),
    onJob(rescanPageJob, (page) => rescanPage(pipeline, page)),
  ];
}
