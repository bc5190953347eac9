import { addTo } from '../groups';
import type { ListNode, Node } from '../syntax/nodes';
import { fingerprint } from '../syntax/plain';
import { listOf } from '../text/wording';
import { branches, type Outcome } from '../values/branches';
import { nameOf } from '../values/naming';
import { isMangled } from './scalars';
import type { Shape } from './shape';
import { Site } from './site';
import { checkSize } from './sizes';
import { anything, uniform } from './uniform';

export function checkList(site: Site<ListNode>): void {
  const { node, shape } = site;
  const { items } = node;
  const itemShape = uniform(shape.items ?? anything);
  for (const item of items) site.descend(item, itemShape);
  if (shape.prefixItems) checkPlaces(site, shape.prefixItems);
  // An include may stand for any number of items.
  if (items.some(({ fn }) => fn === 'Fn::Transform')) return;
  checkSize(site, items, { keyword: 'itemCount', least: shape.minItems, most: shape.maxItems });

  const { uniqueItems, uniqueKeys, maxUniqueItems } = shape;
  if (uniqueItems) checkRepeats(site, fingerprint, 'holds the same item twice');
  if (uniqueKeys) {
    checkRepeats(site, (item) => keyOf(item, uniqueKeys), `has two items with the same ${listOf(uniqueKeys, 'and')}`);
  }
  if (maxUniqueItems !== undefined) {
    const distinct = new Set(items.filter(({ fn }) => fn !== 'Fn::If').map(fingerprint)).size;
    const message = `${nameOf(node)} has ${distinct} different items, and may have at most ${maxUniqueItems}.`;
    if (distinct > maxUniqueItems) site.report('maxUniqueItems', message);
  }
}

function checkPlaces(site: Site<ListNode>, places: readonly Shape[]): void {
  const { walk, when } = site;
  const fits = (item: Node, place: Shape): boolean =>
    walk.probe(new Site(walk, item, place, when), place).violations.length === 0;
  const items = site.node.items.slice(0, places.length);
  const misfits = items.filter((item, index) => !fits(item, places[index] as Shape));
  if (misfits.length > 1 && misfits.every((item) => places.some((place) => fits(item, place)))) {
    site.report('order', `${nameOf(site.node)} has its items in the wrong order. Swap them.`);
  } else for (const item of misfits) site.descend(item, places[Number(item.key)] as Shape);
}

function keyOf(item: Node, keys: readonly string[]): string | undefined {
  const parts = keys.flatMap((key) => item.get(key) ?? []);
  const isComparable = parts.length === keys.length && parts.every(({ fn }) => fn !== 'Fn::If');
  return isComparable ? parts.map(fingerprint).join() : undefined;
}

function checkRepeats(site: Site<ListNode>, identify: (item: Node) => string | undefined, complaint: string): void {
  if (site.node.items.length < 2) return;
  const seen = new Map<string, Outcome[]>();
  for (const item of site.node.items) {
    for (const outcome of branches(site.walk.template, item, site.when)) {
      const identity = outcome.node && identify(outcome.node);
      if (identity === undefined || isMangled(site.walk.template, identity)) continue;
      const twin = seen.get(identity)?.find((earlier) => earlier.when.and(outcome.when));
      if (twin) {
        const related = [{ label: 'The repeated item', node: outcome.node as Node }];
        site.report('uniqueItems', `${nameOf(site.node)} ${complaint}. Remove one.`, {
          when: twin.when.and(outcome.when),
          related,
        });
        return;
      }
      addTo(seen, identity, outcome);
    }
  }
}
