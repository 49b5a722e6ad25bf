import { readDraft } from '../../../engine/edit/draft';
import { setField } from '../../../engine/edit/fields';

/** A map's text with another style, or with none. */
export function withStyle(text: string, style: string | undefined): string {
  const draft = readDraft(text);
  return (draft && setField(['style'], style)(draft).draft?.text) ?? text;
}
