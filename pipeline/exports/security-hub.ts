import {
  type AwsSecurityFinding,
  BatchImportFindingsCommand,
  type SecurityHubClient,
} from '@aws-sdk/client-securityhub';
import { chunks } from '../concurrency';
import type { TrackedFinding } from '../model/finding';
import type { Pipeline } from '../pipeline';
import { type Handler, onJob } from '../queue/dispatch';
import { isActive, isExported, toAsff } from './asff';
import { changedFindingsJob, openFindingsJob } from './jobs';

const batchSize = 100;

/** Both jobs send the findings' state as it is when they run, and Security Hub keeps the latest, so order is free. */
export function securityHubHandlers(pipeline: Pipeline, client: SecurityHubClient, productArn: string): Handler[] {
  const { store, queue } = pipeline;

  async function send(findings: AwsSecurityFinding[]): Promise<void> {
    for (const Findings of chunks(findings, batchSize)) {
      const command = new BatchImportFindingsCommand({ Findings });
      const [refused] = (await client.send(command)).FailedFindings ?? [];
      if (refused) throw new Error(`Security Hub refused ${refused.Id}: ${refused.ErrorCode} ${refused.ErrorMessage}`);
    }
  }

  async function exportTarget(targetId: string, wanted: (finding: TrackedFinding) => boolean): Promise<void> {
    const now = pipeline.now();
    const detail = await store.getTargetDetail(targetId);
    if (!detail) return;
    await send(detail.findings.filter(wanted).map((finding) => toAsff(finding, detail.target, productArn, now)));
  }

  return [
    // What an earlier policy had exported is sent once more, to archive it.
    onJob(changedFindingsJob, ({ targetId, version, reclassified = false }) =>
      exportTarget(targetId, (finding) => finding.version >= version && (reclassified || isExported(finding))),
    ),
    onJob(openFindingsJob, async ({ next }) => {
      const page = await store.listTargets({}, { next, limit: 25 });
      for (const target of page.items) {
        if (Object.values(target.open).some(Boolean)) await exportTarget(target.id, isActive);
      }
      if (page.next) await queue.send([openFindingsJob.message({ next: page.next })]);
    }),
  ];
}
