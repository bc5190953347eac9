import fc from 'fast-check';
import { isCollection, Pair, parseDocument, YAMLMap } from 'yaml';
import { parse } from '../../engine/syntax/parse';
import { toPlain } from '../../engine/syntax/plain';
import { faultOf, read } from './parsing';

test.each([
  ['a:\n  b: 1\n c: 2', 3, 'same column'],
  ['a:\n  - 1\n - 2', 3, "among a map's keys"],
  ['- 1\nb: 2', 2, 'out of place'],
  ['a: 1\nb\n', 2, 'A colon and a space'],
  ['a:\n  b\n  c: 2', 2, 'cannot span lines'],
  ['a: b: c', 1, "quote any value that holds ': '"],
  ['a: 1\nb: [1, 2\n', 2, "closing ']'"],
  ['a: {b: 1]', 1, "closing '}'"],
  ['a: [\n  "x"\n  "y"]', 3, 'comma'],
  ['a: [1, , 2]', 1, "',' is out of place"],
  ['a: [\n  - 1\n]', 2, "no '-'"],
  ['a: !If[b, c]', 1, 'A space is missing'],
  ['a: &a 1\nb: !Ref *a', 2, 'An alias can have neither'],
  ['a: "x" y', 1, 'out of place'],
  ['a: "x\\q"', 1, 'escape'],
  ["a: 'x\nb: 1", 2, 'quote'],
  ['a: @x', 1, 'reserved'],
  ['%YAML 1.1\na: 1', 1, "'---'"],
])('names the fault in %j', (text, line, cause) => {
  expect(faultOf(text)).toMatchObject({ line, message: expect.stringContaining(cause) });
});

test.each([
  ['%YAML 1.1\n---\na: 1\n...\n', { a: 1 }],
  ['? a\n: 1\n? b', { a: 1, b: null }],
  ['a: [b: 1, c, ]\nd: {e, f: }', { a: [{ b: 1 }, 'c'], d: { e: null, f: null } }],
  ['a:\t1\t# note\n\t\nb: [\n\t2]', { a: 1, b: [2] }],
  ["a: 'it''s'\nb: ''''\nc: ''\nd: \"\\\\\"", { a: "it's", b: "'", c: '', d: '\\' }],
  ['a: !!int "5"\nb: !<tag:yaml.org,2002:str> 5\nc: ! 5', { a: 5, b: '5', c: '5' }],
])('reads %j', (text, data) => {
  expect(read(text)).toEqual(data);
});

test('takes any indentation in any number of values, however long', () => {
  const long = 'x'.repeat(5000);
  const entry = (n) => `  k${n}:\n    - !Join [\n'${long}', "a\n b",\n]\n    - 'c''\nd'\n    - |\n      [e\n`;
  const keys = [0, 1, 2];
  const items = [{ 'Fn::Join': [long, 'a b'] }, "c' d", '[e\n'];
  expect(read(`top:\n${keys.map(entry).join('')}`).top).toEqual(Object.fromEntries(keys.map((n) => [`k${n}`, items])));
});

// Every scalar is a word that stays a string, and nothing is indented less than YAML 1.2 asks for.
const sample = `---
alpha:
  beta: [red, "two", {three: 'four', five: [six]}] # remark
  gamma:
    - first: &mark word
      later: >
        folded
        text
    - - inner
      - "inner too"

  delta:
  - flush
  - key: value
omega: plain words
`;

function libraryData(node) {
  if (node instanceof YAMLMap) return Object.fromEntries([...node.pairs()].map(libraryData));
  if (node instanceof Pair) return [node.key.value || 'null', libraryData(node.value)];
  if (isCollection(node)) return Array.from(node, libraryData);
  return node?.type === 'PLAIN' ? node.value || null : (node?.value ?? null);
}

test("after any slip, the text is refused or read just as by the library's own composer", () => {
  const typed = fc.constantFrom(
    '',
    ' ',
    '  ',
    '\t',
    '\n',
    ':',
    ': ',
    '- ',

    ',',
    '[',
    ']',
    '{',
    '}',
    '|',
    ' #',
    '&x ',
  );
  const slip = fc.tuple(fc.nat(sample.length), fc.nat(2), typed);
  const property = fc.property(slip, ([at, dropped, added]) => {
    const text = sample.slice(0, at) + added + sample.slice(at + dropped);
    const { errors, value } = parseDocument(text, { schema: 'failsafe' });
    const { root, fault } = parse(text);
    // Where CloudFormation is more lenient, and where it is stricter.
    const isLenient = /Comments must be separated|sufficiently indented|Missing closing|keys must be unique/;
    fc.pre(!errors.some(({ message }) => isLenient.test(message)) && !fault?.message.includes('must be a string'));
    expect(root && toPlain(root)).toEqual(errors.length > 0 ? undefined : libraryData(value));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a long text, which is read while it is parsed, keeps its order, anchors, merges and repeats', () => {
  const entry = (n) => `  k${n}:\n    <<: *base\n    own: &own${n} [${n}]\n    last: *own${Math.max(0, n - 1)}\n`;
  const keys = Array.from({ length: 2000 }, (_, n) => n);
  const text = `base: &base {own: 0, shared: 1}\nall: &all\n${keys.map(entry).join('')}  k0: again\nend: *all`;
  const expected = keys.map((n) => [`k${n}`, n === 0 ? 'again' : { own: [n], last: [n - 1], shared: 1 }]);

  const { root, notes } = parse(text);
  expect(Object.entries(toPlain(root.get('all')))).toEqual(expected);
  expect(toPlain(root.get('end'))).toEqual(Object.fromEntries(expected));
  expect(notes.filter(({ kind }) => kind === 'duplicate-key')).toHaveLength(1);
  expect(parse(text.replace('  k1500:', '   k1500:')).fault).toMatchObject({ start: text.indexOf('  k1500:') + 3 });
  expect(parse(text.replace('all: &all', 'all &all')).fault).toMatchObject({ start: text.indexOf('all:') });
});
