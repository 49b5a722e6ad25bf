import { byteOrderMarkOf } from '../../../../engine/map/text';

/**
 * Converts between offsets in a map's text and in CodeMirror's copy of it, which has no byte-order
 * mark and counts each line end as one character.
 */
export class Offsets {
  /** The offsets of the characters that the copy lacks. */
  private readonly hidden: number[] = [];
  private readonly start: number;
  readonly shownLength: number;

  constructor(text: string) {
    this.start = byteOrderMarkOf(text).length;
    for (let at = -1; (at = text.indexOf('\r\n', at + 1)) >= 0;) this.hidden.push(at);
    this.shownLength = text.length - this.start - this.hidden.length;
  }

  toShown(offset: number): number {
    return Math.max(0, offset - this.start - this.countWhile((at) => at < offset));
  }

  toText(shown: number): number {
    const offset = shown + this.start;
    return offset + this.countWhile((at, index) => at - index < offset);
  }

  private countWhile(holds: (at: number, index: number) => boolean): number {
    let [low, high] = [0, this.hidden.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(this.hidden[middle], middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
