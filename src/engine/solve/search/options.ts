import { kindOf } from '../../things/registry';
import type { Thing } from '../../world/thing';
import { isProviding, type Puzzle } from '../puzzle';
import { hasFooting, isNextToPane, SCRAMBLES } from '../walk/footing';
import type { Survey } from '../walk/survey';
import { movesFor, type Move } from './moves';
import { isFleeting } from './situation';

interface Option {
  readonly move: Move;
  readonly cost: number;
  /** It is only worth a try when the plain moves have led nowhere. */
  readonly isLongShot: boolean;
}

/** Lists the moves worth making in a situation. */
export class Options {
  private readonly known = new Map<Thing, Move[]>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly things: readonly Thing[],
  ) {}

  in(survey: Survey): Option[] {
    const { puzzle } = this;
    const { terrain, costs, origin } = survey;
    const options: Option[] = [];
    const offer = (move: Move, isLongShot: boolean): void => {
      if (costs[move.place] < Infinity) options.push({ move, cost: costs[move.place], isLongShot });
    };

    for (const thing of this.things) {
      const kind = kindOf(thing);
      const isSpent = !kind.isOn && isProviding(thing, terrain.state);
      const responds = kind.onUse ? kind.prompt?.(thing, terrain.state) : kind.onEnter;
      if (isSpent || !responds) continue;
      const moves = this.known.get(thing) ?? movesFor(puzzle, thing);
      this.known.set(thing, moves);
      moves
        .filter(({ place }) => costs[place] < Infinity)
        .forEach((move, i) =>
          offer(move, i > 0 && !puzzle.floorMovers.has(puzzle.places.span(move.place))),
        );
    }
    if (!hasFooting(puzzle.world, terrain.state) || isNextToPane(puzzle, origin)) {
      for (const scramble of SCRAMBLES) offer({ place: origin, scramble }, true);
    }
    if (isFleeting(terrain)) {
      // A lift that is about to go back can be ridden.
      for (const thing of puzzle.floorMovers.values()) {
        if (thing.sources.length > 0) offer({ place: puzzle.places.of(thing), thing }, false);
      }
      offer({ place: origin, waits: true }, true);
      for (const { to } of terrain.steps(origin)) offer({ place: to }, true);
    }
    return options;
  }
}
