import type { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { BadCursorError } from '../store/page';
import { BadKeyError } from '../uploads/buckets';

const callerMistakes = [BadCursorError, BadKeyError];

export function answerError(error: Error, context: Context): Response {
  if (error instanceof HTTPException) return context.json({ message: error.message }, error.status);
  if (callerMistakes.some((kind) => error instanceof kind)) return context.json({ message: error.message }, 400);
  console.error(`${context.req.method} ${context.req.path} failed:`, error);
  if ((error as NodeJS.ErrnoException).code === 'ENOSPC') {
    return context.json({ message: "The server's disk is full. Make room, and try again." }, 507);
  }
  return context.json({ message: 'The server failed to answer. Try again; its log has the cause.' }, 500);
}

export const answerNotFound = (context: Context): Response =>
  context.json({ message: 'There is no such route. /api/openapi.json lists them.' }, 404);

const maxNamedIssues = 3;

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `"${issue.keys[0]}" is not a parameter of this route.`;
  const [name] = issue.path;
  return name === undefined ? `${issue.message}.` : `"${String(name)}": ${issue.message}.`;
}

export function refuseInvalid(result: { success: true } | { success: false; error: z.ZodError }): void {
  if (result.success) return;
  const causes = [...new Set(result.error.issues.map(describeIssue))];
  throw new HTTPException(400, { message: causes.slice(0, maxNamedIssues).join(' ') });
}
