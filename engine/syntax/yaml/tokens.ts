import { type CST, Parser } from 'yaml';
import { LimitError, limits } from '../../limits';
import { tooDeep } from '../budget';
import { lexemesOf } from './lexemes';

type OnProgress = (open: readonly CST.Token[]) => void;

/** The library's concrete syntax tree. Every so often, `onProgress` gets the tokens that are still open. */
export function yamlTokens(text: string, onProgress: OnProgress): CST.Token[] {
  try {
    return parseLexemes(lexemesOf(text), onProgress);
  } catch (error) {
    // The library overflows the stack on these.
    if ((error as Error).name === 'RangeError')
      throw new LimitError('The file has thousands of empty lines or documents in a row');
    throw error;
  }
}

const isTrivia = ({ type }: CST.Token): boolean => type !== 'error' && type !== 'document';
/** Going through more for each window would take quadratic time. */
const mostTrivia = 1000;

/** The parser is fed by hand, to stop at a limit before the tree outgrows it. */
function parseLexemes(windows: Iterable<readonly string[]>, onProgress: OnProgress): CST.Token[] {
  const parser = new Parser();
  let count = 0;
  for (const lexemes of windows) {
    // After an error or another document, the reader first has to see those. Only leading trivia may come before.
    if (count > 0 && parser.tokens.length < mostTrivia && parser.tokens.every(isTrivia)) onProgress(parser.stack);
    for (let index = 0; index < lexemes.length; index++) {
      if (++count > limits.tokens)
        throw new LimitError(`The file has more than ${limits.tokens} tokens`, parser.offset);
      parser.next(lexemes[index] as string);
      if (parser.stack.length > limits.nestingDepth + 2) throw tooDeep(parser.offset);
    }
  }
  return parser.end();
}
