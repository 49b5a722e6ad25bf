import type { JSX } from 'preact';
import type { DrawingBoard } from '../drawing-board';
import { TOOL_GROUPS, TOOLS } from '../tools';
import { CommandButton, IconButton } from './buttons';

export function ToolRail({ board }: { readonly board: DrawingBoard }): JSX.Element {
  const { tool } = board.session;
  return (
    <nav class="bench-rail" aria-label="Tools">
      {TOOL_GROUPS.map((names) => (
        <div>
          {names.map((name) => (
            <IconButton
              icon={name}
              label={TOOLS[name].label}
              chord={TOOLS[name].key}
              aria-pressed={tool.value === name}
              onClick={() => (tool.value = name)}
            />
          ))}
        </div>
      ))}
      <CommandButton board={board} name="help" />
    </nav>
  );
}
