/** Tells a walk as steps by intent, with checks. Every line is tried as it is written, so the script passes. */
import { headingInDegrees } from '../../math/angles';
import { toCells } from '../../math/units';
import { playerSpan } from '../../model/body';
import type { GameEvent } from '../../model/events';
import { cloneState, isKeyColor, type State } from '../../model/state';
import { areasAround, isOn } from '../../replay/checks';
import type { Director } from '../../replay/intents';
import { checkMismatch, textOf } from '../../replay/judge';
import { holdLine } from '../../replay/lines';
import type { Hold } from '../../replay/moves';
import { inScript, isWritable, nameInScript } from '../../replay/names';
import { parseScript } from '../../replay/script';
import { step } from '../../sim/step';
import { gemsHeld } from '../../things/gem';
import { namesHeld } from '../../things/key';
import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/column';
import type { World } from '../../world/world';
import { Budget } from '../budget';
import { isProviding, Puzzle } from '../puzzle';
import { describeCrates } from '../pushes/crates';
import { isFleeting, terrainIn } from '../search/situation';
import { forecast } from '../walk/forecast';
import { newDirector } from './direct';
import { milestonesOf, type Aside, type Milestone } from './milestones';

const WORDS_QUOTED = 5;
const BY_HAND = '# The pilot cannot do this part, so it is played as it was walked.';

/** The lines of a script, without its settings. Where no step does what the walk did, its own moves are kept. */
export function writeSteps(
  world: World,
  from: State,
  holds: readonly Hold[],
  asides: readonly Aside[] = [],
): string[] {
  const puzzle = new Puzzle(world);
  const milestones = milestonesOf(puzzle, from, holds, asides);
  const rawBetween = (first: number, last: number): string[] =>
    movesBetween(from, holds, asides, first, last);
  if (!milestones) return rawBetween(from.tick, Infinity);

  let draft = new Draft(world, from, newDirector());
  let calm = from;
  for (const chapter of chaptersOf(puzzle, milestones)) {
    const { state: goal } = chapter[chapter.length - 1];
    const { x, y, heading } = calm.player;
    const pose = [
      `go to ${toCells(x)} ${toCells(y)} ${playerSpan(world, calm.player).storey}`,
      `face ${headingInDegrees(heading)}`,
    ];
    const tries = [
      (next: Draft): boolean => chapter.every((milestone) => next.tell(milestone, '')),
      (next: Draft): boolean => chapter.every((milestone) => next.tell(milestone, 'run ')),
      (next: Draft): boolean => next.add(BY_HAND, ...pose, ...rawBetween(calm.tick, goal.tick)),
    ];
    const before = draft;
    const works = tries.some(
      (attempt) => attempt((draft = before.copy())) && isAsGood(puzzle, draft.state, goal),
    );
    if (!works)
      (draft = new Draft(world, from, newDirector())).add(
        BY_HAND,
        ...rawBetween(from.tick, goal.tick),
      );
    calm = goal;
  }
  const { finished, player } = draft.state;
  draft.add(finished ? 'expect finished' : `expect at ${player.cellX} ${player.cellY}`);

  // The tries that failed may have taught the director spots that a fresh one lacks.
  const fresh = new Draft(world, from, newDirector());
  return fresh.add(...draft.lines)
    ? draft.lines
    : [BY_HAND, ...rawBetween(from.tick, Infinity), ...(finished ? ['expect finished'] : [])];
}

/** Each chapter ends where no timer is running, and the player stands on something. */
function chaptersOf(puzzle: Puzzle, milestones: readonly Milestone[]): Milestone[][] {
  const chapters: Milestone[][] = [[]];
  for (const milestone of milestones) {
    chapters[chapters.length - 1].push(milestone);
    const { state } = milestone;
    if (state.player.arc === 0 && !isFleeting(terrainIn(puzzle, state, new Budget(Infinity))))
      chapters.push([]);
  }
  return chapters.filter((chapter) => chapter.length > 0);
}

