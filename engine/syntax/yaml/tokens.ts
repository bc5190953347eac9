import { type CST, Parser } from 'yaml';
import { LimitError, limits } from '../../limits';
import { tooDeep } from '../budget';
import { lexemesOf } from './lexemes';

/** The library's concrete syntax tree. */
export function yamlTokens(text: string): CST.Token[] {
  try {
    return parseLexemes(lexemesOf(text));
  } catch (error) {
    // The library overflows the stack on these.
    if ((error as Error).name === 'RangeError')
      throw new LimitError('The file has thousands of empty lines or documents in a row');
    throw error;
  }
}

/** The parser is fed by hand, to stop at a limit before the tree outgrows it. */
function parseLexemes(lexemes: readonly string[]): CST.Token[] {
  const parser = new Parser();
  for (let index = 0; index < lexemes.length; index++) {
    if (index === limits.tokens) throw new LimitError(`The file has more than ${limits.tokens} tokens`, parser.offset);
    parser.next(lexemes[index] as string);
    if (parser.stack.length > limits.nestingDepth + 2) throw tooDeep(parser.offset);
  }
  return parser.end();
}
