/** Carries out one step of a script, with the solver's pilot. It solves no puzzle on the way. */
import { shortestTurn } from '../../math/angles';
import { SIDE_NAMES, SIDES, opposite, type Side } from '../../math/sides';
import { CELL, clamp, DEGREE, QUARTER_TURN, toCells } from '../../math/units';
import type { State } from '../../model/state';
import type { Hold } from '../../replay/moves';
import { kindOf } from '../../things/registry';
import { placeInAir, type Thing } from '../../world/column';
import type { Budget } from '../budget';
import { isProviding, onlySinks, type Puzzle } from '../puzzle';
import { movesFor } from '../search/moves';
import { CALM, play, type Outcome } from '../search/play';
import { isFleeting, surveyOf, terrainIn } from '../search/situation';
import { withStances, type Move } from '../search/stances';
import { addHold, bearingOf, Pilot } from '../walk/pilot';
import { unfold, type Point } from '../walk/straighten';
import type { Survey } from '../walk/survey';
import type { Terrain } from '../walk/terrain';
import { whereIs, type Destination } from './destination';

/** Once a survey has come to what is wanted, it looks this much further for a better place to stand. */
const LOOK_ON = 4;
const MOST_TRIES = 8;
/** In ticks: for a chain of wires, and for the tallest lift. */
const LONGEST_SIGNAL = 60;
const LONGEST_RIDE = 3300;

