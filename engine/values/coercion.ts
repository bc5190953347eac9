import type { Primitive } from '../schemas/schema';

const numeric = /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;

/** CloudFormation passes every scalar as a string, so `"5"` is as good a number as `5`. */
export const asNumber = (text: string | undefined): number | undefined =>
  text !== undefined && numeric.test(text) ? Number(text) : undefined;

export function asBoolean(text: string | undefined): boolean | undefined {
  const word = text !== undefined && text.length <= 5 ? text.toLowerCase() : undefined;
  return word === 'true' ? true : word === 'false' ? false : undefined;
}

/** Compares a scalar's text with a value, reading the text as the value's type. */
export function textEquals(text: string, value: Primitive): boolean {
  if (typeof value === 'string') return text === value;
  return (typeof value === 'number' ? asNumber(text) : asBoolean(text)) === value;
}

/** The items of a list parameter's value, which CloudFormation trims. */
export const splitList = (text: string): string[] => text.split(',').map((item) => item.trim());
