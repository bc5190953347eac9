import { LimitError, limits } from '../limits';
import type { Node } from './nodes';

/** Counts the nodes of one template, so that aliases, loops and modules cannot multiply it without bound. */
export class NodeBudget {
  private written = 0;
  private added = 0;
  private addedCharacters = 0;

  /** About how many characters aliases, loops and modules have added. */
  get addedSize(): number {
    return this.added + this.addedCharacters;
  }

  spend(offset: number, depth: number): void {
    if (depth > limits.nestingDepth) throw tooDeep(offset);
    if (++this.written > limits.nodes) {
      throw new LimitError(`The template has more than ${limits.nodes} values`, offset);
    }
  }

  spendOnCopy(original: Node, depth: number): void {
    const { text, key } = original;
    const offset = offsetOf(original);
    if (depth > limits.nestingDepth) throw tooDeep(offset);
    if (++this.added > limits.addedNodes) throw expandsPast(`${limits.addedNodes} values`, offset);
    this.spendOnText((text?.length ?? 0) + (typeof key === 'string' ? key.length : 0), offset);
  }

  spendOnText(characters: number, offset: number): void {
    this.addedCharacters += characters;
    if (this.addedCharacters > limits.addedCharacters) {
      throw expandsPast(`${limits.addedCharacters} characters`, offset);
    }
  }
}

const offsetOf = ({ source, start }: Node): number => (source.inclusion ? offsetOf(source.inclusion.usedAt) : start);

const expandsPast = (limit: string, offset: number): LimitError =>
  new LimitError(`The template's aliases, loops and modules expand to more than ${limit}`, offset);

export const tooDeep = (offset: number): LimitError =>
  new LimitError(`The template is nested more than ${limits.nestingDepth} levels deep`, offset);
