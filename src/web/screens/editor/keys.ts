import { EMPTY_CLIP, type Clip } from '../../../engine/edit';
import { COMMANDS, runCommand } from './commands';
import type { DrawingBoard } from './drawing-board';
import { clipboard } from './selection-edits';
import type { ToolName } from './session';
import { TOOLS } from './tools';

/** These elements handle their own keys. */
const SELF_SUFFICIENT =
  'input:not([type=radio], [type=checkbox], [type=range], [type=color]), textarea, select, [contenteditable], .text-view, dialog';
/** On the system's clipboard, a piece of a map has a type of its own, which text editors ignore. */
const CLIP_TYPE = 'application/x-roomcast-piece';
const MIDDLE_BUTTON = 1;

/** What the system's clipboard held when `clipboard` was last set. That may be turned since. */
let lastCopied = '';

export function keyText(chord: string): string {
  return chord.replace('Mod+', /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl+');
}

/** Letters go by what is printed on the key, or by its place where that is not Latin. */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const letter = /^\p{L}$/u.test(key) && (/[a-z]/i.test(key) ? key.toUpperCase() : code.slice(3));
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${letter && shiftKey ? 'Shift+' : ''}${letter || key}`;
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** The keys of the tools and commands, from anywhere on the page but a field. */
export function listenToKeys(
  board: DrawingBoard,
  focusPlan: () => void,
  signal: AbortSignal,
): void {
  const { session, gestures } = board;
  let isMiddleClick = false;

  const escape = (isWalking: boolean): void => {
    if (gestures.isRunning) gestures.cancel();
    else if (isWalking) focusPlan();
    else session.selection.value = null;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    isMiddleClick = false;
    if (event.altKey || isWithin(event, SELF_SUFFICIENT)) return;
    const chord = chordOf(event);
    if (session.playing.peek()) {
      if (!['Escape', ...COMMANDS.play.keys, ...COMMANDS.playHere.keys].includes(chord)) return;
      event.stopPropagation();
      if (!event.repeat) session.playing.value = null;
      return;
    }
    const isWalking = isWithin(event, '.bench-view');
    if (chord === 'Escape') return escape(isWalking);
    const command = Object.values(COMMANDS).find(({ keys }) => keys.includes(chord));
    if (command && !command.isNative && (!isWalking || command.whileWalking)) {
      event.preventDefault();
      if (event.repeat && [COMMANDS.play, COMMANDS.playHere].includes(command)) return;
      return runCommand(board, command);
    }
    const tool = (Object.keys(TOOLS) as ToolName[]).find((name) => TOOLS[name].key === chord);
    if (tool && !isWalking) session.tool.value = tool;
  };

  const isForPlan = (event: Event): boolean =>
    !session.playing.peek() && !isWithin(event, SELF_SUFFICIENT);

  const onCutOrCopy = (event: ClipboardEvent): void => {
    const command = event.type === 'cut' ? COMMANDS.cut : COMMANDS.copy;
    if (!isForPlan(event) || getSelection()?.toString() || !command.isEnabled!(session)) return;
    runCommand(board, command);
    event.clipboardData?.setData(CLIP_TYPE, (lastCopied = JSON.stringify(clipboard.peek())));
    event.preventDefault();
  };

  // Anything else that is pasted is left for the importer.
  const onPaste = (event: ClipboardEvent): void => {
    const copied = event.clipboardData?.getData(CLIP_TYPE);
    if (!isMiddleClick && !(copied && isForPlan(event))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isMiddleClick || !copied) return;
    if (copied !== lastCopied)
      clipboard.value = { ...EMPTY_CLIP, ...(JSON.parse((lastCopied = copied)) as Clip) };
    runCommand(board, COMMANDS.paste);
  };

  // On Linux, letting go of the middle button pastes whatever text was last selected.
  const onPointerUp = (event: PointerEvent): void => {
    if (event.button !== MIDDLE_BUTTON || isWithin(event, SELF_SUFFICIENT)) return;
    isMiddleClick = true;
    setTimeout(() => (isMiddleClick = false));
  };

  // A browser sends cut, copy and paste to the selected text, even once the focus has left it.
  const dropTextSelection = (event: Event): void => {
    if (isWithin(event, '.bench *') && isForPlan(event)) getSelection()?.removeAllRanges();
  };

  const options = { signal, capture: true };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerup', onPointerUp, options);
  addEventListener('focus', dropTextSelection, options);
  addEventListener('cut', onCutOrCopy, options);
  addEventListener('copy', onCutOrCopy, options);
  addEventListener('paste', onPaste, options);
}