/** Each method gives the step's moves, or null if it cannot be done. */
export class Errand {
  private readonly terrain: Terrain;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly state: State,
    private readonly runs: boolean,
    private readonly budget: Budget,
  ) {
    this.terrain = terrainIn(puzzle, state, budget);
  }

  /** Walks onto what can be stood on, and up to what cannot. */
  goTo({ places, things, offset }: Destination): Hold[] | null {
    const { puzzle, state } = this;
    const isThere = places.includes(puzzle.places.ofPlayer(state.player));
    if (things.length === 0 && !offset && isThere) return [];
    const left = things.filter((thing) => !kindOf(thing).onEnter || !isProviding(thing, state));
    const wanted = left.length > 0 ? left : things;
    const outcome =
      things.length > 0
        ? (this.attempt(wanted.flatMap((thing) => this.movesUpTo(thing))) ??
          this.attempt(wanted.filter(isUntouched).flatMap((thing) => this.movesBeside(thing))))
        : this.attempt(
            places.map((place) => ({ place })),
            offset,
          );
    if (!outcome) return null;
    return this.after(outcome, (pilot) => {
      const isOnPlace = places.includes(puzzle.places.ofPlayer(pilot.state.player));
      if (isOnPlace) pilot.attempt(() => this.stopAt(pilot, offset ?? { x: 0, y: 0 }));
    });
  }

  /** Presses `use` once, and waits while the thing moves. */
  use(things: readonly Thing[]): Hold[] | null {
    for (const thing of things) {
      const pilot = this.pilotFrom(this.state);
      if (pilot.use(thing)) return this.after(pilot, (next) => this.watch(next, [thing]));
    }
    const moves = things.flatMap((thing) => movesFor(this.puzzle, thing));
    const outcome = this.attempt(moves.map((move) => ({ ...move, presses: 1 })));
    return outcome && this.after(outcome, (pilot) => this.watch(pilot, things));
  }

  /** Without a side, from whichever is nearest. */
  push(crates: readonly Thing[], side?: Side): Hold[] | null {
    const sides = side === undefined ? SIDES : [opposite(side)];
    const moves = crates.flatMap((crate) => this.movesBeside(crate, sides));
    const outcome = this.attempt(moves.map((move) => ({ ...move, push: '', presses: undefined })));
    return outcome && this.after(outcome);
  }

  /** Turns to a heading, or towards something as the way to it has it: through portals too. */
  face(target: number | Destination): Hold[] {
    const heading =
      typeof target === 'number' ? target : Math.round(bearingOf(this.towards(target)));
    const pilot = this.pilotFrom(this.state);
    const rate = CALM.turnRate * DEGREE;
    for (let left = shortestTurn(this.state.player.heading, heading); left !== 0;) {
      const turn = clamp(left, -rate, rate);
      pilot.press({ turn, crouch: Number(this.state.player.crouched) });
      left -= turn;
    }
    return pilot.holds;
  }

  private towards({ places, things }: Destination): Point {
    const { puzzle, state, terrain } = this;
    const { player } = state;
    const from = { x: toCells(player.x) - player.cellX, y: toCells(player.y) - player.cellY };
    const survey = surveyOf(terrain, this.budget, untilNear(puzzle, places));
    const candidates = places.map((place, i) => {
      const [x, y] = things[i] ? placeInAir(things[i]) : [0, 0];
      const sides = SIDES.flatMap((side) => puzzle.layout.beside(place, side));
      const ways = [{ place, passage: null }, ...sides].flatMap(({ place: near, passage }) =>
        pointsIn(puzzle, near).map((point) => ({
          point,
          passage,
          cost: (survey.costs[point] ?? Infinity) + (passage ? 1 : 0),
        })),
      );
      const way = ways.reduce((a, b) => (b.cost < a.cost ? b : a));
      const direct = {
        x: puzzle.places.x(place) - player.cellX + x,
        y: puzzle.places.y(place) - player.cellY + y,
      };
      if (way.cost === Infinity)
        return { ...direct, cost: 1e6 + Math.abs(direct.x) + Math.abs(direct.y) };
      const back = unfold(terrain, survey.pathTo(way.point) ?? [])
        .at(-1)!
        .passage.inverse();
      const home = way.passage ? way.passage.followedBy(back) : back;
      return { x: home.x(x, y), y: home.y(x, y), cost: way.cost };
    });
    const nearest = candidates.reduce((a, b) => (b.cost < a.cost ? b : a));
    return { x: nearest.x - from.x, y: nearest.y - from.y };
  }

  private movesUpTo(thing: Thing): Move[] {
    const { puzzle, state } = this;
    const { onUse, onEnter } = kindOf(thing);
    if (puzzle.world.boxes.some((box) => box.thing === thing)) return this.movesBeside(thing);
    const isLift = puzzle.floorMovers.get(thing.span) === thing && !onlySinks(thing);
    const isOpen = kindOf(thing).isOpen?.(thing, state) ?? false;
    if (onUse && !isLift && !isOpen)
      return movesFor(puzzle, thing).map((move) => ({ ...move, presses: 0 }));
    return [{ place: puzzle.places.of(thing), thing: onEnter && thing }];
  }

  /** To the cells next to a thing, facing it. */
  private movesBeside(thing: Thing, sides: readonly Side[] = SIDES): Move[] {
    const { puzzle, state } = this;
    const at = puzzle.places.of(whereIs(puzzle, state, thing));
    return sides
      .flatMap((side) => puzzle.layout.beside(at, side))
      .map(({ place, passage }) => ({
        place,
        thing,
        aim: { x: passage.x(0, 0), y: passage.y(0, 0) },
        presses: 0,
      }));
  }

  /** Plays the cheapest of some moves that works. Among shapes, it stands as near to `offset` as it can. */
  private attempt(moves: readonly Move[], offset?: Point): Outcome | null {
    const { puzzle, terrain, budget } = this;
    const hurries = this.runs || isFleeting(terrain);
    const near = untilNear(
      puzzle,
      moves.map(({ place }) => place),
    );
    for (const target of moves.length > 0 ? [near, undefined] : []) {
      const survey = surveyOf(terrain, budget, target);
      for (const move of this.ranked(survey, moves, offset).slice(0, MOST_TRIES)) {
        const outcome = play(survey, move, hurries, budget);
        if (outcome) return outcome;
      }
    }
    return null;
  }

  private ranked(survey: Survey, moves: readonly Move[], offset?: Point): Move[] {
    const { puzzle, budget } = this;
    const isReached = (point: number): boolean => survey.costs[point] < Infinity;
    const miss = (point: number, { x, y }: Point): number => {
      const spot = puzzle.places.spot(point);
      return Math.abs(toCells(spot.x) - x) + Math.abs(toCells(spot.y) - y) + toCells(spot.z);
    };
    const stances = moves.flatMap((move): Move[] => {
      const points = pointsIn(puzzle, move.place).filter(isReached);
      if (points.length === 0) return [];
      const stance = move.thing && withStances(survey, [move], budget).at(0);
      const isExact = move.thing && (move.presses !== 0 || !move.aim);
      if (stance || isExact) return stance ? [stance] : [];
      const goal = offset ?? { x: 0, y: 0 };
      const place = points.reduce((a, b) => (miss(b, goal) < miss(a, goal) ? b : a));
      const spot = puzzle.places.spot(place);
      const aim = move.aim && { x: move.aim.x - toCells(spot.x), y: move.aim.y - toCells(spot.y) };
      return [{ ...move, place, aim }];
    });
    // Two cells off, or round a corner, a thing is seldom within reach.
    const awkwardness = ({ aim }: Move): number =>
      aim ? 2 * Math.max(0, Math.abs(aim.x) + Math.abs(aim.y) - 1) : 0;
    const rank = (move: Move): number => survey.costs[move.place] + awkwardness(move);
    return stances.sort((a, b) => rank(a) - rank(b));
  }

  /** So that raw moves after a step begin from a known point. */
  private stopAt(pilot: Pilot, point: Point): boolean {
    const { z, crouched } = pilot.state.player;
    const { x, y } = pilot.toward(point);
    const isClear =
      !this.puzzle.lattice.covers(this.puzzle.places.ofPlayer(pilot.state.player)) ||
      point.x !== 0 ||
      point.y !== 0 ||
      Math.abs(x) + Math.abs(y) < 0.2;
    return isClear && pilot.glideTo(point, { crouch: crouched }) && pilot.state.player.z === z;
  }

  /** Waits for a door to open or a lift to arrive, but not for a timer to run out. */
  private watch(pilot: Pilot, things: readonly Thing[]): void {
    const isMoving = (thing: Thing): boolean => {
      const { awake, slots } = pilot.state;
      const gapSlot = this.puzzle.gapSlots.get(thing);
      const isTimer = typeof kindOf(thing).behaviour?.(thing.fields).live === 'number';
      return (
        awake.includes(thing.index) && (gapSlot === undefined ? !isTimer : slots[gapSlot] < CELL)
      );
    };
    pilot.waitUntil(() => !things.some(isMoving), LONGEST_RIDE);
  }

  /** Adds what is done on arriving, and lets any wires deliver, so that a check on the next line sees them. */
  private after({ state, holds }: Outcome, finish?: (pilot: Pilot) => void): Hold[] {
    const pilot = this.pilotFrom(state);
    finish?.(pilot);
    pilot.waitUntil(() => pilot.state.signalled.length === 0, LONGEST_SIGNAL);
    const all = [...holds];
    for (const hold of pilot.holds) addHold(all, hold);
    return all;
  }

  private pilotFrom(state: State): Pilot {
    return new Pilot(this.puzzle.world, state, CALM, this.budget);
  }
}

/** The heading that a word such as "north" stands for, if it is one. */
export function headingNamed(word: string): number | undefined {
  const side = SIDE_NAMES.findIndex((name) => name === word.toLowerCase());
  return side < 0 ? undefined : side * QUARTER_TURN;
}

function isUntouched(thing: Thing): boolean {
  return !kindOf(thing).onEnter;
}

function pointsIn({ places }: Puzzle, place: number): number[] {
  return [place, ...places.spotsIn(place)];
}

function untilNear(
  { places }: Puzzle,
  wanted: readonly number[],
): (point: number, cost: number) => boolean {
  const ends = new Set(wanted);
  let limit = Infinity;
  return (point, cost) => {
    if (limit === Infinity && ends.has(places.spot(point).place)) limit = cost + LOOK_ON;
    return cost > limit;
  };
}
