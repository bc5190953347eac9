import fc from 'fast-check';
import { dedent } from '../../../engine/rule/describe';
import { lint } from '../../../rules/lint';
import { maskedLines } from '../../../rules/report/mask';

const fake = 'not-a-real-password';
// Put together here, so that no scanner of repositories takes them for real ones.
const awsKey = ['AK', 'IA', 'FAKE'.repeat(4)].join('');
const githubToken = ['gh', 'p_', 'fake'.repeat(9)].join('');
const keyMaterial = 'FAKE'.repeat(16);
const privateKey = ['-----BEGIN RSA PRIVATE', `KEY-----\\n${keyMaterial}\\n-----END RSA PRIVATE`, 'KEY-----'].join(' ');

const one = (type, properties) => `Resources:\n  Subject:\n    Type: AWS::${type}\n    Properties: ${properties}\n`;
const database = (password) => one('RDS::DBInstance', `{ MasterUserPassword: ${password} }`);
const variables = (entries) => one('Lambda::Function', `{ Environment: { Variables: { ${entries} } } }`);
const script = (line) =>
  one('EC2::Instance', `\n      UserData:\n        Fn::Base64: !Sub |\n          #!/bin/sh\n          ${line}`);
const buildSpec = (text) => one('CodeBuild::Project', JSON.stringify({ Source: { BuildSpec: text } }));

function scan(source, includeChecks = ['SEC']) {
  const { findings, secrets } = lint(source, { includeChecks });
  const ids = findings.map(({ ruleId }) => ruleId).filter((id) => /^SEC10/.test(id));
  return { ids, shown: `${JSON.stringify(findings)}\n${maskedLines(source, secrets).join('\n')}` };
}

test.each([
  ['a property', 'SEC100', database(fake)],
  ['a number', 'SEC100', database('90817263'), '90817263'],
  ['one branch', 'SEC100', database(`!If [IsDev, ${fake}, !Ref AWS::NoValue]`)],
  [
    'a mapping',
    'SEC100',
    `Mappings: { Db: { dev: { Login: ${fake} } } }\n${database('!FindInMap [Db, !Ref Stage, Login]')}`,
  ],
  [
    'a mapping that a vaguer name reads first',
    'SEC100',
    `Mappings: { Db: { dev: { Login: not-real } } }\n${variables('DB_SECRET: !FindInMap [Db, dev, Login], DB_PASSWORD: !FindInMap [Db, dev, Login]')}`,
    'not-real',
  ],
  [
    'a list in a mapping',
    'SEC100',
    `Mappings: { Db: { dev: { Logins: [${fake}] } } }\n${one('ElastiCache::User', '{ Passwords: !FindInMap [Db, dev, Logins] }')}`,
  ],
  [
    "a lookup's default",
    'SEC100',
    `Transform: AWS::LanguageExtensions\nParameters: { Stage: { Type: String } }\nMappings: { Db: { dev: { Port: 1 } } }\n${database(`!FindInMap [Db, !Ref Stage, Login, { DefaultValue: ${fake} }]`)}`,
  ],
  [
    "a secret's JSON",
    'SEC100',
    one('SecretsManager::Secret', `{ SecretString: '{"user":"app","password":"${fake}"}' }`),
  ],
  ['a list of passwords', 'SEC100', one('ElastiCache::User', `{ Passwords: [${fake}] }`)],
  ['a private key', 'SEC100', one('IAM::ServerCertificate', `{ PrivateKey: "${privateKey}" }`), keyMaterial],
  [
    'a default named as a secret',
    'SEC101',
    `Parameters: { DbPassword: { Type: String, Default: ${fake} } }\n${database('!Ref DbPassword')}`,
  ],
  [
    'a default used as a secret',
    'SEC101',
    `Parameters: { Login: { Type: String, Default: ${fake} } }\n${database('!Ref Login')}`,
  ],
  ['a variable', 'SEC102', variables(`DB_PASS: "${fake}"`)],
  ['a token under any name', 'SEC102', variables(`WHO: ${awsKey}`), awsKey],
  ['a token under a name that says so', 'SEC102', variables(`GITHUB_TOKEN: ${githubToken}`), githubToken],
  ['a random API key', 'SEC102', variables('API_KEY: fake1fake2fake3'), 'fake1fake2fake3'],
  ['a URL', 'SEC102', variables(`DB: 'postgres://app:${fake}@db/shop'`)],
  [
    "a container's variable",
    'SEC102',
    one('ECS::TaskDefinition', `{ ContainerDefinitions: [{ Environment: [{ Name: DB_PASSWORD, Value: ${fake} }] }] }`),
  ],
  [
    "SAM's Globals",
    'SEC102',
    `Transform: AWS::Serverless-2016-10-31\nGlobals: { Function: { Environment: { Variables: { DB_PASSWORD: ${fake} } } } }\n${one('Serverless::Function', '{}')}`,
  ],
  ['a quoted assignment', 'SEC103', script(`db_password="${fake}"`)],
  ['an option', 'SEC103', script(`mysql --password=${fake} shop`)],
  ['what sed puts in', 'SEC103', script(`sed -i "s/DB_PASSWORD=.*/DB_PASSWORD=${fake}/" .env`)],
  [
    "a buildspec's plain variable",
    'SEC103',
    buildSpec(`env:\n  parameter-store:\n    A: a\n  variables:\n    DB_PASSWORD: "${fake}"`),
  ],
  ['chpasswd', 'SEC103', script(`echo "root:${fake}" | chpasswd`)],
  [
    'a script in JSON',
    'SEC103',
    JSON.stringify({
      Resources: { A: { Type: 'AWS::EC2::Instance', Properties: { UserData: `cd\nPASSWORD="${fake}"\n` } } },
    }),
  ],
  ['a comment', 'SEC104', `# was ${githubToken}\n${variables('')}`, githubToken],
])('reports and masks %s', (_, id, source, secret = fake) => {
  const { ids, shown } = scan(source);
  expect(ids).toEqual([id]);
  expect(shown).not.toContain(secret);
  expect(scan(source, []).shown).not.toContain(secret);
});

