import { absentOr, defineRule, isNot, type Value, Values } from '../../../engine/api';
import { defineSafeguardRule, possibly } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';

const isNone = absentOr('NONE');

/** The SAM API that an event names, or else the `Globals` that its implicit API is made from. */
function apiOf(event: Value): Values {
  return Object.entries({ Api: 'RestApiId', HttpApi: 'ApiId' }).reduce((found, [kind, link]) => {
    const events = event.where('Type', kind);
    const globals = events
      .lacking(`Properties.${link}`)
      .flatMap((implicit) => event.query.root.given(implicit).at(`Globals.${kind}`));
    return Values.of(found, events.follow(`Properties.${link}`, `AWS::Serverless::${kind}`), globals);
  }, new Values<Value>([]));
}

function openEvents(event: Value): Values {
  const guards = (auth: Values): Values =>
    Values.of(
      ...['DefaultAuthorizer', 'ResourcePolicy'].map((key) => possibly(auth, key)),
      possibly(auth, 'ApiKeyRequired', true),
    );
  const own = event.at('Properties.Auth');
  const optedOut = event.where('Properties.Auth.Authorizer', 'NONE');
  const inheriting = event
    .given(apiOf(event))
    .flatMap((routed) =>
      routed.unless(Values.of(guards(apiOf(routed).at('Auth')), possibly(apiOf(routed), 'DefinitionBody'))),
    );
  return Values.of(optedOut, inheriting.lacking('Properties.Auth.Authorizer')).flatMap((open) =>
    open.unless(guards(own)),
  );
}

export const methodIsAuthorized = defineSafeguardRule({
  id: 'SEC050',
  severity: 'medium',
  summary: 'A REST API method should check who calls it',
  why: 'With no authorizer, key or resource policy, anyone can run the back end at your cost.',
  remedy: 'Set AuthorizationType to AWS_IAM, COGNITO_USER_POOLS or CUSTOM.',
  aliases: ['CKV_AWS_59', 'W59', 'AwsSolutions-APIG4'],
  resource: 'AWS::ApiGateway::Method',
  // Browsers send a preflight request without credentials.
  only: (method) => method.where('AuthorizationType', isNone).where('HttpMethod', (verb) => !verb.is('OPTIONS')),
  safeguards: (method) => [
    possibly(method, 'ApiKeyRequired', true),
    possibly(method.follow('RestApiId'), 'EndpointConfiguration.Types.*', 'PRIVATE'),
    possibly(method.follow('RestApiId'), 'Policy.Statement.*.Condition'),
  ],
  at: 'AuthorizationType',
  message: "Anyone can call the method. Give it an 'AuthorizationType' other than 'NONE'.",
  examples: {
    bad: '{ HttpMethod: POST, AuthorizationType: NONE }',
    good: '{ HttpMethod: POST, AuthorizationType: AWS_IAM }',
  },
});

export const routeIsAuthorized = defineSafeguardRule({
  id: 'SEC051',
  severity: 'medium',
  summary: 'An HTTP or WebSocket API route should check who calls it',
  why: 'Routes are open by default, so anyone can run the back end at your cost.',
  remedy: 'Set AuthorizationType to JWT, AWS_IAM or CUSTOM. A WebSocket API takes it on $connect.',
  aliases: ['AwsSolutions-APIG4', 'APIGateway.8'],
  resource: 'AWS::ApiGatewayV2::Route',
  only: (route) =>
    route.where('AuthorizationType', isNone).where('RouteKey', /^(?!OPTIONS )[A-Z]+ \/|^\$connect$|^\$default$/),
  safeguards: (route) => [
    possibly(route, 'ApiKeyRequired', true),
    possibly(route.where('RouteKey', '$default').follow('ApiId'), 'ProtocolType', 'WEBSOCKET'),
  ],
  at: 'AuthorizationType',
  message: "Anyone can call the route. Give it an 'AuthorizationType' other than 'NONE'.",
  examples: { bad: 'RouteKey: POST /orders', good: '{ RouteKey: POST /orders, AuthorizationType: AWS_IAM }' },
});

export const apiEventIsAuthorized = defineRule({
  id: 'SEC052',
  severity: 'medium',
  summary: 'A SAM API event should check who calls it',
  why: 'SAM makes a public route unless the event, its API or Globals names an authorizer.',
  remedy: 'Set Auth.DefaultAuthorizer on the API, or Auth.Authorizer on the event.',
  resource: ['AWS::Serverless::Function', 'AWS::Serverless::StateMachine'],
  check: (target) =>
    target
      .select('Events.*')
      .where('Properties.Method', (verb) => !verb.matches(/^options$/i))
      .flatMap(openEvents)
      .problems('Anyone can call this route. Give it, or its API, an authorizer.'),
  examples: {
    bad: 'Events: { Order: { Type: Api, Properties: { Path: /orders, Method: post } } }',
    good: 'Events: { Order: { Type: Api, Properties: { Path: /orders, Method: post, Auth: { Authorizer: AWS_IAM } } } }',
  },
});

export const functionUrlIsAuthorized = defineSettingRule({
  id: 'SEC053',
  severity: 'high',
  summary: 'A function URL must check who calls it',
  why: 'With AuthType NONE anyone can run the function, and no firewall or rate limit stands in front of it.',
  remedy: 'Set AuthType to AWS_IAM. For public use, put CloudFront with origin access control in front.',
  aliases: ['CKV_AWS_258'],
  properties: { 'AWS::Lambda::Url': 'AuthType', 'AWS::Serverless::Function': 'FunctionUrlConfig.AuthType' },
  expect: isNot('NONE'),
  examples: { bad: 'AuthType: NONE', good: 'AuthType: AWS_IAM' },
});

export const graphQlDoesNotRestOnKeys = defineSettingRule({
  id: 'SEC054',
  severity: 'medium',
  summary: 'A GraphQL API should not rely on an API key',
  why: 'The key ships inside every client, so it tells nothing about who is calling.',
  remedy: 'Authenticate with IAM, Cognito, OpenID Connect or a Lambda authorizer.',
  aliases: ['AppSync.5'],
  properties: { 'AWS::AppSync::GraphQLApi': 'AuthenticationType', 'AWS::Serverless::GraphQLApi': 'Auth.Type' },
  expect: isNot('API_KEY'),
  examples: { bad: 'AuthenticationType: API_KEY', good: 'AuthenticationType: AWS_IAM' },
});

export const webhookIsAuthenticated = defineSettingRule({
  id: 'SEC055',
  severity: 'medium',
  summary: 'A pipeline webhook should check who calls it',
  why: 'Otherwise anyone who learns its URL can start a deployment.',
  remedy: 'Set Authentication to GITHUB_HMAC or IP.',
  resource: 'AWS::CodePipeline::Webhook',
  property: 'Authentication',
  expect: isNot('UNAUTHENTICATED'),
  examples: { bad: 'Authentication: UNAUTHENTICATED', good: 'Authentication: GITHUB_HMAC' },
});
