import { openReplay } from '../../../src/engine/replay/open';
import { newDirector } from '../../../src/engine/solve/steps/direct';

/** A replay's input for each tick, with its steps by intent carried out on a map. */
export function inputsOf(text: string, mapText: string) {
  const { replay, failure } = openReplay(text, { mapText, direct: newDirector() });
  if (!replay) throw new Error(failure.message);
  return replay.commands.flatMap((command) => {
    if (command.type === 'refusal') throw new Error(command.mismatch.message);
    return command.type === 'hold'
      ? Array.from({ length: command.ticks }, () => command.input)
      : [];
  });
}
