import { Header, Link, SpaceBetween, Toggle } from '@cloudscape-design/components';
import type { ReactElement } from 'react';
import type { Finding, RuleCount } from '../../pipeline/api/types';
import { type Resource, useApi } from '../api/client';
import { useClientPages, useKeyedState, useServerPages } from '../api/pages';
import {
  ChoiceFilter,
  Filters,
  MultipleChoiceFilter,
  optionsOf,
  PlaceFilters,
  placeFilterNames,
  SearchFilter,
  useFilter,
} from '../components/filters';
import { formatCount } from '../components/format';
import { statuses } from '../components/labels';
import { PagedTable } from '../components/paged-table';
import { severities } from '../components/severities';
import { Empty } from '../components/states';
import { useRules } from '../rules/use-rules';
import { hrefOf, type Query, updateQuery, useLocation } from '../shell/location';
import { ExportButton } from './export-button';
import { findingColumns } from './finding-columns';
import { useRuleCountColumns } from './rule-count-columns';
import { TriageActions } from './triage-actions';

const filterNames = ['search', 'severity', 'status', 'ruleId', 'targetId', ...placeFilterNames];

export function FindingsView(): ReactElement {
  const filter = useFilter(filterNames);
  const isGrouped = useLocation().query.group === 'rule';
  const counts = useApi<{ items: RuleCount[] }>('/findings/by-rule', filter);
  const total = counts.data?.items.reduce((sum, { count }) => sum + count, 0);
  const actions = (
    <SpaceBetween direction="horizontal" size="m" alignItems="center">
      <Toggle checked={isGrouped} onChange={({ detail }) => updateQuery({ group: detail.checked ? 'rule' : '' })}>
        Group by rule
      </Toggle>
      <ExportButton filter={filter} />
    </SpaceBetween>
  );
  return (
    <SpaceBetween size="m">
      <Header variant="h1" counter={total === undefined ? undefined : `(${formatCount(total)})`} actions={actions}>
        Findings
      </Header>
      <FindingFilters filter={filter} />
      {isGrouped ? <FindingsByRule filter={filter} counts={counts} /> : <FindingRows filter={filter} />}
    </SpaceBetween>
  );
}

function FindingFilters({ filter }: { filter: Query }): ReactElement {
  const rules = useRules().data?.items ?? [];
  return (
    <Filters filter={filter}>
      <SearchFilter placeholder="Search findings" />
      <MultipleChoiceFilter name="severity" label="Severity" options={optionsOf(severities)} />
      <MultipleChoiceFilter name="status" label="Status" options={optionsOf(statuses)} unset="Active" />
      <ChoiceFilter
        name="ruleId"
        label="Rule"
        options={rules.map(({ id, summary }) => ({ value: id, label: id, description: summary }))}
      />
      <PlaceFilters />
      {filter.targetId && (
        <ChoiceFilter
          name="targetId"
          label="Target"
          options={[{ value: String(filter.targetId), label: 'This one' }]}
        />
      )}
    </Filters>
  );
}

function FindingRows({ filter }: { filter: Query }): ReactElement {
  const pages = useServerPages<Finding>('/findings', filter);
  const [selectedIds, select] = useKeyedState<string[]>(
    JSON.stringify([filter, pages.pagination.currentPageIndex]),
    [],
  );
  const selected = pages.items.filter(({ id }) => selectedIds.includes(id));
  return (
    <PagedTable
      label="Findings"
      pages={pages}
      columnDefinitions={findingColumns}
      filter={<TriageActions findings={selected} onDone={() => select([])} />}
      empty={<NoFindings filter={filter} />}
      trackBy="id"
      selectionType="multi"
      selectedItems={selected}
      isItemDisabled={({ status }) => status === 'resolved'}
      onSelectionChange={({ detail }) => select(detail.selectedItems.map(({ id }) => id))}
      ariaLabels={{
        selectionGroupLabel: 'Findings to triage',
        allItemsSelectionLabel: () => 'Select all on this page',
        itemSelectionLabel: (_, { ruleId, target }) => `Select ${ruleId} in ${target}`,
      }}
    />
  );
}

function FindingsByRule({ filter, counts }: { filter: Query; counts: Resource<{ items: RuleCount[] }> }): ReactElement {
  return (
    <PagedTable
      label="Findings by rule"
      pages={{ ...useClientPages(counts.data?.items ?? [], JSON.stringify(filter)), resource: counts }}
      columnDefinitions={useRuleCountColumns(filter)}
      empty={<NoFindings filter={filter} />}
    />
  );
}

function NoFindings({ filter }: { filter: Query }): ReactElement {
  if (Object.keys(filter).length > 0) return <Empty title="No finding matches">Change or clear the filters.</Empty>;
  return (
    <Empty title="No open findings">
      <Link variant="primary" href={hrefOf('/upload')}>
        Upload a template
      </Link>{' '}
      to scan it.
    </Empty>
  );
}
