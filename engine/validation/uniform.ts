import type { Shape } from './shape';

const blank = (): Record<keyof UniformShape, undefined> => ({
  type: undefined,
  enum: undefined,
  enumCaseInsensitive: undefined,
  pattern: undefined,
  patternMeaning: undefined,
  format: undefined,
  minLength: undefined,
  maxLength: undefined,
  minimum: undefined,
  maximum: undefined,
  exclusiveMinimum: undefined,
  exclusiveMaximum: undefined,
  multipleOf: undefined,
  items: undefined,
  prefixItems: undefined,
  minItems: undefined,
  maxItems: undefined,
  uniqueItems: undefined,
  maxUniqueItems: undefined,
  uniqueKeys: undefined,
  properties: undefined,
  patternProperties: undefined,
  additionalProperties: undefined,
  minProperties: undefined,
  maxProperties: undefined,
  required: undefined,
  requiredXor: undefined,
  requiredOr: undefined,
  dependentRequired: undefined,
  dependentExcluded: undefined,
  allOf: undefined,
  anyOf: undefined,
  oneOf: undefined,
  if: undefined,
  then: undefined,
  else: undefined,
  readOnly: undefined,
  functions: undefined,
  isUnchecked: undefined,
  takesAnyText: undefined,
  entries: undefined,
});

/** A shape with every keyword present, in one order. The walk reads dozens per node, and V8 does that quickly only then. */
export interface UniformShape extends Shape {
  /** Any scalar but null fits it, as most do. */
  takesAnyText: boolean;
  /** The uniform shapes of the properties that have been met. */
  entries: Map<string, UniformShape> | undefined;
}

/** The keywords that say nothing about a scalar. */
const aboutCollections =
  /^(items|prefixItems|properties|functions|required.*|dependent.*|unique.*|.+(Items|Properties))$/;

const takesAnyText = (shape: Shape): boolean =>
  Object.keys(shape).every((keyword) =>
    keyword === 'type' ? shape.type?.includes('string') !== false : aboutCollections.test(keyword),
  );

const uniforms = new WeakMap<Shape, UniformShape>();

export function uniform(shape: Shape): UniformShape {
  if ((shape as UniformShape).takesAnyText !== undefined) return shape as UniformShape;
  let full = uniforms.get(shape);
  if (!full) {
    full = Object.assign<object, Shape>(blank(), shape) as UniformShape;
    full.takesAnyText = takesAnyText(shape);
    uniforms.set(shape, full);
  }
  return full;
}

export const anything = uniform({});
