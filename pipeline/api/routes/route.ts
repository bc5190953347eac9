import type { OpenAPIHono, z } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { megabytes } from '../../text';
import type { SignedIn } from '../access';
import { problem } from '../schemas/common';

export type Api = OpenAPIHono<SignedIn>;

interface JsonContent<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

export const json = <Schema extends z.ZodType>(schema: Schema, description: string): JsonContent<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

export const refusals = { '4XX': json(problem, 'The request was refused') };

/** The responses of a route that answers with JSON. */
export const answers = <Schema extends z.ZodType>(schema: Schema): { 200: JsonContent<Schema> } & typeof refusals => ({
  200: json(schema, 'Success'),
  ...refusals,
});

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new HTTPException(404, { message: `There is no ${what}.` });
  return value;
}

export const limitBody = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError: () => {
      throw new HTTPException(413, { message: `The request is larger than the limit of ${megabytes(maxSize)}.` });
    },
  });
