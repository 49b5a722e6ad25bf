const WORDS =
  'This gamepad cannot be used, because the browser does not know its layout. Try another of its modes, such as XInput, or another browser.';
const READING_MS = 12_000;

const told = new Set<string>();

/** Says, over whichever screen is open and once for each pad, why its buttons do nothing. */
export function tellOfUnknownPad({ id }: Gamepad): void {
  if (told.has(id)) return;
  told.add(id);
  const notice = document.createElement('p');
  Object.assign(notice, { className: 'panel unknown-pad', role: 'alert', popover: 'manual' });
  notice.textContent = WORDS;
  document.body.append(notice);
  // This lifts it above an open dialog.
  notice.showPopover?.();
  setTimeout(() => notice.remove(), READING_MS);
}
