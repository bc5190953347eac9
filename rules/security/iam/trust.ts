import { defineRule, type Resource, type Rule, type Value, Values } from '../../../engine/api';
import { policyHolders } from '../../iam/documents';
import { allowing, notNarrowedBy, unconditional } from './statements';
import { everyone, PublicAccess } from './strangers';

const roles = policyHolders('trust');

/** The principals of a kind that a role trusts, where no condition on one of these keys narrows them. */
const trustedWithout = (role: Resource, kind: string, principal: RegExp, keys: RegExp): Values =>
  allowing(role, 'trust').flatMap((statement) => {
    const principals = statement.each(`Principal.${kind}`).filter((trusted) => principal.test(addressOf(trusted)));
    return principals.isEmpty ? [] : principals.given(notNarrowedBy(statement, (key) => keys.test(key)));
  });

/** An identity provider of the same template is known by its URL. */
const addressOf = (principal: Value): string =>
  principal.follow('', 'AWS::IAM::OIDCProvider').select('Url').all[0]?.sketch ?? principal.sketch;

/** An account whose id is written out, and is not known to be the stack's own. */
function isOutsideAccount({ sketch, template }: Value): boolean {
  const account = /^(?:arn:.{1,20}:iam::)?(\d{12})(?::root)?$/.exec(sketch)?.[1];
  return account !== undefined && account !== template.context.stack?.accountId;
}

/** Every customer of these shares one issuer, so only the token's subject tells them apart. */
const sharedIssuers =
  /token\.actions\.githubusercontent\.com$|[/]gitlab\.com$|app\.terraform\.io$|agent\.buildkite\.com$/;

/** Services that act for a resource that any account can point at a role. */
const deputies = /^(?:scheduler|pipes|bedrock|transfer|cloudtrail|vpc-flow-logs|iot)\.amazonaws\.com$/;

const trusting = (principal: string, condition?: string): string =>
  `AssumeRolePolicyDocument:\n  Statement:\n    - Effect: Allow\n      Action: sts:AssumeRole${principal.startsWith('Federated') ? 'WithWebIdentity' : ''}\n      Principal: { ${principal} }${condition ? `\n      Condition: { StringEquals: { ${condition} } }` : ''}`;
const narrowing = (principal: string, condition: string): Rule['examples'] => ({
  bad: trusting(principal),
  good: trusting(principal, condition),
});
const provider = (host: string): string => `Federated: 'arn:aws:iam::111122223333:oidc-provider/${host}'`;

export const roleDoesNotTrustEveryone = defineRule({
  id: 'SEC230',
  severity: 'critical',
  summary: 'A role must not trust every AWS account',
  why: 'Anyone who learns its ARN can assume it.',
  remedy: 'Name the principals, or add a condition on aws:PrincipalOrgID.',
  aliases: ['CKV_AWS_60'],
  resource: roles,
  check: (role) =>
    everyone(new PublicAccess(role, 'trust').statements()).problems(
      'Anyone with an AWS account can assume the role. Name the principals.',
    ),
  examples: narrowing("AWS: '*'", 'aws:PrincipalOrgID: o-a1b2c3d4e5'),
});

export const roleDoesNotTrustWholeAccount = defineRule({
  id: 'SEC231',
  severity: 'medium',
  summary: 'A role should not trust a whole outside account without a condition',
  why: 'Every principal there that may assume roles can use it, and a vendor can be tricked into using it for another customer.',
  remedy: 'Name the role that needs it, or require an sts:ExternalId.',
  aliases: ['CKV_AWS_61'],
  resource: roles,
  check: (role) =>
    allowing(role, 'trust')
      .flatMap((statement) => statement.each('Principal.AWS').filter(isOutsideAccount).given(unconditional(statement)))
      .problems("The role trusts a whole account. Name a role there, or require an 'sts:ExternalId'."),
  examples: narrowing("AWS: 'arn:aws:iam::444455556666:root'", 'sts:ExternalId: customer-17'),
});

