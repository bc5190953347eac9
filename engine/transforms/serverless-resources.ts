import { entriesOf, isNull, type Node } from '../syntax/nodes';
import type { DeclaredResource } from '../template/declared-resource';
import type { Template } from '../template/template';
import { rewrittenSources, sourceOf } from './serverless-events';

type Generated = [name: string, type: string][];

/** The resources that a SAM resource brings with it, by the names that a template can refer to. */
const generators: Record<string, (id: string, properties: Node | undefined) => Generated> = {
  Function: (id, properties) => [
    ...when(lacksRole(properties) || properties?.get('Role')?.fn === 'Fn::If', [`${id}Role`, 'AWS::IAM::Role']),
    ...when(
      properties?.get('FunctionUrlConfig'),
      [`${id}Url`, 'AWS::Lambda::Url'],
      [`${id}UrlPublicPermissions`, 'AWS::Lambda::Permission'],
      [`${id}URLInvokeAllowPublicAccess`, 'AWS::Lambda::Permission'],
    ),
    ...when(
      properties?.get('AutoPublishAlias'),
      [`${id}.Alias`, 'AWS::Lambda::Alias'],
      [`${id}.Version`, 'AWS::Lambda::Version'],
    ),
    ...when(
      properties?.get('DeploymentPreference'),
      [`${id}DeploymentGroup`, 'AWS::CodeDeploy::DeploymentGroup'],
      ['ServerlessDeploymentApplication', 'AWS::CodeDeploy::Application'],
      ['CodeDeployServiceRole', 'AWS::IAM::Role'],
    ),
    ...when(
      properties?.get('EventInvokeConfig'),
      [`${id}.DestinationTopic`, 'AWS::SNS::Topic'],
      [`${id}.DestinationQueue`, 'AWS::SQS::Queue'],
    ),
    ...eventParts(id, properties),
    ...implicitApis(properties),
  ],
  StateMachine: (id, properties) => [
    ...when(lacksRole(properties), [`${id}Role`, 'AWS::IAM::Role']),
    ...eventParts(id, properties),
    ...implicitApis(properties),
  ],
  Api: (id) => restApiParts(id),
  HttpApi: (id) => httpApiParts(id),
  WebSocketApi: (id) => httpApiParts(id),
};

const when = (holds: unknown, ...generated: Generated): Generated => (holds ? generated : []);

function lacksRole(properties: Node | undefined): boolean {
  const role = properties?.get('Role');
  return !role || isNull(role);
}

const restApiParts = (id: string): Generated => [
  [`${id}.Stage`, 'AWS::ApiGateway::Stage'],
  [`${id}.Deployment`, 'AWS::ApiGateway::Deployment'],
  [`${id}.DomainName`, 'AWS::ApiGateway::DomainName'],
  [`${id}.DomainNameV2`, 'AWS::ApiGateway::DomainNameV2'],
  [`${id}.UsagePlan`, 'AWS::ApiGateway::UsagePlan'],
  [`${id}.UsagePlanKey`, 'AWS::ApiGateway::UsagePlanKey'],
  [`${id}.ApiKey`, 'AWS::ApiGateway::ApiKey'],
  ['ServerlessUsagePlan', 'AWS::ApiGateway::UsagePlan'],
  ['ServerlessUsagePlanKey', 'AWS::ApiGateway::UsagePlanKey'],
  ['ServerlessApiKey', 'AWS::ApiGateway::ApiKey'],
];

const httpApiParts = (id: string): Generated => [
  [`${id}.Stage`, 'AWS::ApiGatewayV2::Stage'],
  [`${id}.DomainName`, 'AWS::ApiGatewayV2::DomainName'],
];

/** What events bring whose logical ids do not start with the event's name. */
function eventParts(id: string, properties: Node | undefined): Generated {
  const named = (name: Node | undefined, type: string): Generated => (name?.text ? [[name.text, type]] : []);
  return [...entriesOf(properties?.get('Events')).values()].flatMap((event) => {
    const settings = event.get('Properties');
    return [
      ...when(event.get('Type')?.text === 'Cognito', [`${id}CognitoPermission`, 'AWS::Lambda::Permission']),
      ...named(settings?.get('DeadLetterConfig')?.get('QueueLogicalId'), 'AWS::SQS::Queue'),
      ...named(settings?.get('SqsSubscription')?.get('QueuePolicyLogicalId'), 'AWS::SQS::QueuePolicy'),
    ];
  });
}

function implicitApis(properties: Node | undefined): Generated {
  const events = [...entriesOf(properties?.get('Events')).values()];
  // An include may bring in events of any type.
  const isIncluded = [properties, properties?.get('Events'), ...events].some((node) => node?.get('Fn::Transform'));
  const needs = (type: string): boolean =>
    isIncluded ||
    events.some(
      (event) => event.get('Type')?.text === type && sourceOf(event) === rewrittenSources.get(type)?.implicit,
    );
  return [
    ...when(needs('Api'), ['ServerlessRestApi', 'AWS::ApiGateway::RestApi'], ...restApiParts('ServerlessRestApi')),
    ...when(needs('HttpApi'), ['ServerlessHttpApi', 'AWS::ApiGatewayV2::Api'], ...httpApiParts('ServerlessHttpApi')),
  ];
}

function apiParts(properties: Node | undefined): string[] {
  const stage = properties?.get('StageName')?.text ?? '';
  const authorizers = entriesOf(properties?.get('Auth')?.get('Authorizers')).keys();
  return ['Deployment', 'Stage', `${stage}Stage`, 'ApiGatewayDefaultStage', 'UsagePlan', 'ApiKey', ...authorizers];
}

/** Logical ids that go on with a hash, a stage's name or an event's parts. */
function generatedPrefixes({ logicalId, type, node }: DeclaredResource): string[] {
  const properties = node.get('Properties');
  const parts = [...entriesOf(properties?.get('Events')).keys()];
  if (properties?.get('AutoPublishAlias')) parts.push('Alias', 'Version');
  if (properties?.get('EventInvokeConfig')) parts.push('EventInvokeConfig');
  if (/::(Http)?Api$/.test(type) && !properties?.get('Domain')) parts.push(...apiParts(properties));
  else if (/Api$|Connector$|LayerVersion$|CapacityProvider$/.test(type)) parts.push('');
  const domains = properties?.get('Domain') ? ['ApiGatewayDomainName', 'RecordSetGroup'] : [];
  return [...parts.map((part) => logicalId + part), ...domains];
}

/** Records what the SAM transform would add, so that references to it are understood. */
export function noteGeneratedResources(template: Template): void {
  const { generated, generatedPrefixes: prefixes } = template.expansion;
  for (const resource of template.resources.values()) {
    const { logicalId, type, node } = resource;
    prefixes.push(...[...entriesOf(node.get('Connectors')).keys()].map((name) => logicalId + name));
    if (!resource.isServerless) continue;
    const kind = type.replace('AWS::Serverless::', '');
    const generate = Object.hasOwn(generators, kind) ? generators[kind] : undefined;
    for (const [name, generatedType] of generate?.(logicalId, node.get('Properties')) ?? []) {
      generated.set(name, generatedType);
    }
    prefixes.push(...generatedPrefixes(resource));
  }
  prefixes.push(...['ServerlessRestApi', 'ServerlessHttpApi'].filter((api) => generated.has(api)));
}
