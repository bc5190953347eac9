import type { JsonType } from '../schemas/schema';
import { functionNames } from '../syntax/intrinsics';
import { entriesOf, type Node, type ScalarNode } from '../syntax/nodes';
import { didYouMean } from '../text/suggest';
import { listOf } from '../text/wording';
import { asBoolean, asNumber } from '../values/coercion';
import { nameOf, show } from '../values/naming';
import type { Site } from './site';

const typeWords: Record<JsonType, string> = {
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  object: 'a map',
  array: 'a list',
  null: 'null',
};

export const describeTypes = (types: readonly JsonType[]): string => types.map((type) => typeWords[type]).join(' or ');

/** False when the type is wrong, so that nothing more is worth checking. */
export function checkType(site: Site): boolean {
  const { node, shape, walk } = site;
  if (!shape.type) return true;
  const fits = convertsToAny(node, shape.type);
  if (fits && (walk.mode !== 'strict' || node.kind !== 'scalar' || isExactlyAny(node, shape.type))) return true;
  const message = `${nameOf(node)} must be ${describeTypes(shape.type)}, not ${show(node)}.`;
  site.report(fits ? 'coercion' : 'type', message + suggestFunction(node));
  if (!fits && shape.enum && node.kind !== 'scalar') {
    site.report('enum', `${nameOf(node)} must be ${listOf(shape.enum)}.`);
  }
  return fits;
}

/** A map with one key may be a misspelt function. */
export function suggestFunction(node: Node): string {
  const [key, ...others] = entriesOf(node).keys();
  return key !== undefined && others.length === 0 ? suggestFunctionName(key) : '';
}

/** YAML reads the tag `!Rfe` as `Fn::Rfe`. */
export const suggestFunctionName = (key: string): string =>
  didYouMean(key, ['Fn::Ref', ...functionNames]).replace("Fn::Ref'", "Ref'") ||
  (key === 'Fn::Ref' ? " Did you mean 'Ref'?" : '');

function convertsToAny(node: Node, types: readonly JsonType[]): boolean {
  if (node.kind !== 'scalar') return types.includes(node.kind === 'map' ? 'object' : 'array');
  return (
    types.includes('string') ||
    (types.includes('boolean') && asBoolean(node.text) !== undefined) ||
    (types.includes('integer') && Number.isInteger(asNumber(node.text))) ||
    (types.includes('number') && asNumber(node.text) !== undefined)
  );
}

const isExactlyAny = ({ value }: ScalarNode, types: readonly JsonType[]): boolean =>
  types.some((type) => (type === 'integer' ? Number.isInteger(value) : typeof value === type));
