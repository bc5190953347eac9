import type { AwsSecurityFinding, Resource } from '@aws-sdk/client-securityhub';
import { fullMessage } from '../../rules/report/file-report';
import { isOpen, type TrackedFinding } from '../model/finding';
import type { Target } from '../model/target';
import { clip } from '../text';
import { severityLabels } from './severity-labels';

/** Warnings about style would only bury the security team's own findings. */
export const isExported = ({ severity, blocking }: TrackedFinding): boolean =>
  blocking || !['warning', 'info'].includes(severity);

export const isActive = (finding: TrackedFinding): boolean => isOpen(finding) && isExported(finding);

function resourceOf({ origin, name, region }: Target, partition: string | undefined): Resource {
  switch (origin.source) {
    case 'stack':
      return { Type: 'AwsCloudFormationStack', Id: origin.stackId, Region: region };
    case 'upload':
      return { Type: 'AwsS3Object', Id: clip(`arn:${partition}:s3:::${origin.bucket}/${origin.key}`, 512) };
    case 'module':
      return { Type: 'Other', Id: name, Region: region };
  }
}

/** A finding in the AWS Security Finding Format. */
export function toAsff(finding: TrackedFinding, target: Target, productArn: string, now: Date): AwsSecurityFinding {
  const [, partition, , , account] = productArn.split(':');
  const { ruleId, logicalId, location } = finding;
  const classification = {
    Severity: { Label: severityLabels[finding.severity], Original: finding.severity },
    Types: ['Software and Configuration Checks/AWS Security Best Practices'],
  };
  return {
    SchemaVersion: '2018-10-08',
    Id: `cfn-scan/${finding.id}`,
    ProductArn: productArn,
    ProductName: 'cfn-scan',
    GeneratorId: `cfn-scan/${ruleId}`,
    // Security Hub takes only the caller's account here. The stack's own is in its ARN and in `ProductFields`.
    AwsAccountId: account,
    CreatedAt: finding.firstSeenAt,
    UpdatedAt: now.toISOString(),
    Title: clip(`${ruleId} in ${logicalId ? `${logicalId} of ` : ''}${target.name}`, 256),
    Description: clip(fullMessage(finding), 1024),
    ...classification,
    FindingProviderFields: classification,
    Resources: [resourceOf(target, partition)],
    RecordState: isActive(finding) ? 'ACTIVE' : 'ARCHIVED',
    ProductFields: {
      'cfn-scan/Account': target.account ?? (account as string),
      'cfn-scan/Line': String(location.start.line),
      'cfn-scan/Path': clip(`/${finding.path.join('/')}`, 1024),
      'cfn-scan/Status': finding.status,
    },
  };
}
