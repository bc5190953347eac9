import { type CST, Parser } from 'yaml';
import { LimitError, limits } from '../../limits';
import { tooDeep } from '../budget';
import { lexemesOf } from './lexemes';

/** The library's concrete syntax tree. The parser is fed by hand, to stop at a limit before the tree outgrows it. */
export function yamlTokens(text: string): CST.Token[] {
  const parser = new Parser();
  const lexemes = lexemesOf(text);
  for (let index = 0; index < lexemes.length; index++) {
    if (index === limits.tokens) throw new LimitError(`The file has more than ${limits.tokens} tokens`, parser.offset);
    parser.next(lexemes[index] as string);
    if (parser.stack.length > limits.nestingDepth + 2) throw tooDeep(parser.offset);
  }
  return parser.end();
}
