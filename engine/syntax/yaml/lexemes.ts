import { CST, lex } from 'yaml';

/** Where a quote or an outermost bracket opens. */
interface Opening {
  index: number;
  offset: number;
}

const firstWindow = 100;

/**
 * The text's lexemes. CloudFormation takes any indentation between quotes and between brackets, and YAML 1.2 only at the
 * top level. So where the lexer cuts such a value short, it starts afresh there, as if the value began the file.
 */
export function lexemesOf(text: string): string[] {
  const parts: string[][] = [];
  for (let start = 0, window = text.length; ; ) {
    const end = text.indexOf('\n', start + window) + 1 || text.length;
    const lexemes = lex(text.slice(start, end));
    if (start > 0) lexemes.shift();
    const cut = firstCut(lexemes);
    if (cut) {
      parts.push(lexemes.slice(0, cut.index));
      // Lexing all the rest after each cut would take quadratic time.
      [start, window] = [start + cut.offset, firstWindow];
    } else if (end < text.length) window *= 2;
    else return parts.length === 0 ? lexemes : [...parts, lexemes].flat();
  }
}

/** The first value that is cut short and would gain from a fresh start. */
function firstCut(lexemes: readonly string[]): Opening | undefined {
  let bracket: Opening = { index: 0, offset: 0 };
  let depth = 0;
  for (let index = 0, offset = 0; index < lexemes.length; index++) {
    let lexeme = lexemes[index] as string;
    const first = lexeme[0];
    if (first === CST.DOCUMENT) continue;
    if (first === CST.FLOW_END) return bracket.offset > 0 ? bracket : undefined;
    if (first === CST.SCALAR) lexeme = lexemes[++index] as string;
    else if (first === '[' || first === '{') bracket = depth++ === 0 ? { index, offset } : bracket;
    else if (first === ']' || first === '}') depth = Math.max(0, depth - 1);
    else if ((first === '"' || first === "'") && !isClosed(lexeme)) {
      const opening = depth > 0 ? bracket : { index, offset };
      return opening.offset > 0 ? opening : undefined;
    }
    offset += lexeme.length;
  }
  return undefined;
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
