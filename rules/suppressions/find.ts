import type { Node, Rule, Template } from '../../engine/api';
import { groupBy } from '../../engine/groups';
import type { Finding } from '../../engine/rule/finding';
import { locate } from '../../engine/rule/findings';
import { visit } from '../../engine/syntax/nodes';
import type { Suppression } from '../options';
import { tidyId } from '../policy/rule-ids';
import { idsOf } from '../selection';
import { blocksAround } from './blocks';
import type { Entry } from './entry';
import { writtenSuppressions } from './written';

/** For one id at one place, and for the items of one `applies_to`. More would only let a template slow its own scan. */
const mostRead = 100;

type Scope = Entry['scope'];

function indexEntries(template: Template): Map<string, Map<Scope, Entry[]>> {
  const byId = groupBy(writtenSuppressions(template).entries, ({ id, source }) =>
    source === 'cfn-scan' ? tidyId(id) : id,
  );
  return new Map([...byId].map(([id, entries]) => [id, groupBy(entries, ({ scope }) => scope)]));
}

/** The other tools' ids look like cfn-lint's at times, so each notation matches only its own kind. */
function speaksOf({ id, source }: Entry, rule: Rule): boolean {
  if (source === 'cfn-scan') return true;
  return source === 'cfn-lint' ? idsOf(rule.id).includes(id) : (rule.aliases ?? []).includes(id);
}

/** Whether the value that a finding is about holds one of the items that cdk-nag was told to accept. */
function isAmong(appliesTo: readonly string[], { path }: Finding, root: Node): boolean {
  const texts: string[] = [];
  const node = path.reduce<Node | undefined>((parent, key) => parent?.get(key), root);
  if (node) visit(node, ({ text }) => texts.push(text ?? ''));
  return appliesTo.slice(0, mostRead).some((item) => {
    const value = item.replace(/^\w+::/, '');
    // cdk-nag writes a reference as `<Name>`, so only what follows the last one is literal.
    const tail = value.slice(value.lastIndexOf('>') + 1);
    return texts.some((text) => (tail === value ? text === value : tail !== '' && text.endsWith(tail)));
  });
}

function scopesOf({ location, logicalId }: Finding, template: Template): Set<Scope> {
  const resource = template.resources.get(logicalId ?? '')?.node;
  // A value may be written elsewhere, under an anchor or in Globals, and still belong to the resource.
  const places = template.document.format === 'yaml' ? [location, ...(resource ? [locate(resource)] : [])] : [];
  const lines = places.flatMap(({ start }) => blocksAround(template, start.line)).map(({ line }) => line);
  return new Set([...lines, logicalId, undefined]);
}

/** The suppressions in a template's metadata and comments that cover a finding, expired ones included. */
export function suppressionsOf(finding: Finding, rule: Rule, template: Template): Suppression[] {
  const index = template.derive(indexEntries);
  const named = index.size > 0 ? [...idsOf(rule.id), ...(rule.aliases ?? [])].flatMap((id) => index.get(id) ?? []) : [];
  if (named.length === 0) return [];
  return [...scopesOf(finding, template)]
    .flatMap((scope) => named.flatMap((byScope) => byScope.get(scope)?.slice(0, mostRead) ?? []))
    .filter((entry) => speaksOf(entry, rule) && (!entry.appliesTo || isAmong(entry.appliesTo, finding, template.root)))
    .map(({ source, reason, expires }) => ({ source, ...(reason && { reason }), ...(expires && { expires }) }));
}
