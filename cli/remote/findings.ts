import { addTo } from '../../engine/groups';
import type { Finding, Page, Target } from '../../pipeline/api/types';
import { allPages, collect, type PageRequest } from '../../pipeline/store/page';
import { counted } from '../../pipeline/text';
import { rules } from '../../rules/catalogue';
import type { Format } from '../../rules/policy/policy';
import { tidyId } from '../../rules/policy/rule-ids';
import { report, type SourceReport } from '../output';
import { note } from '../output/streams';
import { type Connection, type ConnectionFlags, call, connect } from './connection';

export interface FindingsFlags extends ConnectionFlags {
  target?: string;
  severity?: string;
  status?: string;
  rule?: string;
  source?: string;
  account?: string;
  inRegion?: string;
  search?: string;
  limit?: number;
  format?: Format;
}

type Query = Record<string, string | number | undefined>;

function readAll<Item>(connection: Connection, path: string, query: Query): AsyncIterable<Item> {
  return allPages((page: PageRequest) => {
    const given = Object.entries({ ...query, ...page }).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value)]],
    );
    return call<Page<Item>>(connection, `${path}?${new URLSearchParams(given)}`);
  });
}

/** In `lint`'s formats. The exit code is left to the caller, since the pipeline's policy is not known here. */
export async function printFindings(reports: readonly SourceReport[], format?: Format): Promise<void> {
  await report(reports, { rules, format });
  process.exitCode = 0;
}

async function findTargetId(connection: Connection, nameOrId: string): Promise<string> {
  if (/^[0-9a-f]{20}$/.test(nameOrId)) return nameOrId;
  const similar = await collect(readAll<Target>(connection, '/targets', { search: nameOrId.slice(0, 200) }));
  const [first, ...others] = similar.filter(({ name }) => name === nameOrId);
  if (!first) throw new Error(`No target is named ${nameOrId} in ${connection.name}. --search finds parts of names.`);
  if (others.length === 0) return first.id;
  const choices = [first, ...others].map(
    ({ id, source, account = '', region = '' }) => `  ${id} ${source} ${account} ${region}`,
  );
  throw new Error(`Several targets are named ${nameOrId}. Give the id of one:\n${choices.join('\n')}`);
}

/** What `cfn-scan findings` does once its flags are read. */
export async function listFindings(flags: FindingsFlags): Promise<void> {
  const {
    severity,
    status,
    rule: ruleId,
    source,
    account,
    inRegion: region,
    search,
    limit = Number.POSITIVE_INFINITY,
  } = flags;
  const connection = await connect(flags);
  const targetId = flags.target && (await findTargetId(connection, flags.target));

  const byFile = new Map<string, Finding[]>();
  let count = 0;
  for await (const finding of readAll<Finding>(connection, '/findings', {
    targetId,
    severity,
    status,
    ruleId: ruleId && tidyId(ruleId),
    source,
    account,
    region,
    search,
  })) {
    const file = [finding.account, finding.region, finding.target].filter(Boolean).join('/');
    addTo(byFile, file, finding);
    if (++count === limit) break;
  }
  const byLine = (a: Finding, b: Finding): number => a.location.start.line - b.location.start.line;
  await printFindings(
    [...byFile].map(([file, findings]) => ({ file, findings: findings.sort(byLine) })),
    flags.format,
  );
  await note(`${counted(count, 'finding')} in ${connection.name}.`);
}
