import { severities } from '../../../engine/rule/finding';
import { fails, fingerprint, parsePolicy, pipelineOptionsOf } from '../../../rules/policy';

describe('parsePolicy', () => {
  test('reads settings as people type them, and reads its own result back', () => {
    const policy = parsePolicy({
      ignore_checks: 'W3005, E3012',
      include_checks: null,
      merge_configs: 'yes',
      parameters: { Size: 3, Zones: ['a', 'b'] },
      configure_rules: { E3012: { strict: 'False' } },
      fail_on: 'Medium',
    });
    expect(policy).toEqual({
      ignore_checks: ['W3005', 'E3012'],
      merge_configs: true,
      parameters: [{ Size: '3', Zones: 'a,b' }],
      configure_rules: { E3012: { strict: false } },
      fail_on: ['medium'],
    });
    expect(parsePolicy(JSON.parse(JSON.stringify(policy)))).toEqual(policy);
  });

  test.each([
    [{ 'ignore-checks': ['W'] }, /'ignore-checks' is not a setting\. Did you mean .ignore_checks.\?/],
    [{ constructor: 1 }, /'constructor' is not a setting/],
    [{ severities: { SEC001: 'critcal' } }, /'severities.SEC001' must be one of .*Did you mean .critical.\?/],
    [{ templates: [{ a: 1 }] }, /'templates\[0\]' must be a single value, not a map/],
    [{ debug: 'maybe' }, /'debug' must be true or false/],
    [['W'], /must be a map/],
  ])('names the mistake in %j', (policy, message) => {
    expect(() => parsePolicy(policy)).toThrow(message);
  });
});

test.each([
  [undefined, ['critical', 'high', 'error']],
  [['critical'], ['critical', 'error']],
  [['warning'], ['critical', 'high', 'error', 'warning']],
  [
    ['medium', 'info'],
    ['critical', 'high', 'error', 'medium', 'warning', 'info'],
  ],
  [['error', 'none'], ['error']],
  [['none'], []],
])('fail_on %j fails %j', (fail_on, failing) => {
  expect(severities.filter((severity) => fails({ severity }, { fail_on }))).toEqual(failing);
});

test.each([
  ['critical, high', ['critical', 'high', 'error']],
  ['error, warning, high, medium', ['critical', 'high', 'error', 'medium', 'warning']],
  ['none, high', ['critical', 'high']],
])("each severity in a policy's fail_on fails, in any order: %s", (written, failing) => {
  const fail_on = written.split(', ');
  expect(severities.filter((severity) => fails({ severity }, { fail_on }))).toEqual(failing);
});

test('the pipeline runs the security rules by default', () => {
  expect(pipelineOptionsOf({ include_checks: ['I'] }).includeChecks).toEqual(['SEC', 'I']);
});

test('the fingerprint follows what changes a scan, and nothing else', () => {
  const policy = { severities: { SEC001: 'low', SEC002: 'high' } };
  expect(fingerprint({ severities: { SEC002: 'high', SEC001: 'low' }, format: 'json' })).toBe(fingerprint(policy));
  expect(fingerprint({ ...policy, ignore_checks: ['W'] })).not.toBe(fingerprint(policy));
  expect(fingerprint({ ...policy, fail_on: ['low'] })).not.toBe(fingerprint(policy));
});
