/** Plays a script once, to turn its intents into moves and to divide its lines among a game's rooms. */
import { cloneState, type State } from '../model/state';
import { step } from '../sim/step';
import type { World } from '../world/world';
import { refusal, type Director } from './intents';
import { MAX_REPLAY_TICKS } from './lines';
import type { Hold } from './moves';
import type { Command, Script } from './script';

export interface Unfolded {
  readonly commands: readonly Command[];
  readonly end: State;
  /** The index of the first of the script's commands that belongs to the next room. */
  readonly next: number;
}

export const NO_DIRECTOR: Director = () =>
  refusal('Steps by intent need the solver, which is not at hand here');

export function playHold(world: World, state: State, { ticks, input }: Hold): void {
  for (let i = 0; i < ticks && !state.finished; i++) step(world, state, input);
}

/**
 * Takes a script's commands from `first` on, in one room. It stops after the line that reaches an
 * exit, if `leadsOn` says that another room follows. After a step that fails, it takes no more.
 */
export function unfold(
  { commands: lines }: Pick<Script, 'commands'>,
  first: number,
  { world, start }: { readonly world: World; readonly start: State },
  direct: Director,
  leadsOn: (end: State) => boolean = () => false,
): Unfolded {
  const end = cloneState(start);
  const commands: Command[] = [];
  for (let index = first; index < lines.length; index++) {
    const command = lines[index];
    const { line } = command;
    if (command.type === 'intent') {
      const isLate = end.tick > MAX_REPLAY_TICKS;
      const answer = isLate
        ? refusal('This replay is over the limit of 24 hours (5,184,000 ticks)')
        : direct(command.intent, world, end, line);
      if ('message' in answer) {
        const cause = command.intent.verb === 'reach' ? 'check' : 'step';
        commands.push({ type: 'refusal', line, cause, mismatch: answer });
        return { commands, end, next: lines.length };
      }
      for (const hold of answer) {
        commands.push({ type: 'hold', line, ...hold });
        playHold(world, end, hold);
      }
    } else {
      commands.push(command);
      if (command.type === 'hold') playHold(world, end, command);
    }
    const endsLine = lines[index + 1]?.line !== line;
    if (end.finished && endsLine && leadsOn(end)) return { commands, end, next: index + 1 };
  }
  return { commands, end, next: lines.length };
}
