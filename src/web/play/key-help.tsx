import type { JSX } from 'preact';
import { ACTIONS, VIEWER_KEYS } from '../input/bindings';
import { keyLabel } from '../input/key-labels';

export function KeyHelp({ isWatching }: { readonly isWatching: boolean }): JSX.Element {
  return (
    <section class="panel key-help" aria-label="Keys">
      <h2>Keys</h2>
      <dl>
        {(isWatching ? VIEWER_KEYS : Object.values(ACTIONS)).map(({ label, keys }) => (
          <>
            <dt>
              {keys.map((code) => (
                <kbd>{keyLabel(code)}</kbd>
              ))}
            </dt>
            <dd>{label}</dd>
          </>
        ))}
      </dl>
      <p>
        {!isWatching && 'Click the picture to look with the mouse. '}Drop a map or a replay here to
        open it.
      </p>
    </section>
  );
}
