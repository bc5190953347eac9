import { Container, Grid, Header } from '@cloudscape-design/components';
import { type ReactElement, useMemo } from 'react';
import type { Finding, TargetDetail } from '../../pipeline/api/types';
import { bySeverity, severities } from '../components/severities';
import { Empty } from '../components/states';
import type { Mark } from '../source/marks';
import { SourceView } from '../source/source-view';
import { FindingList, type Selection } from './finding-list';

const isResolved = ({ status }: Finding): boolean => status === 'resolved';

/** Triage does not move a finding, so that the list stays still under the user's hands. */
const worstFirst = (a: Finding, b: Finding): number =>
  Number(isResolved(a)) - Number(isResolved(b)) || bySeverity(a, b);

function markOf({ id, location, severity, status, ruleId, message }: Finding): Mark {
  return status === 'suppressed'
    ? { id, location, tone: 'quiet', title: `${ruleId} (suppressed)`, text: message }
    : { id, location, tone: severities[severity].tone, title: ruleId, text: message };
}

function markOfUnchecked({ location, reason }: TargetDetail['unchecked'][number], index: number): Mark {
  return { id: `unchecked-${index}`, location, tone: 'quiet', title: 'Not checked', text: reason };
}

/** A target's findings beside its source. Choosing one in either shows it in the other. */
export function AnnotatedSource({ detail, ...selection }: { detail: TargetDetail } & Selection): ReactElement {
  const findings = useMemo(() => detail.findings.toSorted(worstFirst), [detail]);
  const marks = useMemo(
    () => [...findings.filter((finding) => !isResolved(finding)).map(markOf), ...detail.unchecked.map(markOfUnchecked)],
    [findings, detail],
  );
  return (
    <Grid gridDefinition={[{ colspan: { default: 12, s: 5 } }, { colspan: { default: 12, s: 7 } }]}>
      <FindingList findings={findings} {...selection} />
      <Container header={<Header>Source</Header>}>
        {detail.text === undefined ? (
          <Empty title="No source is kept">Only a template that was scanned can be shown.</Empty>
        ) : (
          <SourceView label={`Source of ${detail.target.name}`} text={detail.text} marks={marks} {...selection} />
        )}
      </Container>
    </Grid>
  );
}
