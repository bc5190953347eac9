import { normaliseNode } from '../../engine/schemas/normalise';
import { nodeAt, nodesOf, type ProviderSchema, type SchemaNode } from '../../engine/schemas/provider-layout';
import { copyWithDefinitions } from './definitions';
import { passThroughTarget, type SamNode } from './sam-pass-through';

/** The resource that each SAM type becomes, which gives it its attributes and `Ref`. */
const generatedTypes: Record<string, string> = {
  'AWS::Serverless::Api': 'AWS::ApiGateway::RestApi',
  'AWS::Serverless::Application': 'AWS::CloudFormation::Stack',
  'AWS::Serverless::CapacityProvider': 'AWS::Lambda::CapacityProvider',
  'AWS::Serverless::Function': 'AWS::Lambda::Function',
  'AWS::Serverless::GraphQLApi': 'AWS::AppSync::GraphQLApi',
  'AWS::Serverless::HttpApi': 'AWS::ApiGatewayV2::Api',
  'AWS::Serverless::LayerVersion': 'AWS::Lambda::LayerVersion',
  'AWS::Serverless::SimpleTable': 'AWS::DynamoDB::Table',
  'AWS::Serverless::StateMachine': 'AWS::StepFunctions::StateMachine',
};

/** Properties for which the transform takes more than its own schema says, as `Definition.Property`. */
const widerShapes: Record<string, unknown> = {
  'api.Properties.EndpointConfiguration': { type: ['string', 'object'] },
  'CognitoAuthorizer.UserPoolArn': { type: ['string', 'array'] },
  'DeploymentPreference.Alarms': { type: 'array' },
  'LambdaAuthorizer.AuthorizerPayloadFormatVersion': { type: ['string', 'number'] },
  'httpapi.Domain.BasePath': { type: ['string', 'array'] },
};

const ruleSettings = ['DeadLetterConfig', 'InputTransformer', 'RetryPolicy', 'RuleName', 'Target'];

/** By definition, the keys that the transform takes and its own schema lacks. */
const unlistedKeys: Record<string, string[]> = {
  'function.Globals': [
    'AutoPublishAliasAllProperties',
    'CodeSigningConfigArn',
    'FileSystemConfigs',
    'FunctionUrlConfig',
  ],
  'function.CloudWatchEventProperties': ruleSettings,
  'function.EventBridgeRuleEventProperties': ['Enabled', 'State'],
  'statemachine.CloudWatchEventProperties': [...ruleSettings, 'State'],
  'statemachine.EventBridgeRuleEventProperties': ['State'],
  SNSEventProperties: ['RedrivePolicy'],
};

/** Here "any object" is a statement or a policy template; elsewhere it only lets intrinsic functions through. */
const takesObjects = ['Policies', 'CustomStatements'];

/** The transform tells a REST API's authorizers apart by one key each, and ignores keys that it does not know. */
const openDefinitions = ['CognitoAuthorizer', 'LambdaRequestAuthorizer', 'LambdaTokenAuthorizer'];

type CloudFormationTypes = (typeName: string) => ProviderSchema | undefined;

/** Turns SAM's JSON schema into provider schemas. */
export class SamTypes {
  private readonly sam: Record<string, SamNode>;
  private readonly source: SchemaNode & { definitions: Record<string, SchemaNode> } = { definitions: {} };

  constructor(
    samSchema: unknown,
    private readonly cloudFormationType: CloudFormationTypes,
  ) {
    const shortened = JSON.stringify(samSchema).replace(
      /samtranslator__internal__schema_source__(?:aws_serverless_)?(\w+?)__/g,
      '$1.',
    );
    this.sam = JSON.parse(shortened).definitions;
    for (const [name, node] of Object.entries(this.sam)) this.source.definitions[name] = this.convert(node, name);
    for (const name of openDefinitions) delete this.source.definitions[name]?.additionalProperties;
    for (const [name, keys] of Object.entries(unlistedKeys)) {
      const properties = this.source.definitions[name]?.properties;
      if (!properties) throw new Error(`SAM's schema no longer has the definition ${name}.`);
      for (const key of keys) properties[key] ??= {};
    }
  }

