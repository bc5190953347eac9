import { CST, lex } from 'yaml';

/** A lexeme from which the lexer can start afresh, as if the file began there. */
interface Restart {
  index: number;
  offset: number;
  /** It opens a quote or a bracket that the lexer cut short. */
  isCut: boolean;
}

const usualWindow = 16_384;
/** What follows a cut is lexed again, and another cut may be near. */
const windowAfterCut = 100;

/**
 * The text's lexemes, a window at a time so that they die young. CloudFormation takes any indentation between quotes and
 * between brackets, and YAML 1.2 only at the top level. So a window also ends where the lexer cuts such a value short.
 */
export function* lexemesOf(text: string): Generator<string[]> {
  for (let start = 0, window = usualWindow; ; ) {
    const end = text.indexOf('\n', start + window) + 1 || text.length;
    const lexemes = lex(text.slice(start, end));
    // The mark of a new document.
    if (start > 0) lexemes.shift();
    const isLast = end === text.length;
    const restart = restartIn(lexemes, isLast ? Number.POSITIVE_INFINITY : (end - start) / 2);
    if (isLast && !restart) return yield lexemes;
    if (restart) {
      yield lexemes.slice(0, restart.index);
      start += restart.offset;
      window = restart.isCut ? windowAfterCut : Math.min(2 * window, usualWindow);
    } else window *= 2;
  }
}

/** The first value that is cut short, or else the last line past `from` that starts with a key. */
function restartIn(lexemes: readonly string[], from: number): Restart | undefined {
  let opening: Restart = { index: 0, offset: 0, isCut: true };
  let depth = 0;
  const line = { index: 0, offset: 0 };
  const keyLine: Restart = { index: 0, offset: 0, isCut: false };
  for (let index = 0, offset = 0; index < lexemes.length; index++) {
    let lexeme = lexemes[index] as string;
    const first = lexeme[0];
    const isQuote = first === '"' || first === "'";
    if (first === CST.DOCUMENT) continue;
    if (depth === 0 && (first === '[' || first === '{' || isQuote)) opening = { index, offset, isCut: true };
    if (first === CST.FLOW_END || (isQuote && !isClosed(lexeme))) return opening.offset > 0 ? opening : undefined;

    if (first === '[' || first === '{') depth++;
    else if (first === ']' || first === '}') depth = Math.max(0, depth - 1);
    else if (first === '\n' || lexeme === '\r\n') {
      line.index = index + 1;
      line.offset = offset + lexeme.length;
    } else if (first === CST.SCALAR) {
      const startsLine = index === line.index || (index === line.index + 1 && lexemes[line.index]?.[0] === ' ');
      lexeme = lexemes[++index] as string;
      if (offset > from && startsLine && depth === 0 && lexemes[index + 1] === ':' && /^\w+$/.test(lexeme)) {
        keyLine.index = line.index;
        keyLine.offset = line.offset;
      }
    }
    offset += lexeme.length;
  }
  return keyLine.offset > 0 ? keyLine : undefined;
}

/** Whether a quoted scalar ends in its own quote, and not in an escaped one. */
export function isClosed(quoted: string): boolean {
  const quote = quoted[0];
  const escapeMark = quote === '"' ? '\\' : "'";
  const last = quoted.length - 1;
  let escapes = 0;
  while (escapes < last - 1 && quoted[last - 1 - escapes] === escapeMark) escapes++;
  return last > 0 && quoted[last] === quote && escapes % 2 === 0;
}