test.each([
  ['any NoEcho default', `Parameters: { User: { Type: Number, NoEcho: true, Default: ${fake} } }\n${variables('')}`],
  ['a password that is commented out', `# MasterUserPassword: ${fake}\n${variables('')}`],
  [
    'a key that a duplicate replaces',
    one('RDS::DBInstance', `{ MasterUserPassword: ${fake}, MasterUserPassword: !Ref A }`),
  ],
  ['a property of a file that cannot be parsed', `Resources:\n\tPassword: ${fake}\n  [`],
  ['a variable of a file that cannot be parsed', `Resources:\n\t- Name: DB_PASSWORD\n  Value: ${fake}\n  [`],
  ['a default of a file that cannot be parsed', `Parameters:\n\tA:\n  NoEcho: true\n  Default: ${fake}\n  [`],
])('masks %s', (_, source) => {
  expect(scan(source).shown).not.toContain(fake);
});

test.each([
  ['a dynamic reference', database("'{{resolve:ssm-secure:/db/password:1}}'")],
  ['a substituted dynamic reference', database("!Sub '{{resolve:secretsmanager:${Secret}:SecretString:password}}'")],
  [
    'an empty default',
    `Parameters: { Password: { Type: String, NoEcho: true, Default: '' } }\n${database('!Ref Password')}`,
  ],
  [
    'the name of an SSM parameter',
    `Parameters: { Password: { Type: 'AWS::SSM::Parameter::Value<String>', Default: db } }\n${database('!Ref Password')}`,
  ],
  ['a switch', one('RDS::DBInstance', '{ ManageMasterUserPassword: true }')],
  ['a numeric switch', one('RDS::DBParameterGroup', '{ Parameters: { old_passwords: 0, validate_password: 1 } }')],
  [
    "CodeBuild's reference to a secret",
    one(
      'CodeBuild::Project',
      '{ Environment: { EnvironmentVariables: [{ Name: DB_PASSWORD, Type: SECRETS_MANAGER, Value: database }] } }',
    ),
  ],
  ['the address of a secret', variables("DB_PASSWORD: 'prod/database:password'")],
  [
    'a request mapping',
    one(
      'ApiGateway::Method',
      '{ Integration: { RequestParameters: { integration.request.header.password: method.request.header.password } } }',
    ),
  ],
  ['a length in prose', `Description: 'The password: 8-41 characters'\n${variables('')}`],
  ['a unit', one('Cognito::UserPoolClient', '{ TokenValidityUnits: { AccessToken: hours } }')],
  [
    'names and paths of secrets',
    variables(
      "DB_SECRET: prod/shop/database, DB_PASSWORD: /shop/db/password, PWD: /tmp, TOKEN: 'arn:aws:ssm:us-east-1:111122223333:parameter/a1b2'",
    ),
  ],
  ['a placeholder', variables("DB_PASSWORD: '<your password>'")],
  ['a stand-in', variables("A_PASSWORD: NOT_SET, B_PASSWORD: __B__, C_PASSWORD: '@@PW@@', D_PASSWORD: D_PASSWORD")],
  ['a field of a stored secret', variables('SecretKey: password, DB_SECRET_KEY: dbPassword')],
  ['names with digits', variables('DB_SECRET: prod-db2-v1-credentials, PRIVATE_KEY: certs/ec2-k8s.pem')],
  ['a name that says where a password is', variables('SSM_DB_PASSWORD: shop-db, SecretNameForPassword: shop')],
  ['a name that says what is done with one', variables('REQUIRE_PASSWORD: always, ForgotPassword: forgot.html')],
  ['another store', variables(`A_PASSWORD: 'file:///run/secrets/db', B_PASSWORD: AQICAH${'a1B2'.repeat(20)}`)],
  ['what sed looks for', script('sed -i "s/DB_PASSWORD=.*/DB_PASSWORD=$P/; s|^A_PASSWORD=old1|A_PASSWORD=$P|" .env')],
  ['variables with digits', script('password = params.password2; login({ password: ec2Password })')],
  ['strings that are joined', script('dsn = "password="+password+";"')],
  ['help', script('# Use the --password option, as in --password PASSWORD, or mysql://user:password@host')],
  ["a buildspec's stored secrets", buildSpec('env:\n  secrets-manager:\n    DB_PASSWORD: "shop-db:password"')],
  ['the same in JSON', buildSpec(JSON.stringify({ env: { 'parameter-store': { DB_PASSWORD: 'shopLogin' } } }))],
  [
    "App Runner's reference to a secret",
    one('AppRunner::Service', '{ RuntimeEnvironmentSecrets: [{ Name: DB_PASSWORD, Value: database }] }'),
  ],
  ["a plugin's mode", one('RDS::DBParameterGroup', '{ Parameters: { validate_password: FORCE_PLUS_PERMANENT } }')],
  ['a JSON path', one('StepFunctions::StateMachine', '{ Definition: { Parameters: { Password: $.password } } }')],
  ['a shell variable', script('mysql --password=$DB_PASSWORD; export PASSWORD="${Password}"')],
  ['code', script("connect(password=password, token=event['token']); secret = os.environ.get('A')")],
  ['a URL that is filled in', variables("DB: !Sub 'mysql://app:${Password}@db'")],
  ['a description', `Description: 'Set password: whatever you like'\n${variables('')}`],
])('says nothing of %s', (_, source) => {
  expect(scan(source).ids).toEqual([]);
});

