import type { Parameter } from '../../../engine/template/parameter';
import { asNumber } from '../../../engine/values/coercion';

const bounds = ['MinValue', 'MaxValue', 'MinLength', 'MaxLength'] as const;

/** A key of a parameter's declaration that a value, or one item of a list, breaks. */
export type Breach = { key: 'Type' | 'AllowedValues'; item: string } | { key: (typeof bounds)[number]; bound: number };

/** Leaves out `AllowedPattern`, whose match may not finish. */
export function* breachesOf(parameter: Parameter, value: string): Generator<Breach> {
  const { node, type, allowedValues } = parameter;
  const isNumeric = type === 'Number' || type === 'List<Number>';
  const isAllowedWhole = allowedValues.length === 0 || allowedValues.includes(value);

  for (const item of parameter.itemsIn(value)) {
    const number = asNumber(item);
    const isItem = (allowed: string): boolean =>
      allowed === item || (isNumeric && number !== undefined && asNumber(allowed) === number);
    if (isNumeric && number === undefined) yield { key: 'Type', item };
    if (!isAllowedWhole && !allowedValues.some(isItem)) yield { key: 'AllowedValues', item };

    const sizes = { MinValue: number, MaxValue: number, MinLength: item.length, MaxLength: item.length };
    for (const key of bounds) {
      const size = sizes[key];
      const bound = asNumber(node.get(key)?.text);
      if (bound === undefined || size === undefined) continue;
      if (key.startsWith('Min') ? size < bound : size > bound) yield { key, bound };
    }
  }
}
