/**
 * Chooses where to look at each stride: along the way, but not at a near wall, and with no sudden
 * turn. The Viterbi algorithm finds the cheapest run of headings, and so also which way to turn round.
 */
import { shortestTurn } from '../../math/angles';
import { DEGREE, FULL_TURN } from '../../math/units';
import { lineFromEye } from '../../model/body';
import type { State } from '../../model/state';
import { stopsSight } from '../../world/hits';
import { Line } from '../../world/line';
import type { World } from '../../world/world';
import { bearingOf, directionOf, distanceBetween, vectorBetween } from '../walk/point';
import { inWorld, STRIDE_TICKS, TOP_TURN, type Stride, type Track } from './track';

/** A stride has so many headings to choose from, so far apart. The first is the one that it prefers. */
const CHOICES = 24;
const APART = FULL_TURN / CHOICES;
/** The view takes in so many of them on each side. */
const HALF_VIEW = 2;
/** In cells: it looks at the track this far ahead, and minds what is nearer than `NEAR`. */
const LOOK_AHEAD = 1.5;
const NEAR = 2;

// Costs for each tick, where a wall against the eye costs 1.
/** Of looking a quarter turn aside, while walking and while waiting. It grows with the square. */
const [ASIDE_WALKING, ASIDE_WAITING] = [0.25, 0.05];
/** Of turning one degree a tick. It grows with the square. */
const TURNING = 1 / 150;
/** Of slowing down to turn. */
const DELAY = 0.3;
/** The most choices to turn past in a stride: at will, and to come to a heading that is given. */
const [FREE_TURN, FORCED_TURN] = [4, 18];

const line = new Line();

/** By choice: the least cost of the walk so far, and the last turn of that walk, in choices. */
interface Stage {
  readonly preferred: number;
  readonly costs: Float64Array;
  readonly turns: Int8Array;
}

/** With `endsAimed`, the last heading is kept. */
export function chooseGaze(world: World, track: Track, endsAimed: boolean): Track {
  const kept = keptHeadings(track, endsAimed);
  const stages = [newStage(track[0].heading)];
  stages[0].costs[0] = 0;
  for (let i = 1; i < track.length; i++) {
    const [stride, before] = [track[i], stages[i - 1]];
    const isSettled = kept[i] && kept[i - 1] && stride.heading === track[i - 1].heading;
    if (stride.type === 'fixed' || isSettled) {
      const preferred = before.preferred + stride.heading - track[i - 1].heading;
      stages.push({ preferred, costs: before.costs, turns: stages[0].turns });
    } else {
      const wanted = kept[i] ? stride.heading : (headingAhead(track, i) ?? before.preferred);
      const stage = newStage(before.preferred + shortestTurn(before.preferred, wanted));
      stages.push(weigh(stage, before, stride, kept[i], nearnessAround(world, stride, wanted)));
    }
  }
  const headings = cheapestHeadings(stages);
  return track.map((stride, i) => {
    const next = headings.at(i + 1) ?? headings[i];
    const heading = kept[i] ? headings[i] : (headings[i - 1] + 2 * headings[i] + next) >> 2;
    return { ...stride, heading };
  });
}

/** By stride: whether it keeps its heading, as at a use, or while it watches what a use does. */
function keptHeadings(track: Track, endsAimed: boolean): boolean[] {
  let use: Stride | null = null;
  return track.map((stride, i) => {
    if (i > 0 && stride.input.use) use = stride;
    if (stride.type === 'walk' || stride.state.player.z !== use?.state.player.z) use = null;
    const isLast = i === track.length - 1;
    const isBound = stride.type === 'fixed' || (isLast ? endsAimed : track[i + 1].type === 'fixed');
    return i === 0 || isBound || use !== null;
  });
}

