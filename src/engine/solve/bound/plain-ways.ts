import { SIDES, type Side } from '../../math/sides';
import { CROUCHED_HEIGHT, JUMP_HEIGHT } from '../../model/rules';
import { NO_SLOT, type Thing } from '../../world/column';
import { barrierIn, standingHeight } from '../../world/halves';
import { WALLED } from '../layout';
import { addTo, type Puzzle } from '../puzzle';
import { needsCrate } from '../pushes/crates';
import { Locks } from './locks';

/**
 * The places that the player can reach from the start by steps that go both ways, firing each trigger
 * on the way. A flood reaches all of them too, but takes far longer.
 */
export class PlainWays {
  readonly locks: Locks;
  private readonly isJoined: Uint8Array;
  private readonly open: number[] = [];
  /** The places that could not be passed when a step came to them. Doors among them may open later. */
  private readonly waiting = new Set<number>();
  private readonly triggersAt = new Map<number, Thing[]>();

  constructor(private readonly puzzle: Puzzle) {
    const { places, start, triggers } = puzzle;
    this.locks = Locks.in(puzzle, start);
    this.isJoined = new Uint8Array(places.count);
    for (const one of triggers) if (!needsCrate(one)) addTo(this.triggersAt, places.of(one), one);
    this.tryToJoin(places.ofPlayer(start.player));
    for (let place = this.open.pop(); place !== undefined; place = this.open.pop())
      this.goOnFrom(place);
  }

  reaches(thing: Thing): boolean {
    return this.isJoined[this.puzzle.places.of(thing)] === 1;
  }

  get finishes(): boolean {
    return this.puzzle.goals.some((goal) => this.reaches(goal) && !this.locks.locked.has(goal));
  }

  private goOnFrom(place: number): void {
    const { layout, places } = this.puzzle;
    const unlocked = this.triggersAt.get(place)?.flatMap((trigger) => this.locks.fire(trigger));
    unlocked?.forEach((door) => {
      if (this.waiting.has(places.of(door))) this.tryToJoin(places.of(door));
    });
    for (let side = 0; side < SIDES.length; side++) {
      const level = layout.levelAcross(place, side as Side);
      if (level >= 0) this.join(level);
      else if (level !== WALLED) this.stepAcross(place, side as Side);
    }
  }

  private stepAcross(place: number, side: Side): void {
    const { layout, places } = this.puzzle;
    const { faces, count } = layout.across(place, side);
    for (let i = 0; i < count; i++) {
      const face = faces[i];
      if (!face.span || face.mirror || face.top - face.bottom < CROUCHED_HEIGHT) continue;
      const next = places.of(face);
      const rise = face.span.floor - face.passage.rise - places.span(place).floor;
      if (Math.abs(rise) <= JUMP_HEIGHT && !this.isJoined[next]) this.tryToJoin(next);
    }
  }

  private tryToJoin(place: number): void {
    if (this.isPassable(place)) this.join(place);
    else this.waiting.add(place);
  }

  private join(place: number): void {
    if (!this.isJoined[place]) this.open.push(place);
    this.isJoined[place] = 1;
  }

  private isPassable(place: number): boolean {
    const { layout, places } = this.puzzle;
    const span = places.span(place);
    if (span.liftSlot !== NO_SLOT || layout.shapedPlaces.has(place)) return false;
    return barrierIn(span) ? this.locks.letsPass(span.gapSlot) : standingHeight(span) === 0;
  }
}
