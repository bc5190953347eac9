import * as z from 'zod';
import type { ChangeListener } from '../model/scan';
import { verdicts } from '../model/target';
import { defineJob, type Message, type Queue } from '../queue/jobs';

export const exportSettingNames = {
  /** The bus for verdict events. */
  eventBus: 'CFN_SCAN_VERDICT_BUS',
  /** The ARN that Security Hub knows the account's own findings by. */
  productArn: 'CFN_SCAN_SECURITY_HUB_PRODUCT_ARN',
} as const;

const verdictChange = z.object({
  targetId: z.string(),
  /** With `targetId`, it identifies a repeat and gives the order. */
  version: z.number(),
  name: z.string(),
  origin: z.record(z.string(), z.string().optional()),
  verdict: z.enum(verdicts),
  previousVerdict: z.enum(verdicts).optional(),
  failing: z.number(),
  open: z.record(z.string(), z.number().optional()),
  at: z.string(),
});

export const verdictJob = defineJob('exports', 'announce-verdict', verdictChange);

/** Exports the findings of one target that changed at or after a version of it. */
export const changedFindingsJob = defineJob(
  'exports',
  'export-changed-findings',
  z.object({ targetId: z.string(), version: z.number(), reclassified: z.boolean().optional() }),
);

/** Exports a page of the open findings, and queues the next. */
export const openFindingsJob = defineJob('exports', 'export-open-findings', z.object({ next: z.string().optional() }));

/** Only queues the work, so that a destination that is down or not enabled holds up no scan and no alert. */
export function exportChanges(queue: Queue, environment: NodeJS.ProcessEnv): ChangeListener {
  return async ({ target, previousVerdict, findings, reclassified, at }) => {
    const { id: targetId, version, name, origin, verdict, failing, open } = target;
    const messages: Message[] = [];
    if (environment[exportSettingNames.eventBus] && verdict !== previousVerdict) {
      messages.push(
        verdictJob.message({ targetId, version, name, origin, verdict, previousVerdict, failing, open, at }),
      );
    }
    if (environment[exportSettingNames.productArn] && findings.length > 0) {
      messages.push(changedFindingsJob.message({ targetId, version, reclassified }));
    }
    if (messages.length > 0) await queue.send(messages);
  };
}