/** Along the next part of the track, or near its end along the last part. Null if it goes nowhere. */
function headingAhead(track: Track, index: number): number | null {
  let [from, to, length] = [index, index, 0];
  for (; to + 1 < track.length && length < LOOK_AHEAD; to++)
    length += distanceBetween(track[to].at, track[to + 1].at);
  for (; from > 0 && length < LOOK_AHEAD / 2; from--)
    length += distanceBetween(track[from].at, track[from - 1].at);
  if (length < LOOK_AHEAD / 10) return null;
  return Math.round(bearingOf(vectorBetween(track[from].at, track[to].at)) / DEGREE) * DEGREE;
}

function newStage(preferred: number): Stage {
  const costs = new Float64Array(CHOICES).fill(Infinity);
  return { preferred, costs, turns: new Int8Array(CHOICES) };
}

/** Fills in a stage: for each of its choices, the cheapest way to come to it from the stage before. */
function weigh(
  stage: Stage,
  before: Stage,
  { type, ticks }: Stride,
  isKept: boolean,
  nearness: readonly number[],
): Stage {
  const drift = stage.preferred - before.preferred;
  const drifted = Math.round(drift / APART);
  const asideCost = type === 'walk' ? ASIDE_WALKING : ASIDE_WAITING;
  for (let choice = 0; choice < (isKept ? 1 : CHOICES); choice++) {
    const aside = (4 * Math.min(choice, CHOICES - choice)) / CHOICES;
    const looking = ticks * (nearness[choice] + asideCost * aside * aside);
    for (let sign = 1; sign >= -1; sign -= 2) {
      let swept = 0;
      for (let count = 0; count <= (isKept ? FORCED_TURN : FREE_TURN); count++) {
        const turn = sign * count - drifted;
        const angle = Math.abs(drift + turn * APART);
        const time = Math.max(ticks, STRIDE_TICKS / 2, angle / TOP_TURN);
        const turning = (TURNING * angle * angle) / (DEGREE * DEGREE * time) + DELAY * time;
        const cost = before.costs[wrapped(choice - turn)] + looking + turning + swept;
        if (cost < stage.costs[choice]) {
          stage.costs[choice] = cost;
          stage.turns[choice] = turn;
        }
        if (time > ticks) swept += (nearness[wrapped(choice - sign * count)] * APART) / TOP_TURN;
      }
    }
  }
  return stage;
}

function cheapestHeadings(stages: readonly Stage[]): number[] {
  const { costs } = stages[stages.length - 1];
  const choices = [costs.indexOf(Math.min(...costs))];
  for (let i = stages.length - 1; i > 0; i--) {
    const choice = choices[choices.length - 1];
    choices.push(choice - stages[i].turns[wrapped(choice)]);
  }
  choices.reverse();
  return stages.map(({ preferred }, i) => preferred + (choices[i] - choices[0]) * APART);
}

function wrapped(choice: number): number {
  const rest = choice % CHOICES;
  return rest < 0 ? rest + CHOICES : rest;
}

/** By choice: how near the view is, from 0 for open to 1 for a wall against the eye. */
function nearnessAround(world: World, stride: Stride, preferred: number): number[] {
  const rays: number[] = [];
  for (let choice = 0; choice < CHOICES; choice++)
    rays.push(
      1 - sightAlong(world, stride.state, inWorld(stride, preferred + choice * APART)) / NEAR,
    );
  return rays.map((_, choice) => {
    let sum = 0;
    for (let i = -HALF_VIEW; i <= HALF_VIEW; i++) sum += rays[wrapped(choice + i)];
    return sum / (2 * HALF_VIEW + 1);
  });
}

/** How many cells the player could see along a heading, up to `NEAR`. */
function sightAlong(world: World, { player, slots }: State, heading: number): number {
  const { x, y } = directionOf(heading);
  for (lineFromEye(line, world, player).along(x, y, 0); ;) {
    const hit = line.firstHit(world, slots, stopsSight);
    if (hit || line.exit >= NEAR) return Math.min(NEAR, hit?.t ?? NEAR);
    if (!line.advance(world, slots)) return line.obstacle?.mirror ? NEAR : line.exit;
  }
}
