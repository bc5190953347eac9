import { defineRule } from '../../../engine/api';
import { namedResources, policyDocuments, policyHolders, policyStatements } from '../../iam/documents';
import { unlike } from '../support/comparisons';
import { varying } from '../support/examples';
import { policyWith } from './examples';
import { arnPattern } from './grammar';
import { grammarOf, repeatedIds } from './grammar-check';

const checkIdentityPolicies = grammarOf({ heldByIam: true, principal: 'forbidden', resource: 'required' });
const checkTrustPolicies = grammarOf({ heldByIam: true, principal: 'required', resource: 'forbidden' });
const checkPoliciesNamingResources = grammarOf({ heldByIam: false, principal: 'required', resource: 'required' });
const checkOtherResourcePolicies = grammarOf({ heldByIam: false, principal: 'required', resource: 'optional' });

const repository = 'AWS::ECR::Repository';
const bucketPolicy = 'AWS::S3::BucketPolicy';

/** The holders whose statements must name their resources. The others imply their own. */
const namingResources = [
  bucketPolicy,
  'AWS::KMS::Key',
  'AWS::OpenSearchService::Domain',
  'AWS::SNS::TopicPolicy',
  'AWS::SQS::QueuePolicy',
];

/** SNS refuses a repeated statement id, as IAM does. */
const topicPolicies = ['AWS::SNS::TopicPolicy', 'AWS::SNS::TopicInlinePolicy'];

export const identityPolicyIsWellFormed = defineRule({
  id: 'E3510',
  summary: 'An identity policy must follow the IAM policy grammar',
  why: 'CloudFormation passes a policy on unread, so IAM rejects a malformed one only midway through the deployment.',
  resource: policyHolders('identity'),
  examples: varying(policyWith('PolicyDocument', 'Action: s3:GetObject', 'Resource: arn:aws:s3:::reports/*'), {
    bad: 'Effect: Permit',
    good: 'Effect: Allow',
  }),
  check: (holder) => checkIdentityPolicies(policyDocuments(holder, 'identity')),
});

export const trustPolicyIsWellFormed = defineRule({
  id: 'E3530',
  summary: "A role's trust policy must follow the IAM policy grammar",
  why: 'Each statement says who may assume the role: it needs an effect, an action and a principal, and no resource.',
  resource: policyHolders('trust'),
  examples: varying(policyWith('AssumeRolePolicyDocument', 'Effect: Allow', 'Action: sts:AssumeRole'), {
    bad: "Resource: '*'",
    good: 'Principal: { Service: lambda.amazonaws.com }',
  }),
  check: (role) => checkTrustPolicies(policyDocuments(role, 'trust')),
});

export const resourcePolicyIsWellFormed = defineRule({
  id: 'E3512',
  summary: 'A resource policy must follow the IAM policy grammar',
  why: 'The service rejects a malformed policy, or keeps a statement that can never apply.',
  resource: policyHolders('resource').filter((type) => type !== repository),
  examples: varying(
    policyWith('PolicyDocument', 'Effect: Allow', 'Action: s3:GetObject', 'Resource: arn:aws:s3:::reports/*'),
    { bad: 'Sid: Readers', good: "Principal: { AWS: '123456789012' }" },
  ),
  check: (holder) => {
    const checkPolicies = namingResources.includes(holder.type)
      ? checkPoliciesNamingResources
      : checkOtherResourcePolicies;
    const documents = policyDocuments(holder, 'resource');
    return [
      ...checkPolicies(documents),
      ...(topicPolicies.includes(holder.type) ? documents.all.flatMap(repeatedIds) : []),
    ];
  },
});

export const repositoryPolicyIsWellFormed = defineRule({
  id: 'E3513',
  summary: 'An ECR repository policy must follow the IAM policy grammar',
  why: 'ECR rejects a malformed policy. Each statement needs an effect, an action and a principal.',
  resource: repository,
  examples: varying(policyWith('RepositoryPolicyText', 'Effect: Allow', 'Action: ecr:BatchGetImage'), {
    bad: 'Sid: Pull',
    good: "Principal: { AWS: '123456789012' }",
  }),
  check: (holder) => checkOtherResourcePolicies(policyDocuments(holder, 'resource')),
});

const isNoArn = unlike(new RegExp(`^${arnPattern}$`));

export const resourcePolicyNamesArns = defineRule({
  id: 'E3514',
  summary: 'A resource policy must name its resources by ARN',
  why: "A name or a URL matches nothing. S3 also refuses '*' in a bucket policy.",
  resource: namingResources,
  examples: varying(
    policyWith('PolicyDocument', 'Effect: Allow', 'Action: s3:GetObject', "Principal: { AWS: '123456789012' }"),
    { bad: 'Resource: reports/*', good: 'Resource: arn:aws:s3:::reports/*' },
  ),
  check: (holder) =>
    namedResources(policyStatements(holder, 'resource'))
      .filter(isNoArn)
      .filter((resource) => holder.type === bucketPolicy || !resource.is('*'))
      .problems(({ name, shown }) => `${name} must be an ARN in the policy of an ${holder.type}, not ${shown}.`),
});

export const policyVersionIsCurrent = defineRule({
  id: 'W2511',
  summary: 'A policy should use the current version of the policy language',
  why: 'Under version 2008-10-17, variables such as ${aws:username} are read as plain text.',
  resource: policyHolders('identity', 'resource'),
  examples: varying(
    (version) => `
      PolicyDocument:
        Version: '${version}'
        Statement: [{ Effect: Allow, Action: 's3:GetObject', Resource: 'arn:aws:s3:::reports/*' }]`,
    { bad: '2008-10-17', good: '2012-10-17' },
  ),
  check: (holder) =>
    policyDocuments(holder, 'identity', 'resource')
      .select('Version')
      .matching('2008-10-17')
      .problems("Use version '2012-10-17': this older one does not know policy variables."),
});
