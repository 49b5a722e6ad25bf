import type { JSX } from 'preact';
import { STYLE_NAMES } from '../../../engine/map/styles';
import { StylePicker } from '../../ui/style-picker';
import type { Inbox } from '../inbox';

/** Dresses a map that was dropped, pasted or picked, while the player keeps their place. */
export function StyleOffer({ inbox }: { readonly inbox: Inbox }): JSX.Element | null {
  const file = inbox.open?.file;
  if (!file?.notes) return null;
  const choose = async (style: string | undefined): Promise<void> => {
    // The code that edits a map is fetched only when it is needed.
    const { withStyle } = await import('./with-style');
    inbox.arrival.value = {
      file: { ...file, text: withStyle(file.text, style), notes: [], isEdit: true },
    };
  };
  return (
    <StylePicker names={STYLE_NAMES} value={undefined} onChange={(style) => void choose(style)} />
  );
}
