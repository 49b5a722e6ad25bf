import { SIDES, STEP_X, STEP_Y } from '../../math/sides';
import { FULL_INPUT, type Input } from '../../model/input';
import { isPlayerAt } from '../../model/state';
import { kindOf } from '../../things/registry';
import { hangsAslant, placeInAir, type Thing } from '../../world/column';
import { placeOfHalf, withinReach } from '../bound/nodes';
import type { Budget } from '../budget';
import { isProviding, type Puzzle } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { pushesFrom } from '../pushes/moves';
import { machinesOf, type Machine } from '../time/machines';
import { hasFooting, isNextToPane } from '../walk/footing';
import type { Survey } from '../walk/survey';
import type { Race } from './race';
import { errandsFrom, racesIn, type ListedRace } from './races';
import { isCollectable } from './sweep';
import { isFleeting } from './situation';
import { withStances, type Move } from './stances';

const PUSHES = [FULL_INPUT, 0, -FULL_INPUT];

/** Ways to get some footing: in each of eight directions at a run, or by falling straight down. */
const SCRAMBLES: readonly Partial<Input>[] = PUSHES.flatMap((forward) =>
  PUSHES.map((strafe) => ({ forward, strafe, run: 1 })),
);

/** Up to so many gems or the like are each worth a move of their own. */
const FEW_COLLECTABLES = 12;

/** If the most natural place to use a thing from will not do, so many others are tried at once. */
const FALLBACKS = 4;

interface Option {
  readonly move: Move;
  readonly cost: number;
  /** A long shot is worth a try when the plain moves have led nowhere, and a wild one when all have. */
  readonly odds: 'plain' | 'long' | 'wild';
}

/** Lists the moves worth making in a situation. */
export class MoveLister {
  private readonly known = new Map<Thing, Move[]>();
  private readonly machines: readonly Machine[];
  private readonly races: readonly ListedRace[];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly things: readonly Thing[],
    private readonly budget: Budget,
  ) {
    this.machines = machinesOf(puzzle);
    this.races = racesIn(puzzle, this.machines, budget);
  }

  list(survey: Survey): Option[] {
    const { puzzle } = this;
    const { terrain, costs, origin } = survey;
    const options: Option[] = [];
    const offer = (move: Move, odds: Option['odds']): void => {
      if (costs[move.place] < Infinity) options.push({ move, cost: costs[move.place], odds });
    };

    const lying = this.things.filter(
      (one) => isCollectable(one) && !isProviding(one, terrain.state),
    );
    const isMany = lying.length > FEW_COLLECTABLES;
    if (isMany) offer({ place: origin, sweep: lying }, 'plain');

    const stances = new Map<Thing, Move>();
    for (const thing of this.things) {
      const kind = kindOf(thing);
      const isSpent = !kind.isOn && isProviding(thing, terrain.state);
      const responds = kind.onUse
        ? kind.prompt?.(thing, terrain.state, puzzle.world)
        : kind.onEnter;
      if (isSpent || !responds || needsCrate(thing)) continue;
      this.movesTo(survey, thing).forEach((move, i) => {
        if (i === 0) stances.set(thing, move);
        const isOnLift = puzzle.floorMovers.has(puzzle.places.span(move.place));
        offer(move, i === 0 || isOnLift ? 'plain' : 'wild');
      });
    }
    for (const move of pushesFrom(survey, this.budget)) offer(move, 'plain');
    for (const { race, isTight } of this.races) {
      const place = stances.get(race.course[0])?.place;
      if (place !== undefined)
        offer({ place, thing: race.course.at(-1), race }, isTight ? 'plain' : 'long');
    }
    if (!hasFooting(puzzle.world, terrain.state) || isNextToPane(puzzle, origin)) {
      for (const scramble of SCRAMBLES) offer({ place: origin, scramble }, 'wild');
    }
    // A gate may count each step onto a plate, so stepping off one is a move.
    if (
      puzzle.places
        .span(origin)
        .things.some(
          (thing) =>
            !kindOf(thing).onUse && thing.targets.some((target) => puzzle.triggers.has(target)),
        )
    ) {
      for (const { place } of SIDES.flatMap((side) => puzzle.layout.beside(origin, side)))
        offer({ place }, 'long');
    }
    if (terrain.forecast.end.finished) offer({ place: origin, waits: true }, 'plain');
    if (isFleeting(terrain)) {
      // A lift that is about to go back can be ridden.
      for (const thing of puzzle.floorMovers.values()) {
        if (thing.sources.length > 0) offer({ place: puzzle.places.of(thing), thing }, 'plain');
      }
      const wanted = [...stances.keys()].filter((thing) => !isMany || !isCollectable(thing));
      for (const race of this.dashes(survey, wanted)) {
        offer({ place: origin, thing: race.course.at(-1), race }, 'long');
      }
      offer({ place: origin, waits: true }, 'long');
    }
    return options;
  }

  /** The races that may be worth running from where the player is, while a timer runs. */
  private dashes(survey: Survey, wanted: readonly Thing[]): Race[] {
    const { puzzle, forecast, state } = survey.terrain;
    const moving = this.machines.filter(({ thing }) => forecast.busyFor.has(thing));
    const doorway = moving.find(({ thing, ends }) => !ends && isPlayerAt(thing, state));
    const things = [
      ...puzzle.goals.filter((goal) => survey.reaches(goal)),
      ...wanted,
      ...moving.map(({ thing }) => thing),
    ];
    return [
      ...things.map((thing) => ({ course: [thing], rests: false })),
      ...(doorway ? errandsFrom(puzzle, doorway, wanted) : []),
    ];
  }

  /** The ways to work a thing that a survey has a path to, the most natural first. */
  movesTo(survey: Survey, thing: Thing): Move[] {
    const moves = this.known.get(thing) ?? movesFor(this.puzzle, thing);
    this.known.set(thing, moves);
    const stances = withStances(survey, moves, this.budget);
    if (stances.length < 2) return stances;
    const first = stances
      .slice(0, FALLBACKS + 1)
      .reduceRight((otherwise, move) => ({ ...move, otherwise }));
    return [first, ...stances.slice(1)];
  }
}

/** Every way to work a thing, the most natural first. */
export function movesFor(puzzle: Puzzle, thing: Thing): Move[] {
  const place = puzzle.places.of(thing);
  if (!kindOf(thing).onUse) return [{ place, thing }];
  const { side } = thing;
  const [x, y] = hangsAslant(thing) ? placeInAir(thing) : [0, 0];
  const moves = withinReach(puzzle, thing, (span) => puzzle.barrierMovers.has(span))
    .filter(({ passage }) => Math.abs(passage.east) + Math.abs(passage.south) <= 2)
    .map(({ node, passage }) => {
      const isOwn = passage.east === 0 && passage.south === 0;
      const aim =
        isOwn && side !== null && !hangsAslant(thing)
          ? { x: STEP_X[passage.side(side)], y: STEP_Y[passage.side(side)] }
          : { x: passage.x(x, y), y: passage.y(x, y) };
      return { place: placeOfHalf(node), thing, aim };
    });
  // Prefer the thing's own cell if it hangs on a wall, and a cell nearby if it stands free.
  return side === null ? [...moves.slice(1), moves[0]] : moves;
}
