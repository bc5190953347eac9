import { defineRule, type Problem, quote, type Resource, type Value, Values } from '../../../engine/api';
import { policyAllowing } from '../support/examples';
import { possibly } from '../support/safeguards';
import { ActionSet } from './actions';
import { coverageOf, denying } from './denials';
import { among, grantsOf, identityHolders, perStatement } from './grants';

const selfPromotion = new ActionSet({
  iam: [
    'AttachRolePolicy',
    'AttachUserPolicy',
    'AttachGroupPolicy',
    'PutRolePolicy',
    'PutUserPolicy',
    'PutGroupPolicy',
    'CreatePolicyVersion',
    'SetDefaultPolicyVersion',
    'UpdateAssumeRolePolicy',
    'AddUserToGroup',
    'CreateAccessKey',
    'CreateLoginProfile',
    'UpdateLoginProfile',
  ],
});
const passRole = new ActionSet({ iam: ['PassRole'] });
const launching = new ActionSet({
  cloudformation: ['CreateStack'],
  codebuild: ['CreateProject'],
  datapipeline: ['CreatePipeline'],
  ec2: ['RunInstances'],
  ecs: ['RegisterTaskDefinition'],
  glue: ['CreateDevEndpoint', 'CreateJob'],
  lambda: ['CreateFunction'],
  sagemaker: ['CreateNotebookInstance'],
});

const managedPolicyPaths: Readonly<Record<string, string>> = {
  'AWS::IAM::Role': 'ManagedPolicyArns',
  'AWS::IAM::User': 'ManagedPolicyArns',
  'AWS::IAM::Group': 'ManagedPolicyArns',
  'AWS::SSO::PermissionSet': 'ManagedPolicies',
  'AWS::Serverless::Function': 'Policies',
  'AWS::Serverless::StateMachine': 'Policies',
};

/** The name of a policy of AWS's, from its ARN or, as SAM allows, from the bare name. */
const awsPolicyName = ({ sketch }: Value): string =>
  /^\w+$|:aws:policy\//.test(sketch) ? sketch.slice(sketch.lastIndexOf('/') + 1) : '';

const reportAwsPolicies =
  (names: RegExp, consequence: string) =>
  (holder: Resource): Problem[] =>
    holder
      .each(managedPolicyPaths[holder.type])
      .filter((policy) => names.test(awsPolicyName(policy)))
      .problems((policy) => `${quote(awsPolicyName(policy))} ${consequence}. Grant only the actions that are needed.`);

/** The actions that allow one of a set, unless a permissions boundary or a `Deny` on every identity may take that one back. */
function effective(holder: Resource, actions: Values, set: ActionSet): Values {
  if (actions.isEmpty) return actions;
  const denied = coverageOf(denying(holder, 'identity'), '*');
  return actions.flatMap((action) => {
    const remaining = set.allowedBy(action.text ?? '').map((name) => action.unless(denied(name)));
    return action.given(Values.of(...remaining)).unless(possibly(holder, 'PermissionsBoundary'));
  });
}

/** `iam:*` allows PassRole too, but is already reported as the worse risk. */
const passingAnyRole = (holder: Resource): Values =>
  among(grantsOf(holder).onAnyIdentity, passRole).filter(({ text = '' }) => selfPromotion.allowedBy(text).length === 0);
const launchers = (holder: Resource): Values => among(grantsOf(holder).onAnything, launching);

const oneRole = 'arn:aws:iam::111122223333:role/worker';
const attaching = (name: string): string => `ManagedPolicyArns: ['arn:aws:iam::aws:policy/${name}']`;

export const policyIsNotAdministrator = defineRule({
  id: 'SEC200',
  severity: 'high',
  summary: 'A policy must not allow every action on every resource',
  why: 'Whoever takes over its holder owns the account.',
  remedy: 'List the actions and resources that are needed. IAM Access Analyzer can derive them from past use.',
  aliases: ['CKV_AWS_62', 'CKV_AWS_63', 'F3', 'F4', 'F5', 'IAM.1'],
  resource: identityHolders,
  check: (holder) =>
    grantsOf(holder).everything.problems('The policy allows every action on every resource. List what is needed.'),
  examples: { bad: policyAllowing("'*'"), good: policyAllowing('s3:GetObject', 'arn:aws:s3:::reports/*') },
});

