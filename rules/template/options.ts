import { quote } from '../../engine/api';
import type { RuleOptions } from '../../engine/rule/rule';
import { asNumber } from '../../engine/values/coercion';
import { flag } from '../policy/readers';

// An option is typed in a config file, and a string on the command line. One that cannot be read throws, which
// is reported: taken for its default, it could let a template pass unchecked.

export function listOption(options: RuleOptions, name: string): string[] {
  const value = options[name] ?? [];
  const items = Array.isArray(value) ? value : String(value).split(',');
  return items.map((item) => String(item).trim()).filter(Boolean);
}

export const flagOption = (options: RuleOptions, name: string, byDefault: boolean): boolean =>
  flag(options[name] ?? byDefault, name);

export function numberOption(options: RuleOptions, name: string, byDefault: number): number {
  const value = options[name] ?? byDefault;
  const number = typeof value === 'number' ? value : asNumber(String(value));
  if (number === undefined) throw new Error(`'${name}' must be a number, not ${quote(String(value))}.`);
  return number;
}

/** A test for whether text matches any of the option's regular expressions. */
export function patternOption(options: RuleOptions, name: string): (text: string) => boolean {
  const patterns = [options[name] ?? []].flat().flatMap((source) => (source ? new RegExp(String(source)) : []));
  return (text) => patterns.some((pattern) => pattern.test(text));
}
