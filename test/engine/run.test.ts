import { checkShape, defineRule, defineTemplateRule } from '../../engine/api';
import { findCycles } from '../../engine/cycles';
import { limits } from '../../engine/limits';
import { runRules } from '../../engine/rule/run';
import { matchAllowedPattern } from '../../engine/values/allowed-pattern';
import { fullyChecked } from '../../rules/file';
import { load } from './support';

const metadata = { id: 'E9001', summary: '', why: '', examples: { bad: '', good: '' } };
const template = load(`
  Conditions:
    A: !Equals [!Ref X, a]
  Resources:
    Inbox:
      Type: AWS::SQS::Queue
      Metadata: { aws:cdk:path: Shop/Inbox/Resource }
      Properties:
        DelaySeconds: !If [A, 1, 2]`);
const run = (...rules) => runRules(template, rules, { failureRule: fullyChecked });

const everyDelay = defineRule({
  ...metadata,
  resource: 'AWS::SQS::Queue',
  check: (queue) => queue.select('DelaySeconds').all.map((delay) => queue.given(delay).all[0].problem('Slow.')),
});

test('a problem that holds in several branches is one finding', () => {
  expect(run(everyDelay)).toMatchObject([
    { logicalId: 'Inbox', constructPath: 'Shop/Inbox/Resource', when: 'A is true, or A is false' },
  ]);
});

test('a rule that throws is a finding, and the others still run', () => {
  const broken = defineTemplateRule({ ...metadata, id: 'E9000', check: () => JSON.parse('{') });
  expect(run(broken, everyDelay)).toMatchObject([
    { ruleId: 'E0002', message: expect.stringContaining('E9000') },
    { ruleId: 'E9001' },
  ]);
});

test('findings stop at their limit, with one that says so', () => {
  const endless = defineTemplateRule({
    ...metadata,
    *check({ root }) {
      for (let n = 0; ; n++) yield { node: root, message: String(n) };
    },
  });
  const findings = run(endless);
  expect(findings).toHaveLength(limits.findings + 1);
  expect(findings[0]).toMatchObject({ ruleId: 'E0002', message: expect.stringContaining('more than') });
});

test('a long chain with one ring at its end has just that cycle', () => {
  const last = 50_000;
  const cycles = findCycles([0], (n) => [n < last ? n + 1 : last - 1]);
  expect([...cycles.keys()].sort()).toEqual([last - 1, last].sort());
});

describe('past the time limit', () => {
  beforeEach(() => jest.replaceProperty(limits, 'lintMilliseconds', 50));
  afterEach(() => jest.restoreAllMocks());

  const stopped = [{ ruleId: 'E0002', message: expect.stringContaining('longer than the limit of 50 ms') }];
  const forever = (step) =>
    defineRule({
      ...metadata,
      resource: '*',
      check(resource) {
        for (;;) step(resource);
      },
    });

  test("a user's rule is stopped even if it calls nothing", () => {
    expect(run(forever(() => {}))).toMatchObject(stopped);
  });

  test.each([
    ['queries', (queue) => queue.select('DelaySeconds')],
    ['checks shapes', (queue) => checkShape(template, queue.node, { type: ['object'] })],
  ])('a built-in rule that %s is stopped, and the next run starts afresh', (_, step) => {
    const options = { failureRule: fullyChecked, isBuiltIn: true };
    expect(runRules(template, [forever(step)], options)).toMatchObject(stopped);
    jest.restoreAllMocks();
    expect(runRules(template, [everyDelay], options)).toMatchObject([{ ruleId: 'E9001' }]);
  });

  test('a rule that takes the overrun for a slow pattern does not pass', () => {
    const check = () => {
      while (matchAllowedPattern('(a+)+b', ['aaaa']) !== 'too-slow');
      return [];
    };
    const options = { failureRule: fullyChecked, isBuiltIn: true };
    expect(runRules(template, [defineTemplateRule({ ...metadata, check })], options)).toMatchObject(stopped);
  });
});

test('a precondition that throws hides no rule', () => {
  const precondition = () => JSON.parse('{');
  const rule = defineTemplateRule({
    ...metadata,
    precondition,
    check: ({ root }) => [{ node: root, message: 'Seen.' }],
  });
  expect(run(rule)).toMatchObject([{ message: 'Seen.' }]);
});
