import { CST, lex } from 'yaml';

/** The lexer's own marks, which are not part of the text. */
const marks: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/**
 * CloudFormation returns each non-ASCII character as `?`, which can break a template's syntax: a byte order mark becomes
 * part of the first key, and a value that starts with a lone `?` reads as YAML's sign for a key. This drops the first and
 * doubles the second. Every line stays where it is.
 */
export function mendQuestionMarks(returned: string): string {
  const source = returned.replace(/^\?+(?! )/, '');
  if (!/[\s[,]\?([\s,\]}]|$)/.test(source)) return source;

  let mended = '';
  let startsLine = true;
  for (const token of lex(source)) {
    if (marks.includes(token)) continue;
    // At the start of a line it is the real sign, which tools write before long keys.
    mended += token === '?' && !startsLine ? '??' : token;
    startsLine = token.endsWith('\n') || (startsLine && token.trim() === '');
  }
  return mended;
}
