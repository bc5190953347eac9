// The library's parser makes a tree of any text. These checks refuse the trees that are not YAML.
import type { CST } from 'yaml';
import { faultAt, outOfPlace } from './faults';
import { type Content, type Gap, isBlock } from './gap';

const misalignedKey = 'The keys of a map must start in the same column. Check the indentation';
const itemAmongKeys = "An item of a list cannot stand among a map's keys. Check the indentation";
const keyOverLines = 'A key cannot span lines. Check for a missing colon or wrong indentation';
const misplacedMap = "A map cannot start here. Check the indentation, and quote any value that holds ': '";

function spansLines(key: Content): boolean {
  if (!key || key.type === 'flow-collection') return false;
  if (!('source' in key) || key.type === 'block-scalar') return true;
  return key.source.includes('\n') || ('end' in key && key.end?.some(({ type }) => type === 'newline') === true);
}

/** A tab may separate words, but not indent a line or a collection. */
export function checkTabs(
  tokens: readonly CST.SourceToken[],
  next: Content,
  indent: number,
  startsLine: boolean,
): void {
  let isIndentation = startsLine;
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'space') isIndentation = /^(newline|seq-item-ind|explicit-key-ind)$/.test(token.type);
    else if (token.source.includes('\t')) {
      const following = tokens[index + 1]?.type;
      const indents = following
        ? isIndentation && following !== 'comment' && following !== 'newline'
        : isBlock(next) || (isIndentation && token.indent <= indent);
      if (indents) throw faultAt(token, 'YAML does not allow tabs as indentation. Use spaces');
    }
  }
}

export function checkProperties(gap: Gap, value: Content): void {
  const last = gap.lastProperty;
  if (!last || !value) return;
  if (value.type === 'alias') throw faultAt(value, 'An alias can have neither a short-form function nor an anchor');
  if (value.offset === last.offset + last.source.length && !(value.type === 'scalar' && value.source === '')) {
    throw faultAt(value.offset, 'A space is missing after the short-form function or anchor');
  }
  if (value.type === 'block-seq' && !gap.breaksAfterProperties)
    throw faultAt(last, 'The list must start on the next line');
}

export function checkDocumentStart(gap: Gap, value: Content): void {
  if (gap.indicator && isBlock(value) && !gap.newline) throw faultAt(gap.end, "Start a new line after '---'");
}

export function checkBlockKey(gap: Gap, key: Content, { indent }: CST.BlockMap): void {
  if (gap.indicator) {
    if (gap.indicator.indent !== indent) throw faultAt(gap.indicator, misalignedKey);
  } else if (key?.type === 'block-seq') throw faultAt(key, itemAmongKeys);
  else if (key && 'indent' in key && key.indent !== indent) throw faultAt(key, misalignedKey);
  else if (gap.breaksAfterProperties || spansLines(key)) throw faultAt(key ?? gap.end, keyOverLines);
}

export function checkBlockValue(beforeKey: Gap, gap: Gap, { key, value }: CST.CollectionItem): void {
  if (beforeKey.indicator && (gap.indicator || !value)) return;
  if (!gap.indicator) throw faultAt(key ?? gap.end, 'A colon and a space should follow the key');
  if (value?.type === 'block-map' && !gap.newline) throw faultAt(gap.end, misplacedMap);
}

export function checkBlockItem(gap: Gap, value: Content): void {
  if (gap.indicator) return;
  throw value?.type === 'block-seq'
    ? faultAt(gap.end, 'The items of a list must start in the same column. Check the indentation')
    : faultAt(gap.end, "An item of the list lacks its '-'. Check the indentation");
}

/** An item between brackets may be blank, as it is after a trailing comma. */
export function checkFlowItem(gap: Gap, index: number, isBlank: boolean): void {
  if (gap.comma && index === 0) throw outOfPlace(gap.comma);
  if (!isBlank && index > 0 && !gap.comma) throw faultAt(gap.end, 'A comma is missing before this');
}

export function checkFlowPair(beforeKey: Gap, gap: Gap, { key, value }: CST.CollectionItem, isInList: boolean): void {
  if (gap.comma) throw outOfPlace(gap.comma);
  const breaksBeforeColon = (gap.newline?.offset ?? Number.POSITIVE_INFINITY) < (gap.indicator?.offset ?? 0);
  if (isInList && !beforeKey.indicator && (spansLines(key) || breaksBeforeColon)) {
    throw faultAt(key ?? gap.end, 'A comma or a closing bracket is missing after this');
  }
  if (value && !gap.indicator) throw faultAt(gap.end, 'A comma, or a colon and a space, is missing before this');
}

/** The value, which stands between brackets. */
export function inFlow(value: Content): Content {
  if (value?.type === 'block-seq') throw faultAt(value, "Between brackets, items take commas and no '-'");
  if (value?.type === 'block-map') throw faultAt(value, 'A comma or a closing bracket is missing before this');
  return value;
}

/** The bracket that closes the collection. */
export function closerOf({ start, end: [closer] }: CST.FlowCollection): CST.SourceToken {
  const expected = start.source === '{' ? '}' : ']';
  if (closer?.source !== expected) throw faultAt(closer ?? start, `A closing '${expected}' is missing`);
  return closer;
}
