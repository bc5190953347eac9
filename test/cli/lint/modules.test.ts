import { strToU8, zipSync } from 'fflate';
import { cleanTemplate, faultyTemplate, workspacePerTest } from '../../support/cli';

const { lint, read, run, write } = workspacePerTest();

const config = JSON.stringify({ artifact_type: 'MODULE', typeName: 'Acme::Mail::Topic::MODULE' });
/** Sound as a template. A module may not export. */
const exporting = `${cleanTemplate}Outputs:\n  Arn:\n    Value: !Ref Topic\n    Export: { Name: topic }\n`;
const exportIn = (file) => [expect.stringMatching(new RegExp(`^${file}:\\d+ E5`))];

test('a lone fragment needs the flag', () => {
  write({ 'f.yaml': exporting });
  expect(lint('f.yaml')).toEqual([]);
  expect(lint('--module f.yaml')).toEqual(exportIn('f.yaml'));
});

test.each(['mod', '.', 'mod/fragments/f.yaml', '--module mod', 'mod mod/fragments/f.yaml'])(
  '%s leads to the project',
  (args) => {
    write({ 'mod/.rpdk-config': config, 'mod/fragments/f.yaml': exporting });
    expect(lint(args)).toEqual(exportIn('mod/fragments/f.yaml'));
  },
);

test('a package is linted where it lies', () => {
  write({ 'm.zip': Buffer.from(zipSync({ '.rpdk-config': strToU8(config), 'fragments/f.yaml': strToU8(exporting) })) });
  expect(lint('m.zip')).toEqual(exportIn('m.zip/fragments/f.yaml'));
});

test.each([
  ['mod/', 'mod/fragments/f.yaml.dot'],
  ['m.zip', 'm.zip.dot'],
])('the graph of the module %s is %s', (module, graph) => {
  const zip = Buffer.from(zipSync({ 'fragments/f.yaml': strToU8(cleanTemplate) }));
  write({ 'mod/fragments/f.yaml': cleanTemplate, 'm.zip': zip });
  run(`lint --module -g ${module}`);
  expect(read(graph)).toContain('"Topic"');
});

test('a project with no fragment fails, even deep in a folder', () => {
  write({ 'a/mod/.rpdk-config': config, 'a/t.yaml': cleanTemplate });
  expect(lint('a')).toEqual(['a/mod:1 E5006']);
});

describe('with a folder of modules', () => {
  const using = (more = '') => `Resources:\n  Mail:\n    Type: Acme::Mail::Topic::MODULE\n${more}`;
  beforeEach(() => write({ 'modules/mail/.rpdk-config': config, 'modules/mail/fragments/f.yaml': faultyTemplate }));

  test("a finding points at the use and at the fragment's line", () => {
    write({ 't.yaml': using() });
    expect(run('lint t.yaml --modules modules').stdout).toMatch(
      /^E3002 .*modules\/mail\/fragments\/f.yaml:5.*\nt.yaml:2:3\n/,
    );
  });

  test.each([
    '    Metadata: { cfn-scan: { suppress: [{ id: E3002, reason: Agreed }] } }\n',
    '    Metadata: { cfn-lint: { config: { ignore_checks: [E3002] } } }\n',
    '  # cfn-scan: ignore E3002 -- Agreed\n  Other:\n    Type: Acme::Mail::Topic::MODULE\n',
  ])('a suppression on a use covers what it adds: %j', (suppression) => {
    write({ 't.yaml': using(suppression), '.cfnlintrc': 'modules: modules' });
    expect(run('lint t.yaml --show-suppressed').stderr).toMatch(/^[^\n]*suppressed by [^\n]*E3002[^\n]*\n$/);
  });
});
