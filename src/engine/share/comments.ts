import { visit } from 'jsonc-parser';
import { JSON_OPTIONS } from '../map/syntax';

export interface ShareOptions {
  /** Keeps the author's comments, which are otherwise left out as private. */
  readonly comments?: boolean;
}

/** A map's text without its comments, or the lines that held nothing else. */
export function withoutComments(map: string): string {
  const kept: string[] = [];
  let done = 0;
  let isLineEmpty = true;
  const onComment = (from: number, length: number): void => {
    let to = from;
    while (to > done && ' \t'.includes(map[to - 1])) to--;
    if (to > done) isLineEmpty = '\r\n'.includes(map[to - 1]);
    kept.push(map.slice(done, to));
    done = from + length;
    if (isLineEmpty) done += /^[ \t]*(\r\n?|\n)|/.exec(map.slice(done))![0].length;
  };
  visit(map, { onComment }, JSON_OPTIONS);
  return kept.join('') + map.slice(done);
}
