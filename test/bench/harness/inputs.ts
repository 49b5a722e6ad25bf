import { parseScript } from '../../../src/engine/replay/script';

/** A replay's input for each tick. */
export function inputsOf(replay: string) {
  return parseScript(replay).commands.flatMap((command) =>
    command.type === 'hold' ? Array.from({ length: command.ticks }, () => command.input) : [],
  );
}
