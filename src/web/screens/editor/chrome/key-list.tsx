import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COMMANDS, type CommandName } from '../commands';
import { keyText } from '../keys';
import { TOOL_GROUPS, TOOLS } from '../tools';

type Row = readonly [label: string, keys: string];

function rowsOf(...names: CommandName[]): Row[] {
  return names.map((name) => [COMMANDS[name].label, keyText(COMMANDS[name].keys[0])]);
}

const SECTIONS: Readonly<Record<string, readonly Row[]>> = {
  Tools: TOOL_GROUPS.flat().map((name) => [TOOLS[name].label, TOOLS[name].key]),
  Selection: rowsOf(
    'selectAll',
    'cut',
    'copy',
    'paste',
    'delete',
    'turn',
    'turnBack',
    'flipX',
    'flipY',
    'raiseFloor',
    'lowerFloor',
    'raiseCeiling',
    'lowerCeiling',
  ),
  'Looking and playing': [
    ...rowsOf('play', 'playHere', 'visit', 'zoomIn', 'zoomOut', 'fit', 'storeyUp', 'storeyDown'),
    ...rowsOf('maximise'),
    ['Pan', 'Space+drag'],
    ...rowsOf('undo', 'redo'),
    ['Cancel, or stop playing', 'Esc'],
    ...rowsOf('help'),
  ],
  'Without a pointer': [
    ['Move the cursor', 'Arrows'],
    ['Click', 'Enter'],
    ['Drag', 'Shift+arrows'],
    ['Grow an edge', 'Alt+arrows'],
    ['Trim an edge', 'Alt+Shift+arrows'],
  ],
};

export function KeyList({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog
      class="panel bench-keys"
      ref={dialog}
      aria-labelledby="bench-keys-title"
      onClose={onClose}
      onKeyDown={({ key }) => key === '?' && dialog.current!.close()}
    >
      <form method="dialog">
        <h2 id="bench-keys-title">Keys</h2>
        <button>Close</button>
      </form>
      {Object.entries(SECTIONS).map(([title, rows]) => (
        <section>
          <h3>{title}</h3>
          <dl>
            {rows.map(([label, keys]) => (
              <div>
                <dt>{label}</dt>
                <dd>
                  <kbd>{keys}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </dialog>
  );
}
