import type { JSX } from 'preact';
import { ACTIONS } from '../input/bindings';
import { keyLabel } from '../input/key-labels';

export function KeyHelp(): JSX.Element {
  return (
    <section class="panel key-help" aria-label="Keys">
      <h2>Keys</h2>
      <dl>
        {Object.values(ACTIONS).map(({ label, keys }) => (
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
      <p>Click the picture to look with the mouse. Drop a map file here to walk through it.</p>
    </section>
  );
}
