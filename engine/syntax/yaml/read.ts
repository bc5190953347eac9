import type { CST } from 'yaml';
import { type Document, ParseError } from '../document';
import type { Node } from '../nodes';
import { faultAt, outOfPlace, withCause } from './faults';
import { endOfTrail } from './gap';
import { yamlTokens } from './tokens';
import { TreeReader } from './tree-reader';

export function readYaml(document: Document): Node {
  const { text } = document.source;
  try {
    const reader = new TreeReader(document);
    return readOnlyDocument(
      yamlTokens(text, (open) => reader.readFinished(open)),
      reader,
    );
  } catch (error) {
    throw error instanceof ParseError ? withCause(error, text) : error;
  }
}

/** Empty documents may stand around the template. */
function readOnlyDocument(tokens: readonly CST.Token[], reader: TreeReader): Node {
  let root: Node | undefined;
  let directive: CST.Directive | undefined;
  for (const token of tokens) {
    if (token.type === 'error') throw outOfPlace(token);
    if (token.type === 'doc-end') endOfTrail(token.end, token.offset);
    if (token.type === 'directive') directive = token;
    if (token.type !== 'document') continue;

    if (directive && token.start[0]?.type !== 'doc-start') throw faultAt(directive, "A line of '---' must follow this");
    directive = undefined;
    const node = reader.readDocument(token);
    if (!token.value) continue;
    if (root) throw faultAt(token, 'The file holds several YAML documents, and a template is one');
    root = node;
  }
  if (!root) throw new ParseError('The file is empty');
  return root;
}
