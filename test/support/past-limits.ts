const queue = 'Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n';
const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

const doubling = (level: number): string => `  a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`;
const backtracking = (index: number): string =>
  `  P${index}: { Type: String, AllowedPattern: '(a+)+b', Default: ${'a'.repeat(60)} }`;

function loops(depth: number): string {
  const names = Array.from({ length: depth }, (_, level) => `V${level}`);
  const resource = { [`Queue${names.map((name) => `\${${name}}`).join('')}`]: { Type: 'AWS::SQS::Queue' } };
  const items = [...'abcdefghij'];
  const Resources = names.reduce<object>((body, name) => ({ [`Fn::ForEach::${name}`]: [name, items, body] }), resource);
  return JSON.stringify({ Transform: 'AWS::LanguageExtensions', Resources });
}

/** Templates past a limit, each with what its finding must say. */
export const pastLimits: readonly { name: string; file: string; make: () => string; cause: RegExp }[] = [
  { name: 'A 50 MB file', file: 'size.yaml', make: () => queue + '#'.repeat(50_000_000), cause: /limit (of|is) 4/ },
  {
    name: '100,000 nested brackets',
    file: 'nesting.yaml',
    make: () => `${queue}Metadata: ${'['.repeat(100_000)}`,
    cause: /nested more than 200 levels/,
  },
  {
    name: '40 levels of doubling aliases',
    file: 'aliases.yaml',
    make: () => `${queue}Metadata:\n  a0: &a0 [x, x]\n${lines(40, doubling)}`,
    cause: /aliases, loops and modules expand to more than/,
  },
  {
    name: 'Eight nested loops of ten items',
    file: 'loops.json',
    make: () => loops(8),
    cause: /aliases, loops and modules expand to more than/,
  },
  {
    name: '200 parameters with the pattern (a+)+b',
    file: 'pattern.yaml',
    make: () => `${queue}Parameters:\n${lines(200, backtracking)}`,
    cause: /takes too long to match/,
  },
];
