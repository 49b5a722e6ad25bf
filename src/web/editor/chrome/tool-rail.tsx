import type { JSX } from 'preact';
import type { Bench } from '../bench';
import { TOOL_GROUPS, TOOLS } from '../tools';
import { CommandButton, IconButton } from './buttons';

export function ToolRail({ bench }: { readonly bench: Bench }): JSX.Element {
  const { tool } = bench.session;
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
      <CommandButton bench={bench} name="help" />
    </nav>
  );
}
