import { identify } from '../model/identify';
import type { TargetIdentity } from '../model/target';
import type { Pipeline } from '../pipeline';
import { closeTarget } from '../scanning/close-target';
import type { ScanRequest } from '../scanning/request';
import { scanTarget } from '../scanning/scan-target';
import { isDenial, reasonOf } from './access';
import { parseStackArn } from './place';
import { type LiveStack, labelOf, type StackReader } from './stack-reader';

export type StackOutcome = 'scanned' | 'unchanged' | 'busy' | 'closed';

export type Observation = Pick<ScanRequest, 'observedAt' | 'force' | 'digestId'>;

export function stackTarget(arn: string): TargetIdentity {
  const { account, region } = parseStackArn(arn);
  return identify({ source: 'stack', account, region, stackId: arn }, labelOf(arn));
}

/** Scans a stack, or closes it if it is gone. An unchanged stack's template is not fetched. */
export async function recordStack(
  pipeline: Pipeline,
  arn: string,
  stack: LiveStack | undefined,
  observation: Observation,
): Promise<StackOutcome> {
  const target = stackTarget(arn);
  if (!stack) {
    await closeTarget(pipeline, target, observation.observedAt);
    return 'closed';
  }
  if (stack.busy) return 'busy';
  const { result } = await scanTarget(pipeline, {
    ...observation,
    target,
    revision: stack.revision,
    load: async () => ({ kind: 'template', ...(await stack.read()) }),
  });
  return result === 'scanned' ? 'scanned' : 'unchanged';
}

/** Looks at a stack as it is now, so the event or job that asks for it may be late or repeated. */
export async function refreshStack(pipeline: Pipeline, reader: StackReader, arn: string, force = false): Promise<void> {
  const observation = { observedAt: pipeline.now(), force };
  try {
    await recordStack(pipeline, arn, await reader.describe(arn), observation);
  } catch (error) {
    if (!isDenial(error)) throw error;
    await scanTarget(pipeline, {
      ...observation,
      target: stackTarget(arn),
      revision: 'denied',
      load: () => ({ kind: 'not-checked', reason: `Access to the stack was denied: ${reasonOf(error)}` }),
    });
  }
}
