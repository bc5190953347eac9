import { Container, Header, SpaceBetween, StatusIndicator } from '@cloudscape-design/components';
import type { ReactElement } from 'react';
import type { TargetDetail } from '../../pipeline/api/types';
import { FindingBriefs } from '../components/finding-briefs';
import { bySeverity } from '../components/severities';
import { Empty } from '../components/states';
import { TargetLink } from '../components/text';
import { ArchiveMembers } from '../targets/archive-members';
import { VerdictCell } from '../targets/target-columns';
import type { Upload } from './use-uploads';

const shownFindings = 10;

export function UploadResults({ uploads }: { uploads: Upload[] }): ReactElement {
  return (
    <Container header={<Header>Results</Header>}>
      {uploads.length === 0 && <Empty title="Nothing uploaded yet">Drop a file or paste a template.</Empty>}
      <div aria-live="polite">
        <SpaceBetween size="l">
          {uploads.map(({ key, detail, error }) => (
            <SpaceBetween key={key} size="xs">
              <b className="wrap">{detail ? <TargetLink id={detail.target.id}>{key}</TargetLink> : key}</b>
              {detail ? (
                <Result detail={detail} />
              ) : (
                <StatusIndicator type={error ? 'error' : 'loading'}>{error ?? 'Scanning'}</StatusIndicator>
              )}
            </SpaceBetween>
          ))}
        </SpaceBetween>
      </div>
    </Container>
  );
}

function Result({ detail: { target, findings } }: { detail: TargetDetail }): ReactElement {
  if (target.verdict === 'archive') return <ArchiveMembers id={target.id} />;
  const open = findings.filter(({ status }) => status === 'open' || status === 'acknowledged').sort(bySeverity);
  const briefs = open.slice(0, shownFindings).map((finding) => ({ ...finding, line: finding.location.start.line }));
  return (
    <SpaceBetween size="xs">
      <VerdictCell {...target} />
      <FindingBriefs targetId={target.id} findings={briefs} more={open.length - briefs.length} />
    </SpaceBetween>
  );
}
