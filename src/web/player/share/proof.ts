import { cloneState } from '../../../engine/model/state';
import { openReplay } from '../../../engine/replay/open';
import { step } from '../../../engine/sim/step';

const TICKS_A_TURN = 5000;

/** Whether a replay leads from the map's own start to an exit. The page draws meanwhile. */
export async function provesFinish(
  text: string,
  mapText: string,
  signal: AbortSignal,
): Promise<boolean> {
  const { replay } = openReplay(text, { mapText });
  // With a start of its own, it could begin behind the locked door.
  if (!replay || replay.script.start) return false;
  const state = cloneState(replay.start);
  for (const command of replay.commands) {
    if (command.type !== 'hold') continue;
    for (let i = 0; i < command.ticks && !state.finished; i++) {
      step(replay.world, state, command.input);
      if (state.tick % TICKS_A_TURN === 0) await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return false;
    }
  }
  return state.finished;
}