  resourceTypes(): ProviderSchema[] {
    return Object.entries(this.sam).flatMap(([name, { properties }]) => {
      const typeName = properties?.Type?.enum?.[0];
      if (!name.endsWith('.Resource') || typeName === undefined) return [];
      const generated = this.cloudFormationType(generatedTypes[typeName] ?? '');
      const { attributes, attributePatterns, ref, stateful } = generated ?? ({} as ProviderSchema);
      const shape = this.standalone(name.replace(/Resource$/, 'Properties'));
      const tagging = shape.properties?.Tags && { taggable: true, tagProperty: '/properties/Tags' };
      return [{ typeName, ...shape, tagging, attributes, attributePatterns, ref, stateful }];
    });
  }

  globals(): SchemaNode {
    const globals = this.standalone('schema.Globals');
    for (const node of nodesOf(globals)) delete node.required;
    return globals;
  }

  private standalone(name: string): SchemaNode {
    const definitions = {};
    return { ...copyWithDefinitions(this.source.definitions[name] ?? {}, this.source, definitions), definitions };
  }

  private convert(node: SamNode, place: string): SchemaNode {
    if (place in widerShapes) return normaliseNode(widerShapes[place]);
    const [wrapped = node] = node.allOf ?? [];
    if (wrapped.$ref?.endsWith('/PassThroughProp')) return this.passThrough(node, place);
    if (wrapped !== node) return this.convert(wrapped, place);
    if (node.anyOf) return this.choice(node.anyOf, place);

    const { properties, items, additionalProperties, ...plain } = node;
    const converted = normaliseNode({
      ...plain,
      additionalProperties: additionalProperties === false ? false : undefined,
    });
    if (items) converted.items = this.convert(items, place);
    if (typeof additionalProperties === 'object') {
      converted.additionalProperties = this.convert(additionalProperties, place);
    }
    if (properties) {
      const entries = Object.entries(properties).map(([name, each]) => [name, this.convert(each, `${place}.${name}`)]);
      converted.properties = Object.fromEntries(entries);
    }
    return converted;
  }

  private passThrough(node: SamNode, place: string): SchemaNode {
    const target = passThroughTarget(node, place);
    const schema = target && this.cloudFormationType(target.typeName);
    const shape = schema && nodeAt(schema, target.path);
    if (!shape) return {};
    return copyWithDefinitions(shape, schema, this.source.definitions, `${target.typeName}.`);
  }

  private choice(alternatives: SamNode[], place: string): SchemaNode {
    const isAnyObject = (node: SamNode): boolean => node.type === 'object' && !node.additionalProperties;
    const keepsObjects = takesObjects.some((name) => place.endsWith(`.${name}`));
    const branches = alternatives
      .filter((node) => keepsObjects || !isAnyObject(node))
      .filter((node) => node.$ref !== '#/definitions/Ref')
      .map((node) => this.convert(node, place));
    if (branches.length === 1) return branches[0] as SchemaNode;
    return place.endsWith('.Events') ? this.byEventType(branches) : this.byJsonType(branches);
  }

  private byEventType(events: SchemaNode[]): SchemaNode {
    const typesOf = (event: SchemaNode): string[] => this.samDefinition(event)?.properties?.Type?.enum ?? [];
    return {
      type: ['object'],
      required: ['Type'],
      properties: { Type: { type: ['string'], enum: events.flatMap(typesOf) } },
      allOf: events.map((event) => ({
        if: { required: ['Type'], properties: { Type: { enum: typesOf(event) } } },
        then: event,
      })),
    };
  }

  /** Keywords bind only values of their own type, so branches of different types can be one schema with no guessing. */
  private byJsonType(branches: SchemaNode[]): SchemaNode {
    const types = branches.map((branch) => branch.type?.[0] ?? this.samDefinition(branch)?.type);
    const isMergeable = new Set(types).size === types.length && branches.every((branch) => !branch.enum);
    if (types.includes(undefined)) return {};
    return isMergeable ? Object.assign({}, ...branches, { type: types }) : { anyOf: branches };
  }

  private samDefinition({ $ref }: SchemaNode): SamNode | undefined {
    return this.sam[$ref?.split('/').at(-1) ?? ''];
  }
}
