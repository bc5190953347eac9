import { isExpandingKey } from '../syntax/intrinsics';
import { isNull, type MapNode, type Node } from '../syntax/nodes';
import { didYouMean } from '../text/suggest';
import { listOf, quote } from '../text/wording';
import { checkConflicts, checkNeeds, subjectOf } from './key-relations';
import { matchesPattern } from './scalars';
import type { Shape } from './shape';
import type { Site } from './site';
import { checkSize } from './sizes';
import { suggestFunction } from './types';
import { anything, type UniformShape, uniform } from './uniform';

export function checkMap(site: Site<MapNode>): void {
  const { node, shape, walk } = site;
  for (const [key, child] of node.entries) if (!isExpandingKey(key)) checkEntry(site, key, child);
  checkConflicts(site);
  if (walk.template.expansion.open.has(node)) {
    walk.metUnknown = true;
    return;
  }
  checkNeeds(site);
  if (shape.minProperties !== undefined || shape.maxProperties !== undefined) {
    checkSize(site, [...node.entries.values()], {
      keyword: 'propertyCount',
      least: shape.minProperties,
      most: shape.maxProperties,
    });
  }
}

function checkEntry(site: Site<MapNode>, key: string, child: Node): void {
  const { shape } = site;
  const childShape = shapeOfEntry(uniform(shape), key);
  if (isNull(child) && shape.required?.includes(key)) {
    site.report('required', `${quote(key)} is required in ${subjectOf(site)}, but has no value.`, { missing: [key] });
  } else if (!childShape) {
    site.report('additionalProperties', describeUnknownKey(site, key), { node: child });
  } else if (childShape.readOnly) {
    const message = `${quote(key)} is set by the service. Remove it, and read it with Fn::GetAtt.`;
    site.report('readOnly', message, { node: child });
  } else {
    site.descend(child, childShape);
  }
}

function shapeOfEntry(shape: UniformShape, key: string): UniformShape | undefined {
  const { properties, patternProperties, additionalProperties } = shape;
  const known = shape.entries?.get(key);
  if (known) return known;
  if (properties && Object.hasOwn(properties, key)) {
    const declared = uniform(properties[key] as Shape);
    shape.entries = (shape.entries ?? new Map()).set(key, declared);
    return declared;
  }
  for (const pattern in patternProperties) {
    if (matchesPattern(pattern, key)) return uniform(patternProperties[pattern] as Shape);
  }
  return additionalProperties === false ? undefined : uniform(additionalProperties ?? anything);
}

/** What is said of each unknown key of one map, which the wrong `Type` gives many. */
interface Advice {
  unused: string[];
  complaint: string;
  /** Follows the complaint where the key is no near miss. */
  otherwise: string;
}

const adviceBySite = new WeakMap<Site, Advice>();

function describeUnknownKey(site: Site<MapNode>, key: string): string {
  const advice = adviceBySite.get(site) ?? adviseOn(site);
  adviceBySite.set(site, advice);
  return quote(key) + advice.complaint + (didYouMean(key, advice.unused) || advice.otherwise);
}

function adviseOn(site: Site<MapNode>): Advice {
  const { node, shape } = site;
  const { properties = {}, patternProperties } = shape;
  const unused = Object.keys(properties).filter((name) => !node.get(name) && !properties[name]?.readOnly);
  const patterns = patternProperties ? ` Keys must match ${Object.keys(patternProperties).join(' or ')}.` : '';
  const others = unused.length > 0 ? ` It also takes ${listOf(unused, 'and')}.` : '';
  return {
    unused,
    complaint: ` is not a key that ${subjectOf(site)} takes.`,
    otherwise: suggestFunction(node) || patterns || others,
  };
}
