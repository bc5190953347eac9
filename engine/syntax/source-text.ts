import type { Location, Position } from '../rule/finding';
import type { Node } from './nodes';

export interface Span {
  start: number;
  end: number;
}

/** Where a text other than the linted file came in. */
export interface Inclusion {
  file: string;
  /** The node that brought it in, such as a module's use. */
  usedAt: Node;
}

export class SourceText {
  readonly text: string;
  private lineStarts?: number[];

  constructor(
    text: string,
    readonly inclusion?: Inclusion,
  ) {
    // A lone carriage return ends a line too.
    this.text = (text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text).replace(/^\uFEFF/, '');
  }

  locate({ start, end }: Span): Location {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  positionAt(offset: number): Position {
    this.lineStarts ??= this.findLineStarts();
    const starts = this.lineStarts;
    let low = 0;
    for (let high = starts.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  }

  private findLineStarts(): number[] {
    const starts = [0];
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) starts.push(at + 1);
    return starts;
  }
}
