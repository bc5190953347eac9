import { defineTemplateRule, type Problem, type Template } from '../../../engine/api';
import { stackOf } from '../support/examples';
import { findSecrets } from './find';
import { type Place, placeOf } from './places';

const holdsSecrets = (template: Template): boolean => findSecrets(template).length > 0;

const reportSecrets =
  (place: Place, advice: string) =>
  (template: Template): Problem[] =>
    findSecrets(template).flatMap(({ node, description }) =>
      description && placeOf(template, node) === place
        ? { node, message: `The template gives away ${description}. ${advice}` }
        : [],
    );

const fromSecretsManager = "'{{resolve:secretsmanager:database:SecretString:password}}'";
const database = (password: string): string =>
  stackOf({ Database: ['AWS::RDS::DBInstance', `MasterUserPassword: ${password}`] });
const withParameter = (settings: string): string =>
  `Parameters:\n  Password: { Type: String, ${settings} }\n${database('!Ref Password')}`;
const lambda = (variable: string): string =>
  stackOf({ Function: ['AWS::Lambda::Function', `Environment: { Variables: { ${variable} } }`] });
const instance = (command: string): string =>
  stackOf({ Server: ['AWS::EC2::Instance', `UserData: !Base64 '${command}'`] });

export const noSecretInProperty = defineTemplateRule({
  id: 'SEC100',
  severity: 'high',
  summary: 'A property must not hold a secret',
  why: 'Everyone who can read the repository or the stack can read it.',
  remedy: 'Keep it in Secrets Manager and use a dynamic reference. Then replace it, as it has been seen.',
  aliases: [
    'F23',
    'F31',
    'F34',
    'F35',
    'F36',
    'F37',
    'F51',
    'F52',
    'F66',
    'F68',
    'W1',
    'AwsSolutions-DOC3',
    'CodeBuild.1',
  ],
  precondition: holdsSecrets,
  check: reportSecrets('property', 'Use a dynamic reference to Secrets Manager.'),
  examples: { bad: database('not-a-real-password'), good: database(fromSecretsManager) },
});

export const noSecretInDefault = defineTemplateRule({
  id: 'SEC101',
  severity: 'high',
  summary: 'A parameter must not have a secret as its default',
  why: 'NoEcho does not hide a default, and every stack that keeps it shares one known secret.',
  remedy: 'Remove the default, or generate the secret in Secrets Manager.',
  aliases: ['F23', 'F31', 'F34', 'F35', 'F36', 'F37'],
  precondition: holdsSecrets,
  check: reportSecrets('default', 'Remove the default.'),
  examples: { bad: withParameter('NoEcho: true, Default: not-a-real-password'), good: withParameter('NoEcho: true') },
});

export const noSecretInVariable = defineTemplateRule({
  id: 'SEC102',
  severity: 'high',
  summary: 'An environment variable must not hold a secret',
  why: 'It shows in the template, in the console and to every role that may describe the resource.',
  remedy: 'Pass the name of a secret, and read it at run time. ECS and CodeBuild can do that for you.',
  aliases: ['CKV_AWS_45', 'ECS.8', 'CodeBuild.2'],
  precondition: holdsSecrets,
  check: reportSecrets('variable', 'Pass the name of a secret instead.'),
  examples: { bad: lambda('DB_PASSWORD: not-a-real-password'), good: lambda('DB_SECRET_NAME: database') },
});

export const noSecretInScript = defineTemplateRule({
  id: 'SEC103',
  severity: 'high',
  summary: 'User data and inline code must not hold a secret',
  why: 'Every process on an instance can read its user data, and code is shown to whoever may describe it.',
  remedy: 'Have the script fetch the secret with the role that it runs under.',
  aliases: ['CKV_AWS_46'],
  precondition: holdsSecrets,
  check: reportSecrets('script', 'Have the script fetch it when it runs.'),
  examples: {
    bad: instance('export DB_PASSWORD=not-a-real-password'),
    good: instance('export DB_PASSWORD=$(fetch-secret database)'),
  },
});

export const noSecretElsewhere = defineTemplateRule({
  id: 'SEC104',
  severity: 'high',
  summary: 'Comments, descriptions and outputs must not hold a secret',
  why: 'A credential that is commented out or quoted as an example still works.',
  remedy: 'Remove it and revoke it, as the history of the repository keeps it.',
  precondition: holdsSecrets,
  check: reportSecrets('elsewhere', 'Remove it and revoke it.'),
  examples: {
    bad: `${database(fromSecretsManager)}\nOutputs:\n  Url: { Value: 'mysql://app:not-a-real-password@db.example.com' }`,
    good: `${database(fromSecretsManager)}\nOutputs:\n  Url: { Value: 'mysql://db.example.com' }`,
  },
});

export const noSecretInParameterStore = defineTemplateRule({
  id: 'SEC105',
  severity: 'high',
  summary: 'An SSM parameter must not hold a secret',
  why: 'CloudFormation cannot create a SecureString, so the value is in clear in the template and in Parameter Store.',
  remedy: 'Use a Secrets Manager secret with GenerateSecretString.',
  aliases: ['CKV_AWS_384'],
  resource: 'AWS::SSM::Parameter',
  check: reportSecrets('parameter store', 'Generate it in Secrets Manager.'),
  examples: {
    bad: '{ Name: /app/db-password, Type: String, Value: not-a-real-password }',
    good: '{ Name: /app/db-host, Type: String, Value: db.example.com }',
  },
});