/** Whether a state will have all that another will, once both are still. It may have picked up more. */
function isAsGood(puzzle: Puzzle, state: State, goal: State): boolean {
  if (goal.finished || state.finished) return goal.finished === state.finished;
  const [ours, theirs] = [state, goal].map(
    (one) => forecast(puzzle, one, new Budget(Infinity)).end,
  );
  const agrees = (thing: Thing): boolean => {
    const [has, should] = [isProviding(thing, ours), isProviding(thing, theirs)];
    return kindOf(thing).isOn ? has === should : has || !should;
  };
  const crates = [ours, theirs].map(({ slots }) => describeCrates(puzzle.places, slots));
  return crates[0] === crates[1] && [...puzzle.triggers].every(agrees);
}

/** The walk's own input between two ticks, with the asides among it. */
function movesBetween(
  from: State,
  holds: readonly Hold[],
  asides: readonly Aside[],
  first: number,
  last: number,
): string[] {
  const lines: string[] = [];
  const due = asides
    .filter(({ tick }) => (tick > first || first === from.tick) && tick <= last)
    .sort((a, b) => a.tick - b.tick);
  let tick = from.tick;
  for (const { ticks, input } of holds) {
    const end = Math.min(tick + ticks, last);
    for (let at = Math.max(tick, first); at < end;) {
      while (due.length > 0 && due[0].tick <= at) lines.push(due.shift()!.line);
      const stop = Math.min(end, due.at(0)?.tick ?? end);
      lines.push(holdLine(input, stop - at));
      at = stop;
    }
    tick += ticks;
  }
  return [...lines, ...due.map(({ line }) => line)];
}

/** A script that is played as it grows. */
class Draft {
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
  tell({ step, thing, isUse, asides }: Milestone, manner: string): boolean {
    const { world, state } = this;
    const kind = thing && kindOf(thing);
    const isDone =
      thing &&
      (isUse
        ? kind?.isOpen?.(thing, state) && !kind.prompt?.(thing, state, world)
        : !kind?.isOn && isProviding(thing, state));
    if (isDone || state.finished) return this.add(...asides);
    const before = { state: cloneState(state), text: this.text };
    this.text = null;
    if (
      !this.add(step.startsWith('wait') ? step : manner + step.replace(/^go /, manner ? '' : 'go '))
    )
      return false;
    const words = thing && isUse && this.text !== null ? quotable(this.text) : null;
    this.text ??= before.text;
    return this.add(
      ...this.checksSince(before.state, thing),
      ...(words ? [`expect text "${words}"`] : []),
      ...asides,
    );
  }

  private checksSince(before: State, thing: Thing | undefined): string[] {
    const { world, state } = this;
    if (state.finished) return [];
    const [had, has] = [namesHeld(before), namesHeld(state)];
    const wasIn = areasAround(world, before).map(({ name }) => name);
    const area = areasAround(world, state).at(-1)?.name;
    const changed = (thing ? [thing, ...thing.targets] : []).flatMap((one) => {
      const isOpen = kindOf(one).isOpen;
      const [was, is] = [before, state].map((moment) =>
        isOpen ? isOpen(one, moment) : isOn(one, moment),
      );
      // A door that has begun to shut is still open.
      return was === is
        ? []
        : `expect ${is ? '' : 'not '}${isOpen ? 'open' : 'on'} ${nameInScript(world, one)}`;
    });
    return [
      ...(area !== undefined && !wasIn.includes(area) && isWritable(area)
        ? [`expect in ${inScript(area)}`]
        : []),
      ...has.filter((name) => !had.includes(name)).map((name) => `expect has ${name}`),
      ...had
        .filter((name) => !has.includes(name) && !isKeyColor(name))
        .map((name) => `expect not has ${name}`),
      ...(gemsHeld(state) === gemsHeld(before) ? [] : [`expect gems ${gemsHeld(state)}`]),
      ...changed.slice(0, 3),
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
