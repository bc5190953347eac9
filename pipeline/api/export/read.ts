import { HTTPException } from 'hono/http-exception';
import type { TrackedFinding } from '../../model/finding';
import { matches } from '../../store/filters';
import { allPages } from '../../store/page';
import type { FindingFilter, Store } from '../../store/store';
import { counted } from '../../text';

/** Compressed, this many fit in a Lambda response. */
const maxFindings = 50_000;

/** A search, a source or a region takes a query for each finding. One query costs as much as this many indexed rows. */
const rowsPerQuery = 20;

const countOf = async (store: Store, filter: FindingFilter): Promise<number> =>
  (await store.countByRule(filter)).reduce((sum, { count }) => sum + count, 0);

/** All the findings that match, or a refusal. */
export async function readForExport(store: Store, filter: FindingFilter): Promise<TrackedFinding[]> {
  const wanted = await countOf(store, filter);
  if (wanted > maxFindings) {
    const message = `An export holds at most ${counted(maxFindings, 'finding')}. Narrow the filters.`;
    throw new HTTPException(400, { message });
  }
  const indexed = { ...filter, search: undefined, source: undefined, region: undefined };
  const cheaper = (await countOf(store, indexed)) < wanted * rowsPerQuery ? indexed : filter;
  const findings: TrackedFinding[] = [];
  // Each page of one target's findings reads its whole snapshot, so the pages are as large as an export.
  for await (const finding of allPages((page) => store.listFindings(cheaper, page), maxFindings)) {
    if (matches(finding, filter)) findings.push(finding);
  }
  return findings;
}
