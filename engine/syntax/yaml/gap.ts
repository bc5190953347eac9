import type { CST } from 'yaml';
import { faultAt, outOfPlace } from './faults';

type Token = CST.SourceToken;
export type Indicator = 'doc-start' | 'seq-item-ind' | 'explicit-key-ind' | 'map-value-ind';

/** A key or a value, either of which may be left out. */
export type Content = CST.Token | null | undefined;

export const isBlock = (token: Content): boolean => token?.type === 'block-map' || token?.type === 'block-seq';

/** What stands before a key or a value: spaces, comments, a comma, an indicator such as `-` or `:`, a tag, an anchor. */
export class Gap {
  comma: Token | undefined = undefined;
  indicator: Token | undefined = undefined;
  tag: Token | undefined = undefined;
  anchor: Token | undefined = undefined;
  /** The last line break. */
  newline: Token | undefined = undefined;
  /** Where a value that is left out stands. */
  vacancy: number;
  end: number;

  constructor(tokens: readonly Token[], expected: Indicator, offset: number) {
    this.vacancy = offset;
    this.end = offset;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index] as Token;
      this.end = token.offset + token.source.length;
      if (token.type === 'newline') this.newline = token;
      else if (token.type === 'space') this.vacancy = token.offset === this.vacancy ? this.end : this.vacancy;
      else if (token.type !== 'comment') this.take(token, expected);
    }
  }

  /** Nothing but spaces, comments and a comma. */
  get isBlank(): boolean {
    return !this.indicator && !this.tag && !this.anchor;
  }

  /** The later of the tag and the anchor, which YAML calls a value's properties. */
  get lastProperty(): Token | undefined {
    const { tag, anchor } = this;
    return tag && anchor && anchor.offset > tag.offset ? anchor : (tag ?? anchor);
  }

  /** Whether a line ends between the tag or anchor and its value. */
  get breaksAfterProperties(): boolean {
    return this.newline !== undefined && this.newline.offset > (this.lastProperty?.offset ?? Number.POSITIVE_INFINITY);
  }

  private take(token: Token, expected: Indicator): void {
    if (token.type === 'tag') {
      if (this.tag) throw faultAt(token, twoTags);
      this.tag = token;
    } else if (token.type === 'anchor') {
      if (this.anchor || token.source === '&') throw faultAt(token, 'A value can have one anchor, which needs a name');
      this.anchor = token;
    } else if (token.type === expected && !this.indicator && !this.lastProperty) this.indicator = token;
    else if (token.type === 'comma' && !this.comma) this.comma = token;
    else throw outOfPlace(token);
    this.vacancy = this.end;
  }
}

const twoTags =
  'A value can have only one short-form function. Write the outer one in its long form, as in Fn::Base64:';

/** Where the spaces and comments after a value end. Nothing else may follow it. */
export function endOfTrail(trail: readonly Token[] | undefined, offset: number): number {
  let end = offset;
  for (let index = 0; trail && index < trail.length; index++) {
    const token = trail[index] as Token;
    if (token.type !== 'newline' && token.type !== 'space' && token.type !== 'comment') throw outOfPlace(token);
    end += token.source.length;
  }
  return end;
}
