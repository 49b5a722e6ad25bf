/** What a key can do, and the keys that do it until the player picks others. */
export const DEFAULT_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  strafeLeft: ['KeyA'],
  strafeRight: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  lookUp: ['PageUp', 'KeyT'],
  lookDown: ['PageDown', 'KeyG'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
  crouch: ['KeyC'],
  use: ['KeyE', 'Enter'],
  rewind: ['KeyR'],
  pause: ['Escape'],
  hint: ['KeyH'],
  map: ['KeyO'],
  storeyDown: ['Comma'],
  storeyUp: ['Period'],
  zoomOut: ['Minus', 'NumpadSubtract'],
  zoomIn: ['Equal', 'NumpadAdd'],
  restart: ['Backspace'],
  look: ['KeyL'],
  narrower: ['BracketLeft'],
  wider: ['BracketRight'],
  mute: ['KeyM'],
  fullScreen: ['KeyF'],
  watch: ['KeyV'],
  download: ['KeyP'],
  lab: ['KeyB'],
  help: ['Slash', 'F1'],
} as const;

export type Action = keyof typeof DEFAULT_KEYS;

export const ACTION_NAMES = Object.keys(DEFAULT_KEYS) as readonly Action[];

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
  usual = (action: Action): readonly string[] => DEFAULT_KEYS[action],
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
