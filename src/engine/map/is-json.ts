import { visit } from 'jsonc-parser';
import { MAX_FILE_BYTES, MAX_NESTING } from './limits';
import { parseStrictJson } from './strict-json';
import { JSON_OPTIONS, ParseAbort } from './syntax';
import { withoutByteOrderMark } from './text';

/** Whether a text is JSON with comments, within the limits. It stops at the first fault. */
export function isJson(text: string): boolean {
  if (parseStrictJson(text) !== undefined) return true;
  let depth = 0;
  const stop = (): never => {
    throw new ParseAbort(0, '');
  };
  const enter = (): void => void (++depth > MAX_NESTING && stop());
  const leave = (): void => void depth--;
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onError: stop };
  try {
    if (text.length > MAX_FILE_BYTES) return false;
    const source = withoutByteOrderMark(text);
    visit(source, { ...visitor, onObjectEnd: leave, onArrayEnd: leave }, JSON_OPTIONS);
    return true;
  } catch (error) {
    if (error instanceof ParseAbort) return false;
    throw error;
  }
}
