import { printParseErrorCode, visit } from 'jsonc-parser';
import { addEntry, type Document, ParseError } from './document';
import { ListNode, MapNode, type Node, ScalarNode } from './nodes';
import { decimalScalar } from './scalars';
import type { Span } from './source-text';

const explanations: Record<string, string> = {
  InvalidSymbol: 'This is not JSON. Strings and keys need straight double quotes',
  InvalidCommentToken: 'JSON does not allow comments',
  PropertyNameExpected: 'A key in double quotes should follow. JSON allows no comma after the last entry',
  ValueExpected: 'A value should follow. JSON allows no comma after the last item',
  ColonExpected: 'A colon should follow the key',
  CommaExpected: 'A comma is missing before this',
  CloseBraceExpected: "A closing '}' is missing",
  CloseBracketExpected: "A closing ']' is missing",
  EndOfFileExpected: 'The template has ended, yet text follows. Check for a closing brace too many',
  UnexpectedEndOfString: 'The string has no closing quote on its line',
  InvalidEscapeCharacter: 'The string has an unknown escape. Write a backslash as \\\\',
  InvalidCharacter: 'The string holds a raw tab or control character. Write it as an escape, such as \\t',
};

export function readJson(document: Document): Node | undefined {
  const { source, budget } = document;
  const open: (MapNode | ListNode)[] = [];
  let root: Node | undefined;
  let key = '';
  let label: Span = { start: 0, end: 0 };

  const attach = (node: Node): void => {
    budget.spend(node.start, open.length);
    const parent = open[open.length - 1];
    if (parent?.kind === 'map') addEntry(document, parent, key, label, node);
    else if (parent) parent.add(node);
    else root = node;
  };
  const begin = (node: MapNode | ListNode): void => {
    attach(node);
    open.push(node);
  };
  const close = (offset: number): void => void open.pop()?.close(offset + 1);
  const scalar = (value: string | number | boolean | null, start: number, end: number): ScalarNode => {
    if (typeof value !== 'number') return new ScalarNode(source, start, end, value);
    const written = source.text.slice(start, end);
    if (written.includes('.')) return decimalScalar(source, start, end, value);
    return new ScalarNode(source, start, end, value, written);
  };

  visit(
    source.text,
    {
      onObjectBegin: (offset) => begin(new MapNode(source, offset, offset)),
      onArrayBegin: (offset) => begin(new ListNode(source, offset, offset)),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (name, start, length) => {
        key = name;
        label = { start, end: start + length };
      },
      onLiteralValue: (value, start, length) => attach(scalar(value, start, start + length)),
      onError: (code, start, length) => {
        const name = printParseErrorCode(code);
        throw new ParseError(explanations[name] ?? `The JSON is not well formed (${name})`, {
          start,
          end: start + length,
        });
      },
    },
    { disallowComments: true },
  );
  return root;
}
