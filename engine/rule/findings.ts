import type { When } from '../conditions/when';
import { filledInAt } from '../modules/filled';
import type { Node } from '../syntax/nodes';
import type { Template } from '../template/template';
import type { Finding, Location, RelatedLocation } from './finding';
import type { Problem } from './problem';
import type { Rule } from './rule';

const mostScenarios = 3;

/** Collects problems as findings. One that holds under several sets of conditions becomes one finding. */
export class Findings {
  private readonly byIdentity = new Map<string, { finding: Finding; whens: (When | undefined)[] }>();

  constructor(private readonly template: Template) {}

  get size(): number {
    return this.byIdentity.size;
  }

  add(rule: Rule, problem: Problem): void {
    const { node, message, missing = [], when } = problem;
    const written = node.path;
    const path = written.length >= 2 && missing.length > 0 ? [...written, ...missing] : written;
    // Messages are long, so one is part of the identity only where its place has another already.
    const place = `${rule.id} ${node.labelStart} ${path}`;
    const first = this.byIdentity.get(place);
    const identity = !first || first.finding.message === message ? place : `${place}\n${message}`;
    const known = this.byIdentity.get(identity);
    if (known) {
      known.whens.push(when);
      return;
    }
    const finding: Finding = { ruleId: rule.id, severity: rule.severity, message, path, location: locate(node) };
    const resource = path[0] === 'Resources' ? this.template.resources.get(String(path[1])) : undefined;
    const constructPath = resource?.node.get('Metadata')?.get('aws:cdk:path')?.text;
    const related = [
      ...inclusionsOf(node),
      ...filledInAt(node).map((reference) => relate('In the module', reference)),
      ...(problem.related ?? []).map(({ label, node: other }) => relate(label, other)),
    ];
    if (resource) finding.logicalId = resource.logicalId;
    if (constructPath) finding.constructPath = constructPath;
    if (related.length > 0) finding.related = related;
    this.byIdentity.set(identity, { finding, whens: [when] });
  }

  sorted(): Finding[] {
    const findings = [...this.byIdentity.values()].map(({ finding, whens }) => {
      const when = describeScenarios(whens);
      return when ? { ...finding, when } : finding;
    });
    return findings.sort(byPlace);
  }
}

/** By line, then rule id, then column. */
export function byPlace(a: Finding, b: Finding): number {
  const [from, to] = [a.location.start, b.location.start];
  if (from.line !== to.line) return from.line - to.line;
  return a.ruleId === b.ruleId ? from.column - to.column : a.ruleId < b.ruleId ? -1 : 1;
}

/** Where a node is in the linted file. What a module brought in stands at the module's use. */
export function locate(node: Node): Location {
  const { inclusion } = node.source;
  if (inclusion) return locate(inclusion.usedAt);
  return node.source.locate(
    node.parent || node.kind === 'scalar' ? node.label : { start: node.start, end: node.start },
  );
}

function relate(label: string, { source, label: span }: Node): RelatedLocation {
  const file = source.inclusion?.file;
  return { label, ...(file === undefined ? {} : { file }), location: source.locate(span) };
}

function inclusionsOf(node: Node): RelatedLocation[] {
  const { inclusion } = node.source;
  return inclusion ? [...inclusionsOf(inclusion.usedAt), relate('In the module', node)] : [];
}

function describeScenarios(whens: readonly (When | undefined)[]): string {
  if (whens.some((when) => when?.isAlways !== false)) return '';
  const scenarios = [...new Set([...new Set(whens)].map((when) => when?.describe() ?? ''))];
  if (scenarios.includes('')) return '';
  const others = scenarios.length > mostScenarios ? [`in ${scenarios.length - mostScenarios} more cases`] : [];
  return [...scenarios.slice(0, mostScenarios), ...others].join(', or ');
}
