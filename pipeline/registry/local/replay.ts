import { randomUUID } from 'node:crypto';
import type { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { maxPackageBytes } from '../../../engine/modules/package';
import { isRegionName } from '../../accounts/place';
import { limitBody } from '../../api/routes/route';
import type { Pipeline } from '../../pipeline';
import type { Handler } from '../../queue/dispatch';
import { registrationTarget } from '../editions';
import { moduleIdOf } from '../facts';
import { registryHandlers } from '../handlers';
import { registryHooks } from '../hooks';
import { onRegistryEvent } from '../on-event';
import type { Watch } from '../registry';
import { callEventType, type WatchedCall } from '../settings';
import { localStuckSeconds, type Replay, type ReplayResult, replayPath, replaySchema } from './request';
import { StandInRegistry } from './stand-in';

const states = { complete: 'complete', failed: 'failed', stuck: 'in-progress' } as const;

/** Makes each call on the stand-in, and hands the pipeline the event that CloudTrail would send for it. */
async function replay(watch: Watch, registry: StandInRegistry, request: Replay): Promise<ReplayResult> {
  const { typeName, caller, outcome } = request;
  const { pipeline, home } = watch;
  const tell = (eventName: WatchedCall, parameters: object, responseElements?: object): Promise<void> =>
    onRegistryEvent(watch, {
      id: randomUUID(),
      source: 'aws.cloudformation',
      'detail-type': callEventType,
      time: pipeline.now().toISOString(),
      ...home,
      detail: {
        eventName,
        userIdentity: { arn: caller },
        requestParameters: { typeName, ...parameters },
        responseElements,
      },
    });

  const startedAt = pipeline.now().toISOString();
  const earlier = (await registry.versions(typeName)).filter(({ isLive }) => isLive);
  const zip = Buffer.from(request.zip, 'base64');
  const { token, packageUrl, versionId } = await registry.register(typeName, zip, states[outcome]);
  await tell('RegisterType', { schemaHandlerPackage: packageUrl }, { registrationToken: token });
  if (request.setDefault) {
    await registry.changeVersions(typeName, (version) => ({ isDefault: version.versionId === versionId }));
    await tell('SetTypeDefaultVersion', { versionId });
  }
  for (const { versionId: gone } of request.deregisterEarlier ? earlier : []) {
    await registry.changeVersions(typeName, (version) => (version.versionId === gone ? { isLive: false } : {}));
    await tell('DeregisterType', { versionId: gone });
  }
  const address = { ...home, typeName };
  return { moduleId: moduleIdOf(address), versionId, targetId: registrationTarget(address, { token }).id, startedAt };
}

/** Gives the local runtime a registry, and its site the route that `cfn-scan replay` calls. Returns the jobs' handlers. */
export function addLocalRegistry(pipeline: Pipeline, site: Hono): Handler[] {
  const [region = 'us-east-1'] = pipeline.policy.regions?.filter(isRegionName) ?? [];
  const home = { account: '000000000000', region };
  const registry = new StandInRegistry(pipeline);
  const watch: Watch = {
    pipeline,
    home,
    stuckSeconds: localStuckSeconds,
    registryOf: () => registry,
    covers: () => true,
    places: async () => [home],
  };
  pipeline.registry = registryHooks(pipeline, home);
  site.post(`/api${replayPath}`, limitBody(2 * maxPackageBytes), async (context) => {
    const { data, error } = replaySchema.safeParse(await context.req.json().catch(() => undefined));
    if (!data) throw new HTTPException(400, { message: error.issues.map(({ message }) => message).join(' ') });
    return context.json(await replay(watch, registry, data));
  });
  return registryHandlers(watch);
}
