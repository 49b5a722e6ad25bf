import type { JSX } from 'preact';
import { ACTION_NAMES, ACTIONS, VIEWER_ACTIONS, VIEWER_KEYS } from '../input/bindings';
import { device } from '../input/device';
import { keyLabel, labelFor } from '../input/key-labels';
import { bindings } from '../settings/settings';

interface Props {
  readonly isWatching: boolean;
}

export function KeyHelp(props: Props): JSX.Element {
  return (
    <section class="panel key-help" aria-label="Keys" tabIndex={0}>
      <h2>Keys</h2>
      <KeyList {...props} />
    </section>
  );
}

export function KeyList({ isWatching }: Props): JSX.Element {
  const rows = [
    ...(isWatching ? VIEWER_KEYS : []).map(({ label, keys }) => ({
      label,
      keys: keys.map(keyLabel),
    })),
    ...(isWatching ? VIEWER_ACTIONS : ACTION_NAMES).map((action) => ({
      label: ACTIONS[action].label,
      keys: device.value === 'gamepad' ? [labelFor(action)] : bindings.value[action].map(keyLabel),
    })),
  ].filter(({ keys }) => keys[0]);
  return (
    <>
      <dl>
        {rows.map(({ label, keys }) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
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
    </>
  );
}
