import type { CST } from 'yaml';
import { ParseError } from '../document';

/** A fault at a token, or at one character. */
export function faultAt(place: CST.Token | number, message: string): ParseError {
  const start = typeof place === 'number' ? place : place.offset;
  const length = typeof place !== 'number' && 'source' in place ? place.source.length : 1;
  return new ParseError(message, { start, end: start + length });
}

export function outOfPlace(token: CST.Token): ParseError {
  const written = 'source' in token ? token.source : '';
  const subject = /^[-?:,[\]{}]$/.test(written) ? `The '${written}'` : 'This';
  return faultAt(token, `${subject} is out of place. Check the indentation, and the quotes and brackets before it`);
}

/** What pasting from a page or a chat leaves behind. The grammar stumbles over these without naming them. */
const pasteMarks: [RegExp, string][] = [
  [/^```/, 'This line is a Markdown code fence. Remove it'],
  [/^ *\/\//, "Neither JSON nor YAML has '//' comments. Remove this line"],
  [/^ *(?:[\w-]+:|-)?\u00A0/, 'This line has a no-break space where YAML needs a plain one. Retype its spaces'],
];

/** The fault's real cause, where its line shows one. */
export function withCause(fault: ParseError, text: string): ParseError {
  const start = text.lastIndexOf('\n', fault.span.start - 1) + 1;
  const line = text.slice(start).split('\n', 1)[0] ?? '';
  const message = pasteMarks.find(([mark]) => mark.test(line))?.[1];
  return message === undefined ? fault : new ParseError(message, { start, end: start + line.length });
}
