import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import {
  ACTION_NAMES,
  ACTIONS,
  VIEWER_ACTIONS,
  VIEWER_KEYS,
  type Action,
} from '../../platform/input/bindings';
import { device } from '../../platform/input/device';
import { keyLabel, labelFor } from '../../platform/input/key-labels';
import { bindings } from '../../platform/settings/settings';

/** Whether each of these works on this page. The help lists only what does. */
export const Offered = createContext<Partial<Record<Action | 'drop', boolean>>>({});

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
  const offered = useContext(Offered);
  const actions = isWatching ? VIEWER_ACTIONS : ACTION_NAMES;
  const keysOf = (action: Action): string[] =>
    device.value === 'gamepad' ? [labelFor(action)] : bindings.value[action].map(keyLabel);
  const viewerRows = VIEWER_KEYS.map(({ label, keys }) => ({ label, keys: keys.map(keyLabel) }));
  const actionRows = actions
    .filter((action) => offered[action] !== false)
    .map((action) => ({ label: ACTIONS[action].label, keys: keysOf(action) }));
  const rows = [...(isWatching ? viewerRows : []), ...actionRows].filter(({ keys }) => keys[0]);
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
        {!isWatching && 'Click the picture, or drag it, to look with the mouse. '}
        {offered.drop && 'Drop a map or a replay here to open it.'}
      </p>
    </>
  );
}