export const pipelineTrustNamesRepository = defineRule({
  id: 'SEC232',
  severity: 'critical',
  summary: 'A role for a hosted CI service must name the repository that may assume it',
  why: 'All customers of the service share one issuer, so without a subject any of them can assume the role.',
  remedy: 'Add a condition on the sub claim, such as repo:my-org/my-repo:ref:refs/heads/main.',
  resource: roles,
  check: (role) =>
    trustedWithout(role, 'Federated', sharedIssuers, /:(?!aud$)\w+$/).problems(
      "Any customer of this provider can assume the role. Add a condition on the 'sub' claim.",
    ),
  examples: narrowing(
    provider('token.actions.githubusercontent.com'),
    "'token.actions.githubusercontent.com:sub': 'repo:acme/shop:ref:refs/heads/main'",
  ),
});

export const webIdentityTrustNamesAudience = defineRule({
  id: 'SEC233',
  severity: 'high',
  summary: 'A role for Cognito or a social sign-in must name its pool or application',
  why: 'Otherwise it accepts tokens from any pool or application, and anyone can create one.',
  remedy: 'Add a condition on the aud or app_id claim.',
  resource: roles,
  check: (role) =>
    trustedWithout(
      role,
      'Federated',
      /^(?:cognito-identity\.amazonaws|accounts\.google|graph\.facebook|www\.amazon)\.com$/,
      /:(?:o?aud|app_id|sub|id|user_id)$/,
    ).problems("Tokens of any pool or application can assume the role. Add a condition on the 'aud' claim."),
  examples: narrowing(
    'Federated: cognito-identity.amazonaws.com',
    "'cognito-identity.amazonaws.com:aud': 'us-east-1:example'",
  ),
});

export const clusterTrustNamesServiceAccount = defineRule({
  id: 'SEC234',
  severity: 'medium',
  summary: 'A role for EKS pods should name its service account',
  why: 'Otherwise every pod of the cluster can assume it.',
  remedy: 'Add a condition on the sub claim, such as system:serviceaccount:shop:orders.',
  resource: roles,
  check: (role) =>
    trustedWithout(role, 'Federated', /oidc\.eks\./, /:sub$/).problems(
      "Every pod of the cluster can assume the role. Add a condition on the 'sub' claim.",
    ),
  examples: narrowing(
    provider('oidc.eks.us-east-1.amazonaws.com/id/1'),
    "'oidc.eks.us-east-1.amazonaws.com/id/1:sub': 'system:serviceaccount:shop:orders'",
  ),
});

export const serviceTrustNamesSource = defineRule({
  id: 'SEC235',
  severity: 'low',
  summary: 'A role for a service that acts for others should name the source',
  why: 'Otherwise the service can be made to use the role for a resource that it was not meant for.',
  remedy: 'Add a condition on aws:SourceAccount or aws:SourceArn.',
  resource: roles,
  check: (role) =>
    trustedWithout(role, 'Service', deputies, /^aws:Source|^sts:ExternalId$/i).problems(
      ({ shown }) =>
        `${shown} may use the role for any resource. Add a condition on 'aws:SourceArn' or 'aws:SourceAccount'.`,
    ),
  examples: narrowing('Service: scheduler.amazonaws.com', "aws:SourceAccount: '111122223333'"),
});

export const allowListsPrincipals = defineRule({
  id: 'SEC236',
  severity: 'high',
  summary: 'An Allow statement must not use NotPrincipal',
  why: 'It lets in everyone but those named, anonymous callers included.',
  remedy: 'Name the allowed principals in Principal.',
  aliases: ['F6', 'F7', 'F8', 'F9'],
  resource: policyHolders('resource', 'trust'),
  check: (holder) =>
    Values.of(allowing(holder, 'resource'), allowing(holder, 'trust'))
      .flatMap((statement) => statement.having('NotPrincipal'))
      .flatMap(unconditional)
      .select('NotPrincipal')
      .problems("The statement lets in everyone but these. Use 'Principal'."),
  examples: {
    bad: "PolicyDocument: { Statement: [{ Effect: Allow, Action: s3:GetObject, NotPrincipal: { AWS: '444455556666' } }] }",
    good: "PolicyDocument: { Statement: [{ Effect: Allow, Action: s3:GetObject, Principal: { AWS: '111122223333' } }] }",
  },
});
