import type { Problem, Query, Resource, Value, Values } from '../../../engine/api';
import { addTo } from '../../../engine/groups';
import { rewrittenSources, sourceOf } from '../../../engine/transforms/serverless-events';
import { type Check, filled } from './serverless-settings';

/** SAM writes these settings into the API's definition, which it cannot do to a file. */
export const needInlineDefinition =
  (...keys: string[]): Check =>
  (api) =>
    keys.flatMap((key) =>
      filled(api.having('DefinitionUri'), key).problems(
        `SAM cannot add '${key}' to the file in 'DefinitionUri'. Set it in that file, or use 'DefinitionBody'.`,
      ),
    );

const undefinedAuthorizers = (names: Values, api: Value | Values): Values =>
  names.matching(/^[\w-]+$/).flatMap((name) => name.given(api.absent(`Auth.Authorizers.${name.text}`)));

export function checkDefaultAuthorizer(api: Resource): Problem[] {
  // A REST API with no authorizers ignores its default.
  const checked = api.type === 'AWS::Serverless::Api' ? api.having('Auth.Authorizers') : api;
  const names = checked.select('Auth.DefaultAuthorizer').differingFrom('AWS_IAM', 'NONE');
  return undefinedAuthorizers(names, api).problems((name) => `'Authorizers' does not define ${name.shown}.`);
}

/** An event of an API whose definition SAM writes. */
interface Route {
  event: Value;
  apiId: string;
  /** The API's properties. The implicit API's are those in `Globals`. */
  api: Values;
  apiName: string;
}

function* routesOf(query: Query, kind: 'Api' | 'HttpApi'): Generator<Route> {
  const { implicit, key, type } = rewrittenSources.get(kind) ?? {};
  const owners = query.resources('AWS::Serverless::Function', 'AWS::Serverless::StateMachine');
  for (const event of owners.select('Events.*').where('Type', kind)) {
    const apiId = sourceOf(event.node);
    if (apiId === undefined || event.at(`Properties.${key}`).all.some(({ presence }) => presence === 'hidden'))
      continue;
    const declared = query.resource(apiId);
    const isImplicit = apiId === implicit;
    if (isImplicit ? declared : declared?.type !== type) continue;
    const api = (declared?.at('') ?? query.root.at(`Globals.${kind}`))
      .lacking('DefinitionBody')
      .lacking('DefinitionUri');
    const apiName = isImplicit ? `the implicit API, which an event with no '${key}' joins,` : `'${apiId}'`;
    if (!api.isEmpty) yield { event, apiId, api, apiName };
  }
}

function* checkAuthorizer({ event, api, apiName }: Route): Generator<Problem> {
  const names = event.select('Properties.Auth.Authorizer');
  yield* undefinedAuthorizers(names.differingFrom('AWS_IAM', 'NONE'), api).problems(
    (name) => `SAM needs ${apiName} to have the authorizer ${name.shown}.`,
  );
  yield* names
    .matching('NONE')
    .given(api.absent('Auth.DefaultAuthorizer'))
    .problems(`SAM needs ${apiName} to have a 'DefaultAuthorizer' for 'NONE' to turn off.`);
}

function* checkRepeats(routes: Route[]): Generator<Problem> {
  const taken = new Map<string, Value[]>();
  for (const { event, apiId } of routes) {
    for (const method of event.select('Properties.Method')) {
      for (const path of event.select('Properties.Path').given(method)) {
        if (method.text === undefined || path.text === undefined) continue;
        const route = `${apiId} ${method.text.toUpperCase()} ${path.text}`;
        yield* path
          .given(taken.get(route) ?? [])
          .problems(`Another event of this API already takes ${method.shown} on ${path.shown}.`);
        addTo(taken, route, path);
      }
    }
  }
}

/** Whether the events of functions and state machines fit the APIs that they join. */
export function* checkRoutes(query: Query): Generator<Problem> {
  const routes = [...routesOf(query, 'Api'), ...routesOf(query, 'HttpApi')];
  for (const route of routes) yield* checkAuthorizer(route);
  yield* checkRepeats(routes);
}
