import { type CST, Parser } from 'yaml';
import { LimitError, limits } from '../../limits';
import { tooDeep } from '../budget';
import { lexemesOf } from './lexemes';

type OnProgress = (open: readonly CST.Token[]) => void;

const lexemesPerReport = 4096;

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

const isMoreThanTrivia = ({ type }: CST.Token): boolean => type === 'error' || type === 'document';

/** The parser is fed by hand, to stop at a limit before the tree outgrows it. */
function parseLexemes(lexemes: readonly string[], onProgress: OnProgress): CST.Token[] {
  const parser = new Parser();
  for (let index = 0; index < lexemes.length; index++) {
    if (index === limits.tokens) throw new LimitError(`The file has more than ${limits.tokens} tokens`, parser.offset);
    parser.next(lexemes[index] as string);
    if (parser.stack.length > limits.nestingDepth + 2) throw tooDeep(parser.offset);
    // After an error, or another document, the reader first has to see those.
    if ((index + 1) % lexemesPerReport === 0 && !parser.tokens.some(isMoreThanTrivia)) onProgress(parser.stack);
  }
  return parser.end();
}
