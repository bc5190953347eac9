import type { z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import type { Triage } from '../../model/finding';
import type { Pipeline } from '../../pipeline';
import { triageFindings } from '../../scanning/triage';
import { triageRequest, triageResult } from '../schemas/finding';
import { type Api, answers, json, limitBody } from './route';

const states = { acknowledge: 'acknowledged', suppress: 'suppressed' } as const;

function triageOf(
  { action, reason, expiresAt }: z.infer<typeof triageRequest>,
  by: string,
  now: Date,
): Triage | undefined {
  if (action === 'clear') return undefined;
  if (expiresAt && new Date(expiresAt) <= now) {
    throw new HTTPException(400, { message: '"expiresAt": must be in the future.' });
  }
  return { state: states[action], reason: reason || undefined, expiresAt, by, at: now.toISOString() };
}

export function addTriageRoute(api: Api, pipeline: Pipeline): void {
  api.openapi(
    {
      method: 'post',
      path: '/triage',
      summary: 'Acknowledge or suppress findings, or clear either',
      middleware: limitBody(1_000_000),
      request: { body: { ...json(triageRequest, 'The decision'), required: true } },
      responses: answers(triageResult),
    },
    async (context) => {
      const request = context.req.valid('json');
      const triage = triageOf(request, context.var.user.name, pipeline.now());
      const { findings, missing } = await triageFindings(pipeline, request.findingIds, triage);
      if (findings.length === 0) throw new HTTPException(404, { message: `There is no finding ${missing[0]}.` });
      return context.json({ items: findings, missing }, 200);
    },
  );
}
