import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SettingsDialog } from './settings-dialog';

/** The settings, as a modal dialog. Its code is fetched when it is first shown. */
export function SettingsPanel({ onClose }: { readonly onClose: () => void }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ SettingsDialog: typeof SettingsDialog } | 'failed'>();
  useEffect(() => void import('./settings-dialog').then(setLoaded, () => setLoaded('failed')), []);

  if (loaded !== 'failed') return loaded ? <loaded.SettingsDialog onClose={onClose} /> : null;
  return (
    <dialog
      class="panel"
      aria-label="Settings"
      ref={(dialog) => dialog?.showModal()}
      onClose={onClose}
    >
      <p role="alert">The settings could not be loaded. Reload the page and try again.</p>
      <button onClick={onClose}>Close</button>
    </dialog>
  );
}