export const administratorPolicyIsNotAttached = defineRule({
  id: 'SEC201',
  severity: 'high',
  summary: 'AdministratorAccess and IAMFullAccess must not be attached',
  why: 'Either one lets whoever takes over its holder own the account.',
  remedy: 'Attach a policy with the actions and resources that are needed.',
  aliases: ['W43'],
  resource: Object.keys(managedPolicyPaths),
  check: reportAwsPolicies(/^(AdministratorAccess|IAMFullAccess)$/, 'gives control of the whole account'),
  examples: { bad: attaching('AdministratorAccess'), good: attaching('AmazonSSMManagedInstanceCore') },
});

export const broadAwsPolicyIsNotAttached = defineRule({
  id: 'SEC202',
  severity: 'medium',
  summary: 'The full-access policies of AWS should not be attached',
  why: 'They cover every resource of a service, those of other applications included.',
  remedy: 'Attach a policy that names the resources of this application.',
  aliases: ['W44', 'AwsSolutions-IAM4'],
  resource: Object.keys(managedPolicyPaths),
  check: reportAwsPolicies(
    /^(?!IAMFull)(PowerUserAccess|\w+FullAccess(_?[vV]2)?|SecretsManagerReadWrite)$/,
    'reaches far beyond one application',
  ),
  examples: { bad: attaching('AmazonS3FullAccess'), good: attaching('AmazonSSMManagedInstanceCore') },
});

export const policyCannotPromoteItself = defineRule({
  id: 'SEC203',
  severity: 'high',
  summary: 'A policy must not let its holder grant itself more',
  why: 'Whoever may edit any policy, or make credentials for any user, is one call away from being an administrator.',
  remedy: 'Limit the actions to a path of roles, and require a permissions boundary with iam:PermissionsBoundary.',
  aliases: ['CKV_AWS_110'],
  resource: identityHolders,
  check: (holder) =>
    perStatement(
      effective(holder, among(grantsOf(holder).onAnyIdentity, selfPromotion), selfPromotion),
      'on any identity, so its holder can become an administrator. Name the resources.',
    ),
  examples: { bad: policyAllowing('iam:AttachRolePolicy'), good: policyAllowing('iam:AttachRolePolicy', oneRole) },
});

export const policyCannotRunAsAnyRole = defineRule({
  id: 'SEC204',
  severity: 'high',
  summary: 'A policy must not let its holder run code as any role',
  why: 'With PassRole on every role and a way to launch code, its holder can act as the most powerful of them.',
  remedy: 'Name the roles that may be passed.',
  aliases: ['CKV_AWS_110', 'F38', 'F39'],
  resource: identityHolders,
  check: (holder) =>
    perStatement(
      effective(holder, passingAnyRole(holder), passRole).given(launchers(holder)),
      'on any role and can launch code, so its holder can act as that role. Name the roles.',
    ),
  examples: {
    bad: policyAllowing('iam:PassRole, lambda:CreateFunction'),
    good: policyAllowing('iam:PassRole', oneRole),
  },
});

export const passRoleNamesRoles = defineRule({
  id: 'SEC205',
  severity: 'medium',
  summary: 'PassRole should name the roles that may be passed',
  why: 'On every role, it becomes a way to take over the account as soon as its holder may launch anything.',
  remedy: 'Name the roles, or add a condition on iam:PassedToService.',
  aliases: ['CKV_AWS_109', 'F38', 'F39', 'AwsSolutions-IAM5'],
  resource: identityHolders,
  check: (holder) => perStatement(passingAnyRole(holder).unless(launchers(holder)), 'on any role. Name the roles.'),
  examples: { bad: policyAllowing('iam:PassRole'), good: policyAllowing('iam:PassRole', oneRole) },
});
