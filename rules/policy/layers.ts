import type { LintOptions } from '../options';
import type { Policy, RuleSettings } from './policy';

const isEmpty = (value: unknown): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** Each option of each rule comes from the first layer that sets it. */
export function mergeRuleSettings(layers: readonly LintOptions['configureRules'][]): RuleSettings {
  const merged = new Map<string, Record<string, unknown>>();
  for (const [id, settings] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    merged.set(id, { ...settings, ...merged.get(id) });
  }
  return Object.fromEntries(merged);
}

/** One policy from several, the strongest first. A key's first non-empty value wins whole, unless lists are joined. */
export function combineLayers(layers: readonly Policy[], joinLists = false): Policy {
  const combined: Record<string, unknown> = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const stronger = combined[key];
    if (isEmpty(value)) continue;
    if (stronger === undefined) combined[key] = value;
    else if (joinLists && Array.isArray(stronger)) combined[key] = [...new Set([...stronger, ...value])];
  }
  return { ...combined, configure_rules: mergeRuleSettings(layers.map((layer) => layer.configure_rules)) };
}
