import { absentOr, defineRule, is, isAbsent } from '../../../engine/api';
import { defineSettingRule } from '../support/setting-rule';

export const policiesAreNotOnUsers = defineSettingRule({
  id: 'SEC226',
  severity: 'low',
  summary: 'Policies should be attached to groups and roles, and not to users',
  why: 'Rights given one user at a time are hard to review, and stay when the person changes jobs.',
  remedy: 'Attach the policy to a group or a role.',
  aliases: ['CKV_AWS_40', 'F10', 'F11', 'F12', 'IAM.2'],
  properties: {
    'AWS::IAM::Policy': 'Users',
    'AWS::IAM::ManagedPolicy': 'Users',
    'AWS::IAM::UserPolicy': 'UserName',
    'AWS::IAM::User': ['Policies', 'ManagedPolicyArns'],
  },
  expect: isAbsent(),
  message: ({ name }) => `${name} gives rights directly to a user. Use a group or a role.`,
  examples: { bad: 'Users: [maria]', good: 'Groups: [analysts]' },
});

export const noLastingAccessKeys = defineRule({
  id: 'SEC227',
  severity: 'medium',
  summary: 'A stack should not create access keys',
  why: 'They never expire and work from anywhere, which makes them the credential that leaks most.',
  remedy: 'Use a role: through OpenID Connect for pipelines, or IAM Roles Anywhere for servers.',
  resource: 'AWS::IAM::AccessKey',
  check: (key) => key.where('Status', absentOr('Active')).problems('The access key never expires. Use a role instead.'),
  examples: { bad: 'UserName: deployer', good: '{ UserName: deployer, Status: Inactive }' },
});

export const firstPasswordIsTemporary = defineSettingRule({
  id: 'SEC228',
  severity: 'low',
  summary: 'A console password set by a stack should have to be changed',
  why: 'Whoever deployed the stack knows it, and can sign in as the user.',
  remedy: 'Set PasswordResetRequired to true.',
  aliases: ['W50'],
  resource: 'AWS::IAM::User',
  only: (user) => user.having('LoginProfile'),
  property: 'LoginProfile.PasswordResetRequired',
  expect: is(true),
  examples: {
    bad: "LoginProfile: { Password: '{{resolve:secretsmanager:first-password}}' }",
    good: "LoginProfile: { Password: '{{resolve:secretsmanager:first-password}}', PasswordResetRequired: true }",
  },
});
