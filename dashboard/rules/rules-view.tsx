import { Header } from '@cloudscape-design/components';
import type { ReactElement } from 'react';
import type { RuleSummary } from '../../pipeline/api/types';
import { useClientPages } from '../api/pages';
import type { Column } from '../components/columns';
import { Filters, MultipleChoiceFilter, optionsOf, SearchFilter, useFilter } from '../components/filters';
import { formatCount } from '../components/format';
import { SeverityBadge } from '../components/labels';
import { PagedTable } from '../components/paged-table';
import { severities } from '../components/severities';
import { Empty } from '../components/states';
import { Detailed, RuleLink } from '../components/text';
import { useRules } from './use-rules';

const shownTypes = 2;

function describeTypes(types: readonly string[] = []): string {
  const more = types.length > shownTypes ? ` and ${types.length - shownTypes} more` : '';
  return types.slice(0, shownTypes).join(', ') + more || 'Any template';
}

const columns: Column<RuleSummary>[] = [
  { id: 'id', header: 'Rule', isRowHeader: true, cell: ({ id }) => <RuleLink id={id} /> },
  { id: 'severity', header: 'Severity', cell: ({ severity }) => <SeverityBadge severity={severity} /> },
  { id: 'summary', header: 'What must hold', minWidth: 260, cell: ({ summary }) => <Detailed>{summary}</Detailed> },
  { id: 'types', header: 'Applies to', minWidth: 220, cell: ({ resourceTypes }) => describeTypes(resourceTypes) },
];

function matches(rule: RuleSummary, { search = '', severity }: Record<string, string>): boolean {
  const text = [rule.id, rule.summary, rule.why, ...rule.aliases, ...(rule.resourceTypes ?? [])]
    .join(' ')
    .toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word)) && (!severity || severity.split(',').includes(rule.severity));
}

export function RulesView(): ReactElement {
  const filter = useFilter(['search', 'severity']);
  const resource = useRules();
  const rules = resource.data?.items.filter((rule) => matches(rule, filter)) ?? [];
  return (
    <PagedTable
      variant="full-page"
      label="Rules"
      pages={{ ...useClientPages(rules, JSON.stringify(filter)), resource }}
      columnDefinitions={columns}
      header={
        <Header
          variant="h1"
          counter={resource.data && `(${formatCount(rules.length)})`}
          description="Correctness rules are errors, warnings or infos. Security rules are critical, high, medium or low."
        >
          Rules
        </Header>
      }
      filter={
        <Filters filter={filter}>
          <SearchFilter placeholder="Search ids, text, resource types and other tools' ids" />
          <MultipleChoiceFilter name="severity" label="Severity" options={optionsOf(severities)} />
        </Filters>
      }
      empty={<Empty title="No rule matches">Try fewer words, or a resource type such as AWS::S3::Bucket.</Empty>}
    />
  );
}
