import { flipClip, turnClip, type CellRef } from '../../../engine/edit';
import type { DrawingBoard } from './drawing-board';
import { NO_ROOM, openingAt } from './preview/opening';
import { regionOfCell, selectedRegions } from './selection';
import {
  clipboard,
  copySelection,
  deleteSelection,
  paste,
  raiseSelection,
  transformSelection,
} from './selection-edits';
import type { EditorSession, Pane } from './session';
import { HEIGHT_STEP } from './tools/cell-tools';
import { isInGrid } from './tools/tool';

interface Command {
  readonly label: string;
  /** "Mod" is Ctrl, or Command on a Mac. The first is the one that is shown. */
  readonly keys: readonly string[];
  /** Its keys also work while the first-person view has the focus. */
  readonly whileWalking?: boolean;
  /** Its keys arrive as the browser's own cut, copy and paste events. */
  readonly isNative?: boolean;
  isEnabled?(session: EditorSession): boolean;
  run(board: DrawingBoard): void;
}

const ZOOM_STEP = 1.4;

const selects =
  (...types: string[]) =>
  ({ selection }: EditorSession): boolean =>
    types.includes(selection.value?.type ?? '');

function height(label: string, key: string, by: Parameters<typeof raiseSelection>[1]): Command {
  return {
    label,
    keys: [key],
    isEnabled: selects('region', 'thing', 'start'),
    run: ({ session }) => raiseSelection(session, by),
  };
}

function transform(
  label: string,
  key: string,
  change: Parameters<typeof transformSelection>[1],
): Command {
  return {
    label,
    keys: [key],
    isEnabled: (session) =>
      session.selection.value
        ? selects('region', 'thing', 'figure', 'start')(session)
        : !!clipboard.value,
    run: ({ session }) => transformSelection(session, change),
  };
}

/** The cell under the cursor, or else the selection's. */
function cellMeant(session: EditorSession): CellRef | undefined {
  const [draft, cursor] = [session.document.draft.peek(), session.cursor.peek()];
  return draft && cursor && isInGrid(draft, cursor) ? cursor : selectedRegions(session).at(0);
}

function playFromCursor({ session }: DrawingBoard): void {
  const [world, eye] = [session.document.world.peek(), session.eye.peek()];
  const cell = cellMeant(session) ?? (eye && regionOfCell(eye));
  const start = world && cell && openingAt(world, cell, eye?.heading ?? 0);
  if (start) session.play({ start });
  else session.say(NO_ROOM);
}

function selectAll({ session }: DrawingBoard): void {
  const { width = 1, height = 1 } = session.document.draft.peek() ?? {};
  session.tool.value = 'select';
  session.selection.value = {
    type: 'region',
    region: { x: 0, y: 0, storey: session.storey.peek(), width, height },
  };
}

const commands = {
  undo: {
    label: 'Undo',
    keys: ['Mod+Z'],
    whileWalking: true,
    isEnabled: ({ document }) => document.canUndo.value,
    run: ({ session }) => session.document.undo(),
  },
  redo: {
    label: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    whileWalking: true,
    isEnabled: ({ document }) => document.canRedo.value,
    run: ({ session }) => session.document.redo(),
  },
  selectAll: { label: 'Select the whole storey', keys: ['Mod+A'], run: selectAll },
  cut: {
    label: 'Cut',
    keys: ['Mod+X'],
    isNative: true,
    isEnabled: selects('region', 'thing', 'figure'),
    run: ({ session }) => void (copySelection(session) && deleteSelection(session)),
  },
  copy: {
    label: 'Copy',
    keys: ['Mod+C'],
    isNative: true,
    isEnabled: selects('region', 'thing', 'figure'),
    run: ({ session }) => void copySelection(session),
  },
  paste: {
    label: 'Paste',
    keys: ['Mod+V'],
    isNative: true,
    isEnabled: () => clipboard.value !== null,
    run: ({ session }) => paste(session, cellMeant(session)),
  },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    whileWalking: true,
    isEnabled: selects('region', 'thing', 'figure', 'portal', 'start'),
    run: ({ session }) => deleteSelection(session),
  },
  turn: transform('Turn clockwise', 'T', turnClip),
  turnBack: transform('Turn anticlockwise', 'Shift+T', (clip) => turnClip(clip, -1)),
  flipX: transform('Flip west and east', 'X', (clip) => flipClip(clip, 'x')),
  flipY: transform('Flip north and south', 'Y', (clip) => flipClip(clip, 'y')),
  raiseFloor: height('Raise the floor', 'U', { floor: HEIGHT_STEP }),
  lowerFloor: height('Lower the floor', 'D', { floor: -HEIGHT_STEP }),
  raiseCeiling: height('Raise the ceiling', 'Shift+U', { ceiling: HEIGHT_STEP }),
  lowerCeiling: height('Lower the ceiling', 'Shift+D', { ceiling: -HEIGHT_STEP }),
  zoomIn: { label: 'Zoom in', keys: ['+', '='], run: ({ viewport }) => viewport.zoom(ZOOM_STEP) },
  zoomOut: { label: 'Zoom out', keys: ['-'], run: ({ viewport }) => viewport.zoom(1 / ZOOM_STEP) },
  fit: { label: 'Show the whole plan', keys: ['0'], run: (board) => board.fit() },
  storeyUp: { label: 'The storey above', keys: ['PageUp', '.'], run: (board) => board.climb(1) },
  storeyDown: {
    label: 'The storey below',
    keys: ['PageDown', ','],
    run: (board) => board.climb(-1),
  },
  maximise: {
    label: 'Maximise the pane, or restore it',
    keys: ['Z'],
    whileWalking: true,
    run({ session: { maximised } }): void {
      const pane = document.activeElement?.closest<HTMLElement>('[data-pane]')?.dataset.pane;
      maximised.value = maximised.peek() ? null : ((pane as Pane | undefined) ?? 'Plan');
    },
  },
  visit: {
    label: 'Look from the cursor',
    keys: ['M'],
    run({ session }): void {
      const cell = cellMeant(session);
      session.visited.value = cell ? { ...cell } : null;
    },
  },
  play: {
    label: 'Play from the start',
    keys: ['K'],
    whileWalking: true,
    run: ({ session }) => session.play(),
  },
  playHere: { label: 'Play from the cursor', keys: ['J'], whileWalking: true, run: playFromCursor },
  help: {
    label: 'Show the keys',
    keys: ['?', 'F1'],
    whileWalking: true,
    run: ({ showsKeys }) => void (showsKeys.value = true),
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;
export const COMMANDS: Readonly<Record<CommandName, Command>> = commands;

/** During a drag, a command only cancels the drag. Otherwise it would join the drag's undo step. */
export function runCommand(board: DrawingBoard, command: Command): void {
  if (board.gestures.isDragging) board.gestures.cancel();
  else if (command.isEnabled?.(board.session) ?? true) command.run(board);
}
