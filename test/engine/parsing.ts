import { parse } from '../../engine/syntax/parse';
import { toPlain } from '../../engine/syntax/plain';

export const read = (text) => toPlain(parse(text).root);

export function faultOf(text) {
  const { fault, source } = parse(text);
  return fault && { message: fault.message, ...source.positionAt(fault.start) };
}
