import { absentOr, defineRule, listOf, type Resource, Values } from '../../../engine/api';
import { namingAnother } from '../support/comparisons';
import { required } from '../support/demands';
import { varying } from '../support/examples';

const apiType = 'AWS::ApiGateway::RestApi';

export const apiHasName = defineRule({
  id: 'E3660',
  summary: 'A REST API needs a name, unless an OpenAPI definition gives it one',
  why: 'CloudFormation does not make up a name for this type.',
  resource: apiType,
  examples: { bad: 'Description: Orders', good: 'Name: orders' },
  check: (api) => required(api.lacking('Body').lacking('BodyS3Location'), 'Name', "without 'Body' or 'BodyS3Location'"),
});

/** What an OpenAPI definition describes too. */
const definitionParts = ['Authorizer', 'GatewayResponse', 'Method', 'Model', 'RequestValidator', 'Resource'];

export const apiIsDefinedOnce = defineRule({
  id: 'W3660',
  summary: 'A REST API should be defined by OpenAPI or by resources, and not by both',
  why: 'Each update of the definition overwrites the API, and deletes what the other resources added.',
  resource: apiType,
  examples: varying(
    (property) => `
      Resources:
        Api:
          Type: AWS::ApiGateway::RestApi
          Properties:
            ${property}
        Method:
          Type: AWS::ApiGateway::Method
          Properties: { RestApiId: !Ref Api, HttpMethod: GET }`,
    { bad: 'BodyS3Location: { Bucket: artifacts, Key: openapi.yaml }', good: 'Name: orders' },
  ),
  check: (api) => {
    const overwriting = api.where('Mode', absentOr('overwrite'));
    return [...overwriting.select('Body'), ...overwriting.select('BodyS3Location')].flatMap((definition) => {
      const parts = Values.of(...definitionParts.map((part) => api.referrers(`AWS::ApiGateway::${part}`, 'RestApiId')));
      const names = listOf(new Set(parts.given(definition).all.map(({ logicalId }) => logicalId)), 'and');
      return definition.given(parts).problems(`An update of ${definition.name} overwrites what is added by ${names}.`);
    });
  },
});

/** The `RestApiId` of what a resource names at a path, where it is not the resource's own. */
const foreignApis = (resource: Resource, path: string, type: string): Values =>
  namingAnother(resource.follow(path, type).select('RestApiId'), resource.select('RestApiId'), apiType);

const pairedAcrossApis =
  (part: string, user: string) =>
  (api: string): string =>
    `
    Resources:
      ${part}:
        Type: AWS::ApiGateway::${part}
        Properties: { RestApiId: a1b2c3d4e5 }
      ${user}:
        Type: AWS::ApiGateway::${user}
        Properties: { RestApiId: ${api}, ${part}Id: !Ref ${part} }`;

const apis = { bad: 'f6g7h8i9j0', good: 'a1b2c3d4e5' };

export const stageSharesApiWithDeployment = defineRule({
  id: 'E3698',
  summary: 'A stage and its deployment must belong to one REST API',
  why: "API Gateway looks for the deployment only in the stage's API.",
  resource: 'AWS::ApiGateway::Stage',
  examples: varying(pairedAcrossApis('Deployment', 'Stage'), apis),
  check: (stage) =>
    foreignApis(stage, 'DeploymentId', 'AWS::ApiGateway::Deployment').problems(
      `The stage '${stage.logicalId}' uses this deployment, but belongs to another API.`,
    ),
});

export const methodSharesApiWithAuthorizer = defineRule({
  id: 'E3699',
  summary: 'A method and its authorizer must belong to one REST API',
  why: "API Gateway looks for the authorizer only in the method's API.",
  resource: 'AWS::ApiGateway::Method',
  examples: varying(pairedAcrossApis('Authorizer', 'Method'), apis),
  check: (method) =>
    foreignApis(method, 'AuthorizerId', 'AWS::ApiGateway::Authorizer').problems(
      `The method '${method.logicalId}' uses this authorizer, but belongs to another API.`,
    ),
});
