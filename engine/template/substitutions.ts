import { argumentOf, type CallNode, entriesOf, type Node } from '../syntax/nodes';

const placeholder = /\$\{([^${}]*)\}/g;

export interface Substitution {
  /** The string with the placeholders. */
  textNode: Node | undefined;
  /** The names that the call defines itself. */
  variables: ReadonlyMap<string, Node>;
  /** Plain text at even indexes, and a placeholder's name between each two. */
  pieces: string[];
}

/** The values hold no node: V8 would keep each template's whole tree until a full collection. */
const piecesByCall = new WeakMap<CallNode, string[]>();

export function readSub(call: CallNode): Substitution {
  const argument = argumentOf(call);
  const textNode = argument.kind === 'list' ? argument.get(0) : argument;
  const variables = entriesOf(argument.kind === 'list' ? argument.get(1) : undefined);
  let pieces = piecesByCall.get(call);
  if (!pieces) {
    pieces = splitPlaceholders(textNode?.text ?? '');
    piecesByCall.set(call, pieces);
  }
  return { textNode, variables, pieces };
}

export function splitPlaceholders(text: string): string[] {
  const pieces: string[] = [];
  let plain = '';
  text.split(placeholder).forEach((piece, index) => {
    if (index % 2 === 0) plain += piece;
    else if (piece.trimStart().startsWith('!')) plain += `\${${piece.replace('!', '')}}`;
    else {
      pieces.push(plain, piece.trim());
      plain = '';
    }
  });
  return [...pieces, plain];
}

export const placeholdersOf = ({ pieces }: Substitution): string[] => pieces.filter((_, index) => index % 2 === 1);

/** Whether a string is the text of an `Fn::Sub`. */
export const isSubText = ({ key, parent }: Node): boolean =>
  key === 'Fn::Sub' || (key === 0 && parent?.key === 'Fn::Sub');
