import fc from 'fast-check';
import { stringify } from 'yaml';
import { limits } from '../../engine/limits';
import { locate } from '../../engine/rule/findings';
import { parse } from '../../engine/syntax/parse';
import { looksLikeTemplate } from '../../engine/syntax/recognise';
import { faultOf, read } from './parsing';

test.each([
  ['off', false, 'false'],
  ['Yes', true, 'true'],
  ['n', 'n', 'n'],
  ['"off"', 'off', 'off'],
  ['0755', 493, '493'],
  ['012345678901', '012345678901', '012345678901'],
  ['0x1F', 31, '31'],
  ['1_000', 1000, '1000'],
  ['8.0', 8, '8.0'],
  ['1.10', 1.1, '1.1'],
  ['1e3', '1e3', '1e3'],
  ['12345678901234567891', 12345678901234567000, '12345678901234567891'],
  ['2012-10-17', '2012-10-17', '2012-10-17'],
  ['03:30', '03:30', '03:30'],
  ['!!str 5', '5', '5'],
  ['~', null, undefined],
])('reads the YAML scalar %s', (written, value, text) => {
  expect(parse(`a: ${written}`).root.get('a')).toMatchObject({ value, text });
});

test('reads short forms as their long forms', () => {
  expect(read('a: !If [C, !Ref 01, !GetAtt B.Arn]\nb: !Base64\n  Fn::Sub: x\nc: !GetAZs\nd: !Odd x')).toEqual({
    a: { 'Fn::If': ['C', { Ref: '01' }, { 'Fn::GetAtt': 'B.Arn' }] },
    b: { 'Fn::Base64': { 'Fn::Sub': 'x' } },
    c: { 'Fn::GetAZs': '' },
    d: { 'Fn::Odd': 'x' },
  });
});

test("a map's own keys win over merged ones, and an earlier merge over a later", () => {
  const text = 'x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz:\n  a: 3\n  <<: [*x, *y]';
  expect(read(text).z).toEqual({ a: 3, b: 1, c: 2 });
  expect(parse(text).notes.map(({ kind }) => kind)).toEqual(['merge-key']);
});

test.each([
  ['YAML', 'a:\n  key: [x, long]', [2, 3, 6], [2, 12, 16]],
  ['YAML with a byte order mark and CRLF', '\uFEFFa:\r\n  key: [x, long]\r\n', [2, 3, 6], [2, 12, 16]],
  ['JSON', '{"a": {\n\t"key": [1, "long"]}}', [2, 2, 7], [2, 13, 19]],
])('locates keys and items in %s', (_, text, key, item) => {
  const list = parse(text).root.get('a').get('key');
  const span = (node) => [locate(node).start.line, locate(node).start.column, locate(node).end.column];
  expect([span(list), span(list.get(1))]).toEqual([key, item]);
});

test.each([
  ['a:\n\tb: 1', 2, 'tabs'],
  ['a: 1\nb: !Base64 !Sub x', 2, 'only one short-form'],
  ['a: {{resolve:ssm:x}}', 1, 'Quote a value'],
  ['a: 1\n---\nb: 2', 2, 'several YAML documents'],
  ['a: &a [*a]', 1, 'No anchor'],
  ['```yaml\na: 1\n```', 1, 'Markdown'],
  ['// note\n{"a": 1}', 1, "'//' comments"],
  ['a: 1\nb:\u00A01\nc: 1', 2, 'no-break space'],
  ['# nothing\n', 1, 'empty'],
  ['{"a": 1,\n}', 2, 'no comma after'],
  ['{"a": 1\n"b": 2}', 2, 'comma is missing'],
  ['{\n// note\n}', 2, 'comments'],
])('names the fault in %j', (text, line, cause) => {
  expect(faultOf(text)).toMatchObject({ line, message: expect.stringContaining(cause) });
});

test('takes any indentation between quotes and between brackets', () => {
  const text = "a:\n  b: 'x\n  y\nz'\n  c: !Join [\n  [1,\n2],\n  ]\n  d: plain\n  e: |\n    text\nf: 1";
  expect(read(text)).toEqual({ a: { b: 'x y z', c: { 'Fn::Join': [[1, 2]] }, d: 'plain', e: 'text\n' }, f: 1 });
});

test.each(['a: "x"#note\nb: 1', 'a: x\rb: 1\r'])('reads %j as older parsers do', (text) => {
  expect(read(text)).toEqual({ a: 'x', b: 1 });
});

test('takes empty documents around the template', () => {
  expect(read('---\n# header\n---\na: 1\n---\n')).toEqual({ a: 1 });
});

test('decodes UTF-16 by its byte order mark, and names it without one', () => {
  expect(read(Buffer.from('\uFEFFa: é', 'utf16le'))).toEqual({ a: 'é' });
  expect(faultOf(Buffer.from('a: b', 'utf16le')).message).toContain('UTF-16');
});

test.each(['{"__proto__": {"constructor": 1}}', '__proto__: {constructor: 1}'])('%s has ordinary keys', (text) => {
  expect(parse(text).root.get('__proto__').get('constructor').value).toBe(1);
});

const doublingAliases = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['size', `a: ${'x'.repeat(limits.templateBytes)}`, 'larger than'],
  ['nesting in YAML', `a: ${'['.repeat(100_000)}`, 'levels deep'],
  ['nesting in JSON', `{"a": ${'['.repeat(100_000)}`, 'levels deep'],
  ['text that aliases repeat', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(100)}]`, 'characters'],
  ['empty documents', `${'---\n'.repeat(300_000)}a: 1`, 'in a row'],
  ['aliases', `a0: &a0 x\n${doublingAliases}`, 'aliases'],
])('refuses input past the limit on %s', (_, text, cause) => {
  expect(faultOf(text).message).toContain(cause);
});

test('JSON and YAML forms of the same data read alike', () => {
  const { data } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.string(), fc.integer(), fc.boolean(), fc.array(tie('value')), tie('data')),
    data: fc.dictionary(fc.stringMatching(/^K\w{0,6}$/), tie('value'), { noNullPrototype: true }),
  }));
  const property = fc.property(data, (value) => {
    expect(read(JSON.stringify({ value }))).toEqual({ value });
    expect(read(stringify({ value }, { version: '1.1' }))).toEqual({ value });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['Resources:\n  Broken: [', true],
  ['Resourcs:\n  A:\n    Type: AWS::SQS::Queue', true],
  ['{"Description": "x", "Resources": {"A": {"Type": "AWS::SQS::Queue"', true],
  ['{"Resources": {}}', true],
  ['// note\n```json\n{\n  "Resources": {}}', true],
  ['{"name": "app", "version": "1.0.0"}', false],
  ['{"Parameters": {"Stage": "dev"}}', false],
  ['services:\n  web:\n    image: nginx', false],
  ['# Notes\n\nSome prose.', false],
])('looksLikeTemplate(%j) is %s', (text, expected) => {
  expect(looksLikeTemplate(text)).toBe(expected);
});
