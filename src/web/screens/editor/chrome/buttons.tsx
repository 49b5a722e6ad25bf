import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { QuietButton } from '../../../ui/buttons';
import { COMMANDS, runCommand, type CommandName } from '../commands';
import type { DrawingBoard } from '../drawing-board';
import { keyText } from '../keys';
import { Icon, type IconName } from './icon';
import { TOOL_GROUPS, TOOLS } from '../tools';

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

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
  readonly chord?: string;
}

/** Its name and key show in a tooltip, on hover and on focus. */
export function IconButton({
  icon,
  label,
  chord,
  children,
  ...rest
}: IconButtonProps): JSX.Element {
  return (
    <QuietButton
      class="bench-button"
      aria-label={label}
      aria-keyshortcuts={chord?.replace('Mod', 'Control')}
      data-icon={icon}
      {...rest}
    >
      <Icon name={icon} />
      {children}
      <span class="bench-tip" aria-hidden="true">
        {label} {chord && <kbd>{keyText(chord)}</kbd>}
      </span>
    </QuietButton>
  );
}

interface CommandButtonProps {
  readonly board: DrawingBoard;
  readonly name: CommandName & IconName;
  readonly children?: ComponentChildren;
}

export function CommandButton({ board, name, children }: CommandButtonProps): JSX.Element {
  const command = COMMANDS[name];
  return (
    <IconButton
      icon={name}
      label={command.label}
      chord={command.keys[0]}
      disabled={command.isEnabled?.(board.session) === false}
      onClick={() => runCommand(board, command)}
    >
      {children}
    </IconButton>
  );
}
