import { nodeAt, type ProviderSchema, type SchemaNode } from '../../engine/schemas/provider-layout';

const text = (): SchemaNode => ({ type: ['string'] });

function property(schema: ProviderSchema, name: string): SchemaNode {
  return schema.properties?.[name] ?? {};
}

function addOutputs(schema: ProviderSchema): void {
  schema.attributePatterns = { '^Outputs\\..+$': text() };
}

/** Where both sources say less than CloudFormation does, or something else. Each changes its schema in place. */
export const corrections: Record<string, (schema: ProviderSchema) => void> = {
  'AWS::AutoScaling::AutoScalingGroup': (schema) => {
    const healthCheckType = property(schema, 'HealthCheckType');
    const oneType = `(${healthCheckType.enum?.join('|')})`;
    if (healthCheckType.enum) healthCheckType.pattern = `^${oneType}(, ?${oneType})*$`;
    delete healthCheckType.enum;
  },

  'AWS::CloudFormation::CustomResource': (schema) => {
    // Every other property goes to the provider, and the provider names the attributes.
    schema.properties = { ServiceToken: text(), ServiceTimeout: { type: ['integer'], minimum: 1, maximum: 3600 } };
    schema.attributes = {};
    schema.attributePatterns = { '^.+$': {} };
    for (const keyword of ['additionalProperties', 'patternProperties', 'primaryIdentifier', 'readOnlyProperties']) {
      delete schema[keyword];
    }
  },

  'AWS::CloudFormation::Stack': (schema) => {
    addOutputs(schema);
    // aws-service-spec also describes stacks as the Cloud Control API sees them, which a template cannot.
    schema.attributes = { StackId: text() };
  },

  'AWS::CloudFormation::WaitCondition': (schema) => {
    // The signals' data comes as JSON text.
    schema.attributes = { ...schema.attributes, Data: text() };
  },

  'AWS::CloudWatch::Alarm': (schema) => {
    for (const name of ['AlarmActions', 'InsufficientDataActions', 'OKActions']) {
      const actions = property(schema, name);
      actions.maxUniqueItems ??= actions.maxItems;
      delete actions.maxItems;
    }
    // A PromQL alarm has criteria in place of metrics.
    if (schema.requiredXor) {
      schema.requiredXor = [...new Set([...(schema.requiredXor as string[]), 'EvaluationCriteria'])];
    }
  },

  'AWS::CodeBuild::Project': (schema) => {
    schema.primaryIdentifier = ['/properties/Name'];
  },

  'AWS::DocDB::DBCluster': (schema) => {
    schema.attributes = { ...schema.attributes, Port: text() };
  },

  'AWS::DynamoDB::Table': (schema) => {
    // The API also reports AES256, but does not accept it.
    const encryptionType = nodeAt(schema, ['SSESpecification', 'SSEType']);
    if (encryptionType) encryptionType.enum = ['KMS'];
  },

  'AWS::ECS::TaskDefinition': (schema) => {
    const options = nodeAt(schema, ['ContainerDefinitions', '*', 'LogConfiguration', 'Options']);
    if (options) options.properties = { 'awslogs-group': { ...text(), format: 'AWS::Logs::LogGroup.Name' } };
  },

  'AWS::KMS::Alias': (schema) => {
    property(schema, 'TargetKeyId').anyOf = [{ format: 'AWS::KMS::Key.Id' }, { format: 'AWS::KMS::Key.Arn' }];
  },

  'AWS::RDS::DBInstance': (schema) => {
    // A replica or a restored instance takes a key and inherits its encryption. E3720 judges the others.
    schema.allOf = schema.allOf?.filter(
      (demand) => !(demand.if as SchemaNode | undefined)?.required?.includes('KmsKeyId'),
    );
  },

  'AWS::ServiceCatalog::CloudFormationProvisionedProduct': addOutputs,
};
