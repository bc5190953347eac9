import { defineTemplateRule, isAtLeast, type Node, type Problem, quote, type Template } from '../../../engine/api';
import type { Reference } from '../../../engine/template/usage';
import { stackOf } from '../support/examples';
import { defineSafeguardRule } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';
import { mentioning } from '../support/siblings';
import { isSecretName, isSureSecretName } from './names';
import { liesUnder } from './places';

const findSecretUses = ({ references, parameters }: Template): Reference[] =>
  references.filter(
    ({ name, attribute }) => attribute === 'SecretAccessKey' || (parameters.get(name)?.isNoEcho && isSecretName(name)),
  );

/** Reports each use, in some places, of a secret that the template takes as a parameter or creates. */
const reportUses =
  (isPlace: (node: Node) => boolean, consequence: string) =>
  (template: Template): Problem[] =>
    template.derive(findSecretUses).flatMap(({ name, attribute, call: { node, when } }) => {
      if (!when || !isPlace(node)) return [];
      return { node, when, message: `The secret ${quote(attribute ? `${name}.${attribute}` : name)} ${consequence}.` };
    });

const passwordParameter = 'Parameters:\n  Password: { Type: String, NoEcho: true }\n';
const accessKey = stackOf({ Key: ['AWS::IAM::AccessKey', 'UserName: deployer'] });
const queue = stackOf({ Queue: ['AWS::SQS::Queue'] });

export const secretIsNotOutput = defineTemplateRule({
  id: 'SEC110',
  severity: 'high',
  summary: 'An output must not show a secret',
  why: 'Outputs are never masked: whoever may describe the stack reads them, and deployment logs print them.',
  remedy: 'Store it in Secrets Manager, and output the ARN of the secret.',
  check: reportUses(
    ({ path }) => path[0] === 'Outputs',
    'is shown to whoever may describe the stack. Output the ARN of a stored secret',
  ),
  examples: {
    bad: `${accessKey}\nOutputs:\n  Secret: { Value: !GetAtt Key.SecretAccessKey }`,
    good: `${accessKey}\nOutputs:\n  KeyId: { Value: !Ref Key }`,
  },
});

export const secretIsNotPassedToUserData = defineTemplateRule({
  id: 'SEC111',
  severity: 'medium',
  summary: 'A secret should not be passed into user data',
  why: 'NoEcho ends there: every process on the instance, and whoever may describe it, can read user data.',
  remedy: 'Pass the name of a secret, and fetch it with the role of the instance.',
  check: reportUses(
    (node) => liesUnder(node, /^UserData$/),
    'ends up in user data, in clear. Have the instance fetch it',
  ),
  examples: {
    bad:
      passwordParameter +
      stackOf({ Server: ['AWS::EC2::Instance', 'UserData: { Fn::Base64: !Sub "setup ${Password}" }'] }),
    good: stackOf({ Server: ['AWS::EC2::Instance', 'UserData: { Fn::Base64: setup --secret-id database }'] }),
  },
});

export const secretIsNotPassedToVariable = defineTemplateRule({
  id: 'SEC112',
  severity: 'medium',
  summary: 'A secret should not be passed into an environment variable',
  why: 'NoEcho ends there: the console and every role that may describe the resource show the value.',
  remedy: 'Pass the name of a secret, and read it at run time. ECS and CodeBuild can do that for you.',
  aliases: ['ECS.8', 'CodeBuild.2'],
  check: reportUses(
    (node) => liesUnder(node, /^Environment(Variables)?$/),
    'ends up in an environment variable, in clear. Pass its name instead',
  ),
  examples: {
    bad:
      passwordParameter +
      stackOf({ Function: ['AWS::Lambda::Function', 'Environment: { Variables: { DB: !Ref Password } }'] }),
    good: stackOf({ Function: ['AWS::Lambda::Function', 'Environment: { Variables: { DB_SECRET_NAME: database } }'] }),
  },
});

export const secretParameterIsHidden = defineTemplateRule({
  id: 'SEC113',
  severity: 'medium',
  summary: 'A parameter that takes a secret should have NoEcho',
  why: 'Otherwise the console and DescribeStacks show its value.',
  remedy: 'Set NoEcho to true.',
  check: (template) =>
    [...template.parameters.values()]
      .filter(
        ({ name, type, isNoEcho, allowedValues }) =>
          type === 'String' && !isNoEcho && allowedValues.length === 0 && isSureSecretName(name),
      )
      .map(({ name, node }) => ({ node, message: `${quote(name)} is named as a secret. Set 'NoEcho' to true.` })),
  examples: { bad: `Parameters:\n  Password: { Type: String }\n${queue}`, good: passwordParameter + queue },
});

export const secretIsRotated = defineSafeguardRule({
  id: 'SEC114',
  severity: 'low',
  summary: 'A generated secret should be rotated',
  why: 'A secret that never changes stays useful to everyone who has ever seen it.',
  remedy: 'Add an AWS::SecretsManager::RotationSchedule.',
  aliases: ['AwsSolutions-SMG4', 'SecretsManager.1'],
  resource: 'AWS::SecretsManager::Secret',
  only: (secret) => secret.having('GenerateSecretString'),
  safeguards: (secret) => [
    mentioning(secret, 'AWS::SecretsManager::RotationSchedule'),
    mentioning(secret, 'AWS::SecretsManager::SecretTargetAttachment').flatMap((attachment) =>
      mentioning(attachment, 'AWS::SecretsManager::RotationSchedule'),
    ),
  ],
  message: 'Nothing rotates the secret. Add a rotation schedule.',
  examples: {
    bad: 'GenerateSecretString: {}',
    good: stackOf({
      Secret: ['AWS::SecretsManager::Secret', 'GenerateSecretString: {}'],
      Rotation: ['AWS::SecretsManager::RotationSchedule', 'SecretId: !Ref Secret'],
    }),
  },
});

export const generatedSecretIsLong = defineSettingRule({
  id: 'SEC115',
  severity: 'low',
  summary: 'A generated secret should be long',
  why: 'Nobody has to type it, so a short one only helps whoever guesses.',
  remedy: 'Remove PasswordLength, which defaults to 32, or set it to 14 or more.',
  resource: 'AWS::SecretsManager::Secret',
  property: 'GenerateSecretString.PasswordLength',
  expect: isAtLeast(14),
  examples: {
    bad: 'GenerateSecretString: { PasswordLength: 8 }',
    good: 'GenerateSecretString: { PasswordLength: 32 }',
  },
});
