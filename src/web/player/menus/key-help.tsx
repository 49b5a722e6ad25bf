import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { ACTION_NAMES, type Action } from '../../platform/input/bindings';
import { ACTION_LABELS, keyLabel, labelFor } from '../../platform/input/key-labels';
import { device } from '../../platform/input/device';
import { bindings } from '../../platform/settings/settings';

/** Whether each of these works on this page. The help lists only what does. */
export const Offered = createContext<Partial<Record<Action | 'drop', boolean>>>({});

/** What the help lists while a replay is watched. */
const VIEWER_KEYS = [
  { label: 'Play or pause', keys: ['Space'] },
  {
    label: 'One tick back or forward; with Shift, five seconds',
    keys: ['ArrowLeft', 'ArrowRight'],
  },
  { label: 'Slower or faster', keys: ['ArrowDown', 'ArrowUp'] },
  { label: 'The start or the end', keys: ['Home', 'End'] },
  { label: 'Take over and play on', keys: ['Enter'] },
  { label: 'Close the replay', keys: ['Escape'] },
] as const;
const VIEWER_ACTIONS: readonly Action[] = [
  'map',
  'zoomOut',
  'zoomIn',
  'look',
  'mute',
  'fullScreen',
  'download',
  'lab',
  'help',
];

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
    .map((action) => ({ label: ACTION_LABELS[action], keys: keysOf(action) }));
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
