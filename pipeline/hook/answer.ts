import type { Finding } from '../../engine/rule/finding';
import type { LintResult } from '../../rules/options';
import { fails, type Policy } from '../../rules/policy';
import { fullMessage } from '../../rules/report/file-report';
import { severityLabels } from '../exports/severity-labels';
import { bySeverity } from '../model/finding';
import { clip, counted } from '../text';

interface Annotation {
  annotationName: string;
  status: 'FAILED';
  statusMessage: string;
  severityLevel: string;
}

export interface HookAnswer {
  hookStatus: 'SUCCESS' | 'FAILED';
  errorCode?: 'NonCompliant' | 'InternalFailure';
  message: string;
  annotations?: Annotation[];
}

/** CloudFormation cuts a message at 4,096 characters: ten findings and a heading fit. */
const maxListed = 10;
const maxLineLength = 380;
const maxAnnotations = 25;

const lineOf = (finding: Finding): string =>
  clip(`line ${finding.location.start.line}: ${finding.ruleId} ${fullMessage(finding)}`, maxLineLength);

export function answerFor({ findings, unchecked }: LintResult, policy: Policy): HookAnswer {
  const failing = findings.filter((finding) => fails(finding, policy)).sort(bySeverity);
  const caveat =
    unchecked.length > 0 ? ` It could not check ${counted(unchecked.length, 'part')} of the template.` : '';
  if (failing.length === 0) {
    return { hookStatus: 'SUCCESS', message: `cfn-scan found nothing that fails the policy.${caveat}` };
  }
  const lines = [
    `cfn-scan found ${counted(failing.length, 'problem')}.${caveat}`,
    ...failing.slice(0, maxListed).map(lineOf),
    ...(failing.length > maxListed ? [`and ${failing.length - maxListed} more: run cfn-scan lint -c SEC`] : []),
  ];
  return {
    hookStatus: 'FAILED',
    errorCode: 'NonCompliant',
    message: lines.join('\n'),
    annotations: failing.slice(0, maxAnnotations).map((finding) => ({
      annotationName: finding.ruleId,
      status: 'FAILED',
      statusMessage: lineOf(finding),
      severityLevel: severityLabels[finding.severity],
    })),
  };
}
