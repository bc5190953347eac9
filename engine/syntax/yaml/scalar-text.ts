import { CST } from 'yaml';
import { faultAt } from './faults';
import { isClosed } from './lexemes';

const needsResolving = /^[\t,%|>@`]|[\n\\]|.''/;

/** A scalar's text, with its quotes, escapes and line folding resolved. */
export function textOf(token: CST.FlowScalar | CST.BlockScalar): string {
  const { type, source } = token;
  // Nearly all are one line that stands for itself.
  if (type !== 'block-scalar' && !needsResolving.test(source)) {
    if (type === 'scalar') return source;
    if (isClosed(source)) return source.slice(1, -1);
  }
  const { value } = CST.resolveAsScalar(token, false, (offset, _code, message) => {
    throw faultAt(offset, message);
  });
  return value;
}

/** Where the scalar itself ends. */
export function endOf(token: CST.FlowScalar | CST.BlockScalar): number {
  const header = token.type === 'block-scalar' ? token.props.map(CST.stringify).join('') : '';
  return token.offset + header.length + token.source.length;
}
