import { existsSync } from 'node:fs';
import { loadTemplate } from '../../engine/load';
import { oneOrMany } from '../../engine/syntax/nodes';
import type { LintOptions } from '../../rules/options';
import { printable } from '../../rules/report/printable';
import { contextOf } from '../../rules/settings';
import { standardInput } from './paths';
import type { ReadTemplate } from './templates';

/** Beside the template, or beside the zip that holds it. */
export function graphFileOf({ job, file }: ReadTemplate): string {
  if (job.path === standardInput) return 'template.dot';
  return `${existsSync(file) ? file : job.path}.dot`;
}

const quoted = (...lines: string[]): string => JSON.stringify(lines.map(printable).join('\n'));

/** A template's resources and outputs, with an arrow from each to what it needs, in Graphviz's DOT. */
export function graphOf(source: string | Uint8Array, options: LintOptions): string {
  const template = loadTemplate(source, contextOf(options));
  const resources = [...template.resources.values()];
  const nodes = [
    ...resources.map(({ logicalId, type }) => `${quoted(logicalId)} [label=${quoted(logicalId, `<${type}>`)}]`),
    ...[...template.section('Outputs').keys()].map(
      (name) => `${quoted(`Output-${name}`)} [label=${quoted(name)}, shape=box]`,
    ),
  ];
  const needs = [
    ...resources.flatMap(({ logicalId, node }) =>
      oneOrMany(node.get('DependsOn')).map(({ text = '' }) => ({ from: logicalId, to: text, label: 'DependsOn' })),
    ),
    ...template.references
      .filter(({ call }) => call.section === 'Resources' || call.section === 'Outputs')
      .map(({ name, attribute, call }) => ({
        from: call.section === 'Outputs' ? `Output-${call.owner}` : call.owner,
        to: name,
        label: attribute === undefined ? 'Ref' : 'GetAtt',
      })),
  ];
  const edges = needs
    .filter(({ to }) => template.resources.has(to))
    .map(({ from, to, label }) => `${quoted(from)} -> ${quoted(to)} [label=${label}]`);
  return `digraph template {\n${[...nodes, ...new Set(edges)].map((line) => `  ${line};\n`).join('')}}\n`;
}
