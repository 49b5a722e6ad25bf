import { signal } from '@preact/signals';
import { bindings, padBindings } from '../settings/settings';
import type { Action } from './bindings';
import { device } from './device';

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  BracketLeft: '[',
  BracketRight: ']',
  Escape: 'Esc',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Minus: '-',
  Equal: '=',
  NumpadSubtract: 'Num -',
  NumpadAdd: 'Num +',
};

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const layout = signal<ReadonlyMap<string, string> | null>(null);
(navigator as LayoutAware).keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  () => undefined,
);

/** What is printed on a key in the player's own layout, where the browser will tell. */
export function keyLabel(code: string): string {
  return layout.value?.get(code)?.toUpperCase() ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** What the buttons on a touch screen say. */
export const TOUCH_LABELS: Readonly<Partial<Record<Action, string>>> = {
  use: 'Use',
  jump: 'Jump',
  crouch: 'Crouch',
  rewind: 'Rewind',
  map: 'Map',
  pause: 'Menu',
};

const STICK_LABELS: Readonly<Partial<Record<Action, string>>> = {
  forward: 'Left stick',
  back: 'Left stick',
  strafeLeft: 'Left stick',
  strafeRight: 'Left stick',
  turnLeft: 'Right stick',
  turnRight: 'Right stick',
  lookUp: 'Right stick',
  lookDown: 'Right stick',
};

/** The key or button for an action on the device that was used last. Empty if it has none. */
export function labelFor(action: Action): string {
  if (device.value === 'touch') return TOUCH_LABELS[action] ?? '';
  if (device.value === 'gamepad') {
    return STICK_LABELS[action] ?? padBindings.value[action][0] ?? '';
  }
  const [code] = bindings.value[action];
  return code ? keyLabel(code) : '';
}

/** As the help and the settings list them. */
export const ACTION_LABELS: Readonly<Record<Action, string>> = {
  forward: 'Walk forward',
  back: 'Walk back',
  strafeLeft: 'Step left',
  strafeRight: 'Step right',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  lookUp: 'Look up',
  lookDown: 'Look down',
  run: 'Run',
  jump: 'Jump',
  crouch: 'Crouch',
  use: 'Use',
  rewind: 'Rewind, while held',
  pause: 'Pause',
  hint: 'Show the way',
  map: 'Open or close the map',
  storeyDown: 'Map: the storey below',
  storeyUp: 'Map: the storey above',
  zoomOut: 'Map: zoom out',
  zoomIn: 'Map: zoom in',
  restart: 'Start the room again (press twice)',
  look: 'Textured or classic look',
  narrower: 'Narrower classic rectangles',
  wider: 'Wider classic rectangles',
  mute: 'Sound on or off',
  fullScreen: 'Full screen on or off',
  watch: 'Watch the recording',
  download: 'Download the recording',
  lab: 'Open this view in the lab',
  help: 'Show the keys',
};
