/** What a key can do, as the help lists it. Ctrl is never bound: Ctrl+W closes the tab. */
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
  restart: { label: 'Start the room again (press twice)', keys: ['Backspace'] },
  look: { label: 'Textured or classic look', keys: ['KeyL'] },
  narrower: { label: 'Narrower classic rectangles', keys: ['BracketLeft'] },
  wider: { label: 'Wider classic rectangles', keys: ['BracketRight'] },
  mute: { label: 'Sound on or off', keys: ['KeyM'] },
  watch: { label: 'Watch the recording', keys: ['KeyV'] },
  download: { label: 'Download the recording', keys: ['KeyP'] },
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
  ACTIONS.map,
  ACTIONS.look,
  ACTIONS.mute,
  ACTIONS.download,
  ACTIONS.help,
] as const;

export type Action = keyof typeof ACTIONS;

/** The action of a key, by its place on the keyboard (`event.code`) and not its letter. */
export function actionOf(code: string): Action | undefined {
  return (Object.keys(ACTIONS) as Action[]).find((action) =>
    (ACTIONS[action].keys as readonly string[]).includes(code),
  );
}
