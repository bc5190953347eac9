import { LimitError, limits } from '../limits';
import { NodeBudget } from './budget';
import { decode } from './decode';
import { type Document, ParseError } from './document';
import { readJson } from './json';
import { type Inclusion, SourceText } from './source-text';
import { readYaml } from './yaml/read';

export interface ParseOptions {
  inclusion?: Inclusion;
  /** Shared with the including template. */
  budget?: NodeBudget;
}

/** Reads JSON or YAML into nodes with positions. Bad input is the document's `fault`, never an exception. */
export function parse(
  input: string | Uint8Array,
  { inclusion, budget = new NodeBudget() }: ParseOptions = {},
): Document {
  const bytes = Buffer.byteLength(input);
  const isTooLarge = bytes > limits.templateBytes;
  const source = new SourceText(isTooLarge ? '' : typeof input === 'string' ? input : decode(input), inclusion);
  const format = /^\s*(\{|\[\s*\{)/.test(source.text) ? 'json' : 'yaml';
  const document: Document = { source, format, notes: [], budget };
  try {
    if (isTooLarge) throw new LimitError(`The file is larger than the limit of ${limits.templateBytes} bytes`);
    if (source.text.includes('\0')) {
      throw new ParseError('The file is binary, or UTF-16 with no byte order mark. Save it as UTF-8');
    }
    document.root = format === 'json' ? readJson(document) : readYaml(document);
  } catch (error) {
    if (error instanceof ParseError) document.fault = { message: error.message, ...error.span };
    else if (error instanceof LimitError) {
      document.fault = { message: error.message, start: error.offset, end: error.offset };
    } else throw error;
  }
  return document;
}
