/** What a key can do, as the help lists it, and the keys that do it until the player picks others. */
export const ACTIONS = {
  forward: { label: 'Walk forward', keys: ['KeyW', 'ArrowUp'] },
  back: { label: 'Walk back', keys: ['KeyS', 'ArrowDown'] },
  strafeLeft: { label: 'Step left', keys: ['KeyA'] },
  strafeRight: { label: 'Step right', keys: ['KeyD'] },
  turnLeft: { label: 'Turn left', keys: ['ArrowLeft'] },
  turnRight: { label: 'Turn right', keys: ['ArrowRight'] },
  lookUp: { label: 'Look up', keys: ['PageUp', 'KeyT'] },
  lookDown: { label: 'Look down', keys: ['PageDown', 'KeyG'] },
  run: { label: 'Run', keys: ['ShiftLeft', 'ShiftRight'] },
  jump: { label: 'Jump', keys: ['Space'] },
  crouch: { label: 'Crouch', keys: ['KeyC'] },
  use: { label: 'Use', keys: ['KeyE', 'Enter'] },
  rewind: { label: 'Rewind, while held', keys: ['KeyR'] },
  pause: { label: 'Pause', keys: ['Escape'] },
  hint: { label: 'Show the way', keys: ['KeyH'] },
  map: { label: 'Open or close the map', keys: ['KeyO'] },
  storeyDown: { label: 'Map: the storey below', keys: ['Comma'] },
  storeyUp: { label: 'Map: the storey above', keys: ['Period'] },
  zoomOut: { label: 'Map: zoom out', keys: ['Minus', 'NumpadSubtract'] },
  zoomIn: { label: 'Map: zoom in', keys: ['Equal', 'NumpadAdd'] },
  restart: { label: 'Start the room again (press twice)', keys: ['Backspace'] },
  look: { label: 'Textured or classic look', keys: ['KeyL'] },
  narrower: { label: 'Narrower classic rectangles', keys: ['BracketLeft'] },
  wider: { label: 'Wider classic rectangles', keys: ['BracketRight'] },
  mute: { label: 'Sound on or off', keys: ['KeyM'] },
  fullScreen: { label: 'Full screen on or off', keys: ['KeyF'] },
  watch: { label: 'Watch the recording', keys: ['KeyV'] },
  download: { label: 'Download the recording', keys: ['KeyP'] },
  lab: { label: 'Open this view in the lab', keys: ['KeyB'] },
  help: { label: 'Show the keys', keys: ['Slash', 'F1'] },
} as const satisfies Record<string, { label: string; keys: readonly string[] }>;

/** What the help lists while a replay is watched. */
export const VIEWER_KEYS = [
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
export const VIEWER_ACTIONS: readonly Action[] = [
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

export type Action = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as readonly Action[];

/** Keys go by their place on the keyboard (`event.code`), and a gamepad's buttons by `PadButton`. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const KEYS_PER_ACTION = 2;

/** Ctrl+W closes the tab, Tab and Esc work the menus, and the rest belong to the browser. */
const RESERVED = /^(Control|Meta|OS|Alt)(Left|Right)$|^(Tab|Escape|F5|F11|F12|Unidentified)$/;

export function isBindable(code: string): boolean {
  return /^\w{1,24}$/.test(code) && !RESERVED.test(code);
}

/** The browser itself gives the pointer back on Esc, so the pause stays there. */
export function isRebindable(action: Action): boolean {
  return action !== 'pause';
}

/** The defaults, with the player's choices on top. No key does two things. */
export function bindingsWith(
  chosen: Partial<Bindings>,
  usual = (action: Action): readonly string[] => ACTIONS[action].keys,
): Bindings {
  const owners = new Map<string, Action>();
  for (const action of ACTION_NAMES) {
    if (!chosen[action]) for (const code of usual(action)) owners.set(code, action);
  }
  for (const action of ACTION_NAMES) {
    for (const code of chosen[action] ?? []) owners.set(code, action);
  }
  const keysOf = (action: Action): readonly string[] =>
    [...new Set(chosen[action] ?? usual(action))].filter((code) => owners.get(code) === action);
  return Object.fromEntries(ACTION_NAMES.map((action) => [action, keysOf(action)])) as Bindings;
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ACTION_NAMES.find((action) => bindings[action].includes(code));
}

/**
 * The changes that put a key in one of an action's slots. The action that had the key loses it,
 * and if that was its only one, takes the key that was replaced.
 */
export function rebind(
  bindings: Bindings,
  action: Action,
  slot: number,
  code: string,
): Partial<Bindings> {
  const keys = [...bindings[action]];
  const replaced = keys.slice(slot, slot + 1);
  const loser = actionOf(bindings, code);
  if (loser === action) return {};
  keys.splice(slot, 1, code);
  if (!loser) return { [action]: keys };
  const left = bindings[loser].filter((other) => other !== code);
  return { [action]: keys, [loser]: left.length > 0 ? left : replaced };
}

/** The buttons of a gamepad with the standard mapping, by their index. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'L3',
  'R3',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** What a gamepad's buttons can do, and those that do it until the player picks others. */
const PAD_DEFAULTS: Readonly<Partial<Record<Action, readonly PadButton[]>>> = {
  use: ['A'],
  jump: ['X', 'RB'],
  crouch: ['B', 'LT'],
  run: ['RT', 'L3'],
  rewind: ['LB'],
  hint: ['Y'],
  map: ['Back'],
  storeyDown: ['Down'],
  storeyUp: ['Up'],
  turnLeft: ['Left'],
  turnRight: ['Right'],
  help: ['R3'],
  pause: ['Start'],
};

export const PAD_ACTIONS = Object.keys(PAD_DEFAULTS) as readonly Action[];

/** Start always pauses, so that the settings can always be reached. */
export function isPadBindable(name: string): boolean {
  return name !== 'Start' && PAD_BUTTONS.some((button) => button === name);
}

export function padBindingsWith(chosen: Partial<Bindings>): Bindings {
  return bindingsWith(chosen, (action) => PAD_DEFAULTS[action] ?? []);
}