test('a finding about the place that a secret is passed to does not show it', () => {
  const source = `Parameters: { DbPassword: { Type: String, Default: ${fake} } }\n${one('ECS::TaskDefinition', '{ ContainerDefinitions: [{ Image: !Ref DbPassword }] }')}`;
  const { shown } = scan(source);
  expect(shown).toContain('SEC732');
  expect(shown).not.toContain(fake);
});

test.each([
  ['Environment', database('!Ref Password'), []],
  ['UserData', database('!Ref Password'), []],
  ['Outputs', database('!Ref Password'), []],
  ['Outputs', variables('DB: !Ref Password'), ['SEC112']],
  ['Channel', one('MediaLive::Channel', '{ Outputs: [{ Login: !Ref Password }] }'), []],
  ['Database', `${database('!Ref Password')}Outputs: { Environment: { Value: !Ref Password } }`, ['SEC110']],
])('where a secret ends up does not depend on a name such as %s', (name, resources, expected) => {
  const source = `Parameters: { Password: { Type: String, NoEcho: true } }\n${resources.replace('Subject', name)}`;
  const ids = lint(source, { includeChecks: ['SEC'] }).findings.map(({ ruleId }) => ruleId);
  expect(ids.filter((id) => id.startsWith('SEC11'))).toEqual(expected);
});

test('masks only the secret within a script', () => {
  expect(scan(script(`export DB_PASSWORD=${fake} # once`)).shown).toContain(
    `export DB_PASSWORD=${'*'.repeat(fake.length)} # once`,
  );
});

test('a password is never shown, however the file is written', () => {
  const passwords = fc.stringMatching(/^Zq[\w!@%^&+=~ ]{6,20}7$/);
  const layouts = fc.constantFrom(
    (password) => database(JSON.stringify(password)),
    (password) => `\uFEFF${database(`'${password}'`)}`.replaceAll('\n', '\r\n'),
    (password) => dedent(one('RDS::DBInstance', `\n      MasterUserPassword: >-\n        ${password}`)),
    (password) =>
      JSON.stringify({
        Resources: { A: { Type: 'AWS::RDS::DBInstance', Properties: { MasterUserPassword: password } } },
      }),
  );
  const isHidden = (password, layout) => {
    const { ids, shown } = scan(layout(password));
    return ids.includes('SEC100') && !shown.includes('Zq');
  };
  fc.assert(fc.property(passwords, layouts, isHidden), { seed: 1, numRuns: 60 });
});
