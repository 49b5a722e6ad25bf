/** BASIC and assemblers begin each row of numbers with a word, perhaps after a number or a label. */
const DATA = /^[ \t]*(\d+[ \t]+|\w+:?[ \t]+)?(DATA|\.?db|\.byte|defb|dc\.b)[ \t]+(?=[-\d"])/i;

/** A program with all that would hide its rows blanked out, so that every place stays as it was. */
export function withoutBasic(source: string): string {
  const blank = (text: string): string => ' '.repeat(text.length);
  const hasData = new RegExp(`${DATA.source}(".*|[-\\d]+[ \\t]*,)`, 'im').test(source);
  if (hasData) {
    return source.replace(/[^\r\n]+/g, (line) =>
      DATA.test(line) ? line.replace(DATA, blank).replace(/[;'].*/, blank) : blank(line),
    );
  }
  // An underscore carries a statement on to the next line.
  return /^[ \t]*DIM\s/im.test(source)
    ? source.replace(/ _(?=[ \t]*$)|#(?= ?\{)/gm, blank)
    : source;
}
