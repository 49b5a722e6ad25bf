import type { GameEvent } from '../../model/events';
import { cloneState, isKeyColor, type State } from '../../model/state';
import { areasAround } from '../../model/areas';
import { isOn } from '../../replay/checks';
import type { Director } from '../../replay/intents';
import { checkMismatch, textOf } from '../../replay/judge';
import type { Hold } from '../../replay/moves';
import { inScript, isWritable, nameInScript } from '../../replay/names';
import { parseScript } from '../../replay/script';
import { step } from '../../sim/step';
import { gemsHeld } from '../../things/gem';
import { namesHeld } from '../../things/key';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { isProviding } from '../puzzle';
import type { Milestone } from './milestones';

const WORDS_QUOTED = 5;
const MOST_THING_CHECKS = 3;

/** A script that is played as it grows. */
export class Draft {
  lines: string[] = [];
  readonly state: State;
  private text: string | null = null;

  constructor(
    private readonly world: World,
    from: State,
    private readonly direct: Director,
  ) {
    this.state = cloneState(from);
  }

  copy(): Draft {
    return Object.assign(new Draft(this.world, this.state, this.direct), {
      lines: [...this.lines],
      text: this.text,
    });
  }

  /** False at the first line that fails. */
  add(...lines: string[]): boolean {
    const { world, state } = this;
    for (const line of lines) this.lines.push(line);
    for (const command of parseScript(['wait 0', ...lines].join('\n')).commands) {
      if (
        command.type === 'check' &&
        checkMismatch(command.check, { world, state, text: this.text })
      )
        return false;
      const answer = command.type === 'intent' ? this.direct(command.intent, world, state, 0) : [];
      if ('message' in answer) return false;
      for (const hold of command.type === 'hold' ? [command] : answer) this.play(hold);
    }
    return true;
  }

  /** Adds a milestone's step, unless an earlier step has done it in passing, and checks on what came of it. */
  tell(milestone: Milestone, runs: boolean): boolean {
    const { step, thing, isUse, asides } = milestone;
    if (this.state.finished || this.hasDone(milestone)) return this.add(...asides);
    const [stateBefore, textBefore] = [cloneState(this.state), this.text];
    this.text = null;
    if (!this.add(runs ? atARun(step) : step)) return false;
    const words = isUse && this.text !== null ? quotable(this.text) : null;
    this.text ??= textBefore;
    return this.add(
      ...this.checksSince(stateBefore, thing),
      ...(words ? [`expect text "${words}"`] : []),
      ...asides,
    );
  }

  private hasDone({ thing, isUse }: Milestone): boolean {
    if (!thing) return false;
    const { world, state } = this;
    const { isOpen, isOn, prompt } = kindOf(thing);
    if (isUse) return Boolean(isOpen?.(thing, state)) && !prompt?.(thing, state, world);
    return !isOn && isProviding(thing, state);
  }

  private checksSince(before: State, thing: Thing | undefined): string[] {
    const { world, state } = this;
    if (state.finished) return [];
    const wasIn = areasAround(world, before).map(({ name }) => name);
    const area = areasAround(world, state).at(-1)?.name;
    const isNewArea = area !== undefined && !wasIn.includes(area) && isWritable(area);
    const [had, has] = [namesHeld(before), namesHeld(state)];
    const gained = has.filter((name) => !had.includes(name));
    const spent = had.filter((name) => !has.includes(name) && !isKeyColor(name));
    const worked = thing ? [thing, ...thing.targets] : [];
    return [
      ...(isNewArea ? [`expect in ${inScript(area)}`] : []),
      ...gained.map((name) => `expect has ${name}`),
      ...spent.map((name) => `expect not has ${name}`),
      ...(gemsHeld(state) === gemsHeld(before) ? [] : [`expect gems ${gemsHeld(state)}`]),
      ...worked.flatMap((one) => this.checkOnChange(before, one)).slice(0, MOST_THING_CHECKS),
    ];
  }

  /** One line, or none if the thing is as it was. */
  private checkOnChange(before: State, thing: Thing): string[] {
    const { isOpen } = kindOf(thing);
    const [was, is] = [before, this.state].map((state) => (isOpen ?? isOn)(thing, state));
    if (was === is) return [];
    return [
      `expect ${is ? '' : 'not '}${isOpen ? 'open' : 'on'} ${nameInScript(this.world, thing)}`,
    ];
  }

  private play({ ticks, input }: Hold): void {
    const events: GameEvent[] = [];
    for (let i = 0; i < ticks && !this.state.finished; i++) {
      step(this.world, this.state, input, events);
      if (events.length > 0) this.text = textOf(events.splice(0)) ?? this.text;
    }
  }
}

/** The first few words of a text, as far as they can stand between quotes. */
function quotable(text: string): string | null {
  const words = text
    .trim()
    .split(/["“”\p{C}\p{Zl}\p{Zp}]/u, 1)[0]
    .split(/\s+/)
    .slice(0, WORDS_QUOTED)
    .join(' ');
  return words.trim() || null;
}

function atARun(step: string): string {
  return step.startsWith('wait') ? step : `run ${step.replace(/^go /, '')}`;
}
