import type { When } from '../conditions/when';
import { filledInAt } from '../modules/filled';
import type { Node, Path } from '../syntax/nodes';
import type { Template } from '../template/template';
import type { Finding, Location, RelatedLocation } from './finding';
import type { Problem } from './problem';
import type { Rule } from './rule';

const mostScenarios = 3;

/** Collects problems as findings. One that holds under several sets of conditions becomes one finding. */
export class Findings {
  private readonly all: Finding[] = [];
  private readonly byRule = new Map<string, Map<number | string, Finding>>();
  /** For a finding that holds only under conditions, each set of them. */
  private readonly scenarios = new Map<Finding, When[]>();

  constructor(private readonly template: Template) {}

  get size(): number {
    return this.all.length;
  }

  add(rule: Rule, problem: Problem): void {
    const { node, message, missing = [], when } = problem;
    const written = node.path;
    const path = written.length >= 2 && missing.length > 0 ? [...written, ...missing] : written;
    const byIdentity = this.byRule.get(rule.id) ?? new Map<number | string, Finding>();
    this.byRule.set(rule.id, byIdentity);
    // Paths and messages are long, so they are part of the identity only where the place has another finding already.
    const first = byIdentity.get(node.labelStart);
    const isFirst = !first || (first.message === message && `${first.path}` === `${path}`);
    const identity = isFirst ? node.labelStart : `${node.labelStart} ${path}\n${message}`;
    const known = byIdentity.get(identity);
    const isConditional = when?.isAlways === false;
    if (known) {
      if (isConditional) this.scenarios.get(known)?.push(when);
      else this.scenarios.delete(known);
      return;
    }
    const finding = this.findingOf(rule, problem, path);
    byIdentity.set(identity, finding);
    this.all.push(finding);
    if (isConditional) this.scenarios.set(finding, [when]);
  }

  sorted(): Finding[] {
    for (const [finding, whens] of this.scenarios) {
      const when = describeScenarios(whens);
      if (when) finding.when = when;
    }
    return this.all.sort(byPlace);
  }

  private findingOf({ id, severity }: Rule, problem: Problem, path: Path): Finding {
    const { node, message } = problem;
    const finding: Finding = { ruleId: id, severity, message, path, location: locate(node) };
    const resource = path[0] === 'Resources' ? this.template.resources.get(String(path[1])) : undefined;
    const constructPath = resource?.node.get('Metadata')?.get('aws:cdk:path')?.text;
    const related = inclusionsOf(node);
    for (const reference of filledInAt(node)) related.push(relate('In the module', reference));
    for (const other of problem.related ?? []) related.push(relate(other.label, other.node));
    if (resource) finding.logicalId = resource.logicalId;
    if (constructPath) finding.constructPath = constructPath;
    if (related.length > 0) finding.related = related;
    return finding;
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

function describeScenarios(whens: readonly When[]): string {
  const scenarios = [...new Set([...new Set(whens)].map((when) => when.describe()))];
  if (scenarios.includes('')) return '';
  const others = scenarios.length > mostScenarios ? [`in ${scenarios.length - mostScenarios} more cases`] : [];
  return [...scenarios.slice(0, mostScenarios), ...others].join(', or ');
}
