import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { readAppSettings, wantsMemberStack } from '../../infra/app-settings';
import { scratchFolder } from '../../infra/shared/scratch-folder';

function settingsOf(context, file?: string) {
  const settings = join(scratchFolder(), 'deploy.yaml');
  if (file !== undefined) writeFileSync(settings, file);
  return readAppSettings(
    new App({ autoSynth: false, context: { ...context, ...(file !== undefined && { settings }) } }),
  );
}

test.each([undefined, '', '# Nothing yet\n', 'alertEmails:\n'])('the file %j gives the defaults', (file) => {
  expect(settingsOf({}, file)).toEqual({ stackName: 'CfnScan', props: {} });
});

test('values given with -c are read from text', () => {
  const context = {
    stackName: 'Scanner',
    regions: 'eu-west-1, us-east-1',
    hook: 'block',
    dashboard: 'false',
    sweepHours: '6',
  };
  expect(settingsOf({ ...context, existingBuckets: 'team-templates' })).toEqual({
    stackName: 'Scanner',
    props: {
      regions: ['eu-west-1', 'us-east-1'],
      hook: 'block',
      dashboard: false,
      sweepHours: 6,
      existingBuckets: [{ name: 'team-templates' }],
    },
  });
});

test("a file as Windows saves it keeps an account's leading zero, and -c wins over it", () => {
  const file =
    '\ufeffaccounts: [012345678901]\r\nhook: block\r\nsecurityHub: yes\r\npolicy:\r\n  ignore_checks: [W3005]\r\n';
  expect(settingsOf({ hook: 'off' }, file).props).toEqual({
    accounts: ['012345678901'],
    hook: false,
    securityHub: true,
    policy: { ignore_checks: ['W3005'] },
  });
});

test("a slip in a key is an error, and other tools' context is left alone", () => {
  expect(() => settingsOf({ alertEmail: 'a@example.com' })).toThrow("Did you mean 'alertEmails'?");
  expect(() => settingsOf({}, 'colour: red')).toThrow("'colour' is not a setting");
  expect(settingsOf({ notices: false, 'cli-telemetry': false, '@aws-cdk/core:checkSecretUsage': true }).props).toEqual(
    {},
  );
});

test.each([
  ['setting', 'settings'],
  ['memebr', 'member'],
  ['stackname', 'stackName'],
])("%s, a slip in one of the app's own keys, does not deploy the defaults", (slip, key) => {
  expect(() => settingsOf({ colour: 'red', hok: 'warn', [slip]: 'x' })).toThrow(
    `'${slip}' is not a setting. Did you mean '${key}'?`,
  );
});

test('member is read as the other switches are', () => {
  const wants = (member) => wantsMemberStack(new App({ autoSynth: false, context: { member } }));
  expect(['true', 'True', 'yes', 'false', undefined].map(wants)).toEqual([true, true, true, false, false]);
  expect(() => wants('111122223333')).toThrow("'member': must be true or false");
  expect(settingsOf({ member: 'false' }).props).toEqual({});
});

test.each(['- hook', 'hook: [', 'hook: warn\nhook: block'])('the broken file %j is named', (file) => {
  expect(() => settingsOf({}, file)).toThrow(/deploy\.yaml/);
});
