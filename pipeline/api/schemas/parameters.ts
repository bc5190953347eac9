import { z } from '@hono/zod-openapi';
import { source } from './common';

const maxPageSize = 500;

export const pageParameters = {
  limit: z.coerce
    .number(`must be a whole number from 1 to ${maxPageSize}`)
    .int()
    .min(1)
    .max(maxPageSize)
    .optional()
    .describe('Defaults to 50.'),
  next: z.string().optional().describe('The cursor from the page before.'),
};

export const placeParameters = {
  source: source.optional(),
  account: z
    .string()
    .regex(/^\d{12}$/, 'must be 12 digits')
    .optional(),
  region: z
    .string()
    .regex(/^[a-z]{2,4}(-[a-z]{1,20}){1,3}-\d{1,2}$/, 'must be a region such as us-east-1')
    .optional(),
};

export const searchParameter = z.string().max(200).optional();

export const targetId = z.string().regex(/^[0-9a-f]{20}$/, "must be a target's id, 20 hexadecimal digits");
export const moduleId = z.string().regex(/^[0-9a-f]{20}$/, "must be a module's id, 20 hexadecimal digits");
export const findingId = z.string().regex(/^[0-9a-f]{20}-.{1,200}$/, "must be a finding's id");

/** Takes both `?name=a,b` and `?name=a&name=b`. */
export function anyOf<Value extends string>(
  values: readonly Value[],
  description: string,
): z.ZodType<Value[] | undefined> {
  const split = (given: unknown): string[] => [...new Set(String(given).split(','))];
  return z
    .preprocess(split, z.array(z.enum(values)))
    .optional()
    .openapi({ description, param: { style: 'form', explode: false } });
}
