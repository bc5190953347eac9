import type { Shape } from '../../engine/api';

// Shapes for the parts of a template in which CloudFormation works out no function.

export const literal: Shape = { type: ['string'], functions: [] };

export const literalOf = (type: 'integer' | 'number' | 'boolean'): Shape => ({ type: [type], functions: [] });

export const literalList = (items: Shape): Shape => ({ type: ['array'], functions: [], items });

export const literalMapOf = (entry: Shape): Shape => ({ ...mapOfShape(entry), functions: [] });

/** A map that takes only these keys. */
export const literalMap = (properties: Record<string, Shape>, required?: readonly string[]): Shape => ({
  ...closedMap(properties, required),
  functions: [],
});

// And for the parts in which it does.

export const text: Shape = { type: ['string'] };

export const flag: Shape = { type: ['boolean'] };

export const wholeNumber = (minimum: number, maximum?: number): Shape => ({ type: ['integer'], minimum, maximum });

export const listOfShape = (items: Shape): Shape => ({ type: ['array'], items });

export const mapOfShape = (additionalProperties: Shape): Shape => ({ type: ['object'], additionalProperties });

export function closedMap(properties: Record<string, Shape>, required?: readonly string[]): Shape {
  return { type: ['object'], properties, required, additionalProperties: false };
}

/** For a value that has rules of its own. */
export const unchecked: Shape = { isUnchecked: true };
