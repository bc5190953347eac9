import { type Resource, Values } from '../../engine/api';

/** `identity`: what its holder may do. `resource`: who may use a resource. `trust`: who may assume a role. */
export type PolicyKind = 'identity' | 'resource' | 'trust';

/** By kind, the types that hold a policy document, each with the path to it. */
const policyPaths: Record<PolicyKind, Readonly<Record<string, string>>> = {
  identity: {
    'AWS::IAM::ManagedPolicy': 'PolicyDocument',
    'AWS::IAM::Policy': 'PolicyDocument',
    'AWS::IAM::Group': 'Policies.*.PolicyDocument',
    'AWS::IAM::GroupPolicy': 'PolicyDocument',
    'AWS::IAM::Role': 'Policies.*.PolicyDocument',
    'AWS::IAM::RolePolicy': 'PolicyDocument',
    'AWS::IAM::User': 'Policies.*.PolicyDocument',
    'AWS::IAM::UserPolicy': 'PolicyDocument',
    'AWS::SSO::PermissionSet': 'InlinePolicy',
    'AWS::Serverless::Function': 'Policies',
    'AWS::Serverless::StateMachine': 'Policies',
  },
  resource: {
    'AWS::S3::BucketPolicy': 'PolicyDocument',
    'AWS::SNS::TopicPolicy': 'PolicyDocument',
    'AWS::SNS::TopicInlinePolicy': 'PolicyDocument',
    'AWS::SQS::QueuePolicy': 'PolicyDocument',
    'AWS::SQS::QueueInlinePolicy': 'PolicyDocument',
    'AWS::KMS::Key': 'KeyPolicy',
    'AWS::KMS::ReplicaKey': 'KeyPolicy',
    'AWS::ApiGateway::RestApi': 'Policy',
    'AWS::Backup::BackupVault': 'AccessPolicy',
    'AWS::CodeArtifact::Domain': 'PermissionsPolicyDocument',
    'AWS::CodeArtifact::Repository': 'PermissionsPolicyDocument',
    'AWS::DynamoDB::Table': 'ResourcePolicy.PolicyDocument',
    'AWS::EC2::VPCEndpoint': 'PolicyDocument',
    'AWS::ECR::PublicRepository': 'RepositoryPolicyText',
    'AWS::ECR::RegistryPolicy': 'PolicyText',
    'AWS::ECR::Repository': 'RepositoryPolicyText',
    'AWS::EFS::FileSystem': 'FileSystemPolicy',
    'AWS::Elasticsearch::Domain': 'AccessPolicies',
    'AWS::Kinesis::ResourcePolicy': 'ResourcePolicy',
    'AWS::Logs::ResourcePolicy': 'PolicyDocument',
    'AWS::OpenSearchService::Domain': 'AccessPolicies',
    'AWS::S3::AccessPoint': 'Policy',
    'AWS::S3Express::BucketPolicy': 'PolicyDocument',
    'AWS::SecretsManager::ResourcePolicy': 'ResourcePolicy',
  },
  trust: {
    'AWS::IAM::Role': 'AssumeRolePolicyDocument',
    'AWS::Serverless::Function': 'AssumeRolePolicyDocument',
  },
};

/** The types that hold policies of these kinds, for a rule's `resource`. */
export function policyHolders(...kinds: readonly PolicyKind[]): string[] {
  return [...new Set(kinds.flatMap((kind) => Object.keys(policyPaths[kind])))];
}

type PolicyQuery = (resource: Resource, ...kinds: readonly PolicyKind[]) => Values;

/** Many rules ask the same of a policy, so the query runs once for each resource and kind. */
export function perKind(query: (resource: Resource, kind: PolicyKind) => Values): PolicyQuery {
  const queries = {
    identity: (resource: Resource): Values => query(resource, 'identity'),
    resource: (resource: Resource): Values => query(resource, 'resource'),
    trust: (resource: Resource): Values => query(resource, 'trust'),
  };
  return (resource, ...kinds) => Values.of(...kinds.map((kind) => resource.derive(queries[kind])));
}

/** A resource's policy documents of these kinds, whether written as maps or as strings of JSON. */
export const policyDocuments = perKind((resource, kind) => {
  const path = policyPaths[kind][resource.type];
  if (path === undefined) return Values.of();
  // SAM's `Policies` mixes documents with the names of managed policies and with policy templates.
  return path === 'Policies' ? resource.each(path).having('Statement') : resource.json(path);
});

/** The statements of those documents. Read their elements with `each`, as in `statement.each('Action')`. */
export const policyStatements = perKind((resource, kind) =>
  policyDocuments(resource, kind)
    .each('Statement')
    .filter(({ isMap }) => isMap),
);

/** What statements name under `Resource` and `NotResource`. */
export const namedResources = (statements: Values): Values =>
  statements.flatMap((statement) => Values.of(statement.each('Resource'), statement.each('NotResource')));
