import fc from 'fast-check';
import { stringify } from 'yaml';
import { loadTemplate } from '../../engine/load';
import { describeRule } from '../../engine/rule/describe';
import { parse } from '../../engine/syntax/parse';
import { toPlain } from '../../engine/syntax/plain';
import { rules } from '../../rules/catalogue';
import { lint } from '../../rules/lint';
import { contextOf } from '../../rules/settings';

const everyRule = { includeChecks: ['I', 'SEC'], today: new Date('2027-01-01') };
const examples = rules.map((rule) => describeRule(rule).examples.good);

const strayValues = [
  null,
  '',
  'banana',
  -1,
  true,
  [],
  {},
  [[]],
  { Ref: 'Nothing' },
  { Ref: 'AWS::NoValue' },
  { 'Fn::If': ['Nothing', [], 'x'] },
  { 'Fn::Sub': '${constructor.__proto__}' },
  { 'Fn::GetAtt': [] },
  '__proto__',
];

/** Every container with each of its keys. */
const slotsOf = (value) =>
  value && typeof value === 'object' ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];

const rename = (map, key, to) => {
  Object.defineProperty(map, to, { value: map[key], enumerable: true, writable: true, configurable: true });
  if (to !== key) delete map[key];
};

const edits = [
  (holder, key) => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
  (holder, key) => Object.assign(holder, { [key]: [holder[key]] }),
  ...['constructor', '__proto__', 'Misspelt'].map(
    (to) => (holder, key) => Array.isArray(holder) || rename(holder, key, to),
  ),
  ...strayValues.map((value) => (holder, key) => Object.assign(holder, { [key]: structuredClone(value) })),
];

const mutants = fc
  .tuple(
    fc.constantFrom(...examples),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(...edits)), { minLength: 1, maxLength: 3 }),
  )
  .map(([example, steps]) => {
    const template = toPlain(parse(example).root);
    for (const [place, edit] of steps) {
      const slots = slotsOf(template);
      if (slots.length > 0) edit(...slots[place % slots.length]);
    }
    return template;
  });

const findingsIn = (text) =>
  lint(text, everyRule)
    .findings.map(({ ruleId, path, when }) => `${ruleId} ${path} ${when}`)
    .sort();

test('every rule finishes on a mutated template, and its JSON and YAML forms give the same findings', () => {
  const property = fc.property(mutants, (template) => {
    const fromJson = findingsIn(JSON.stringify(template, null, 2));
    expect(fromJson.filter((finding) => finding.startsWith('E0002'))).toEqual([]);
    expect(findingsIn(stringify(template, { version: '1.1', aliasDuplicateObjects: false }))).toEqual(fromJson);
  });
  fc.assert(property, { seed: 8, numRuns: 600 });
});

test('a rule finds nothing where its precondition is false', () => {
  const guarded = rules.filter(({ precondition }) => precondition);
  const property = fc.property(mutants, (mutant) => {
    const template = loadTemplate(JSON.stringify(mutant), contextOf(everyRule));
    const skipped = guarded.filter(({ precondition }) => !precondition(template));
    expect(skipped.filter((rule) => [...rule.run(template, {})].length > 0).map(({ id }) => id)).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 600 });
});

test('every rule finishes on text that was cut or spliced anywhere', () => {
  const splices = fc.tuple(
    fc.constantFrom(...examples),
    fc.nat(),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...'[]{}:,-!&*?|>#"\'\n \t'), maxLength: 3 }),
  );
  const property = fc.property(splices, ([text, place, length, insert]) => {
    const at = place % text.length;
    const { findings } = lint(text.slice(0, at) + insert + text.slice(at + length), everyRule);
    expect(findings.filter(({ ruleId }) => ruleId === 'E0002')).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 600 });
});
