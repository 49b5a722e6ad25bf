/**
 * What a style needs to know of the plan. It is all found through `cross()` and counted along walls,
 * never from coordinates, so a portal or a shut secret makes no difference to it.
 */
import { opposite, SIDES, turnSide, type Side } from '../../math/sides';
import { toCells } from '../../math/units';
import { NO_SLOT, type Span } from '../../world/column';
import { cross, Crossing } from '../../world/cross';
import type { Material } from '../../world/material';
import type { Rhythm } from '../../world/style';
import { columnAt, type World } from '../../world/world';

/** The air of one cell. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
}

/** A place, and the side of it that one faces. */
export interface Stance extends Place {
  readonly side: Side;
  /** In cells: how much higher the map's heights are here than where the walk began. */
  readonly rise: number;
}

/** An unbroken stretch of wall on a cell's side. Heights are in cells. */
export interface Wall {
  readonly bottom: number;
  top: number;
  readonly material: Material;
  /** Whether one could stand on its top. */
  isLedge: boolean;
}

/** A cell's part in a straight wall of one material. */
export interface Run {
  /** How many cells it is from the middle of the wall. */
  readonly beat: number;
  readonly length: number;
}

/** Quarter turns from the way that one faces: to the left and to the right. */
export const HANDS = [-1, 1] as const;

/** What is found about a line across a room is kept for so many of its cells each way. */
const KEPT_ALONG = 32;
/** When more answers than this are kept, they are all forgotten. */
const MOST_KEPT = 200_000;

export function facing({ x, y, span }: Place, side: Side): Stance {
  return { x, y, span, side, rise: 0 };
}

export function turned({ x, y, span, side, rise }: Stance, turns: number): Stance {
  return { x, y, span, side: turnSide(side, turns), rise };
}

export function suits({ where }: Rhythm, { sky }: Span): boolean {
  return where === 'anywhere' || sky === (where === 'outdoors');
}

export function isOnBeat({ every, offset }: Rhythm, run: Run | null): boolean {
  return run !== null && every > 0 && run.beat % every === offset % every;
}

export class Survey {
  /** Goes up whenever an answer may have depended on a secret, whose floor moves as a lift's does. */
  liftsSeen = 0;
  private readonly crossing = new Crossing();
  private readonly runs = new Map<number, Run | null>();
  private readonly lines = new Map<number, Run | null>();

  /** `slots` says which secrets are shut. */
  constructor(
    private readonly world: World,
    private readonly slots: Int32Array,
  ) {}

  keyOf({ x, y, span }: Place): number {
    return ((span.index * this.world.height + y) * this.world.width + x) | 0;
  }

  /** From the bottom up. A mirror is not among them. */
  walls(stance: Stance): Wall[] {
    const { faces, count } = this.look(stance);
    const walls: Wall[] = [];
    for (let i = 0; i < count; i++) {
      const { span, mirror, material } = faces[i];
      const [bottom, top] = [toCells(faces[i].bottom), toCells(faces[i].top)];
      const below = walls.at(-1)?.top === bottom ? walls.at(-1) : undefined;
      if (!span && below) below.top = top;
      else if (!span) walls.push({ bottom, top, material, isLedge: false });
      else if (below) below.isLedge = !mirror && span.liftSlot === NO_SLOT;
    }
    return walls;
  }

  /** The wall ahead, if it goes from the floor to the top. */
  wholeWall(stance: Stance): Wall | null {
    const wall = this.walls(stance).at(0);
    const { floor, ceiling } = stance.span;
    return wall && wall.bottom <= toCells(floor) && wall.top >= toCells(ceiling) ? wall : null;
  }

  /** One step through the side that is so many turns from the one faced, still facing the same way. */
  step(stance: Stance, turns = 0, atCeiling = false): Stance | null {
    const { faces, count } = this.look(turned(stance, turns));
    for (let i = atCeiling ? count - 1 : 0; i >= 0 && i < count; i++) {
      const { x, y, span, mirror, passage } = faces[i];
      if (!span || mirror) continue;
      const rise = stance.rise + toCells(passage.rise);
      return { x, y, span, side: passage.side(stance.side), rise };
    }
    return null;
  }

  /** Null if there is no whole wall ahead. */
  run(stance: Stance): Run | null {
    const known = this.runs.get(this.sideKey(stance));
    if (known !== undefined) return known;
    if (!this.wholeWall(stance)) return null;
    if (this.runs.size > MOST_KEPT) this.runs.clear();

    const left = this.walk(stance, (from) => this.alongWall(from, -1));
    const right = left.isLoop ? [] : this.walk(stance, (from) => this.alongWall(from, 1)).steps;
    const keys = [...left.steps.reverse(), stance, ...right].map((one) => this.sideKey(one));
    const { length } = keys;
    // A wall that portals have made endless has no middle, so any one cell will do.
    const middle = left.isLoop
      ? keys.indexOf(keys.reduce((a, b) => Math.min(a, b)))
      : (length - 1) / 2;
    keys.forEach((key, i) => {
      const away = Math.abs(i - middle);
      this.runs.set(key, { beat: Math.floor(Math.min(away, length - away)), length });
    });
    return this.runs.get(this.sideKey(stance)) as Run;
  }

  /** The next cell of the same run, to one hand. */
  alongWall(stance: Stance, hand: number): Stance | null {
    const next = this.step(stance, hand);
    if (!next || next.span.area.style !== stance.span.area.style) return null;
    return this.wholeWall(next)?.material === this.wholeWall(stance)?.material ? next : null;
  }

  /**
   * The rhythm of the line that crosses a room through a cell, the way that one faces. It is that of
   * the longer of the walls at its ends, so a rib always goes from one side to the other.
   */
  line(stance: Stance): Run | null {
    const known = this.lines.get(this.axisKey(stance));
    if (known !== undefined) return known;
    if (this.lines.size > MOST_KEPT) this.lines.clear();

    const halves = [stance, facing(stance, opposite(stance.side))].map((start) => [
      start,
      ...this.walk(start, (from) => this.underCeiling(from)).steps,
    ]);
    const [run = null] = halves
      .flatMap((half) => this.run(half[half.length - 1]) ?? [])
      .sort((a, b) => b.length - a.length || a.beat - b.beat);
    for (const half of halves) {
      for (const one of half.slice(0, KEPT_ALONG)) this.lines.set(this.axisKey(one), run);
    }
    return run;
  }

  /** Whether a place is out in a room, and on the beat of both lines through it. */
  isCrossing(place: Place, rhythm: Rhythm): boolean {
    const ways = SIDES.map((side) => facing(place, side));
    return (
      ways.slice(0, 2).every((way) => isOnBeat(rhythm, this.line(way))) &&
      !ways.some((way) => this.wholeWall(way))
    );
  }

  /** Every place within some steps, the first being the start. */
  within(start: Place, steps: number): Place[] {
    const found = new Map([[this.keyOf(start), start]]);
    let rim = [facing(start, 0)];
    for (let left = steps; left > 0; left--) {
      const next: Stance[] = [];
      for (const stance of rim) {
        for (const turns of SIDES) {
          const beside = this.step(stance, turns);
          if (!beside || found.has(this.keyOf(beside))) continue;
          found.set(this.keyOf(beside), beside);
          next.push(beside);
        }
      }
      rim = next;
    }
    return [...found.values()];
  }

  private underCeiling(from: Stance): Stance | null {
    const next = this.step(from, 0, true);
    if (!next || next.span.sky !== from.span.sky) return null;
    if (next.span.area.style !== from.span.area.style) return null;
    const change = toCells(next.span.ceiling - from.span.ceiling) - (next.rise - from.rise);
    return from.span.sky || Math.abs(change) < 1e-7 ? next : null;
  }

  private walk(
    start: Stance,
    next: (from: Stance) => Stance | null,
  ): { steps: Stance[]; isLoop: boolean } {
    const steps: Stance[] = [];
    // Two storeys can lead into one hall, so a loop need not come back to the start.
    const seen = new Set([this.sideKey(start)]);
    for (let at = next(start); at; at = next(at)) {
      if (seen.has(this.sideKey(at))) return { steps, isLoop: true };
      seen.add(this.sideKey(at));
      steps.push(at);
    }
    return { steps, isLoop: false };
  }

  private look({ x, y, span, side }: Stance): Crossing {
    const { world, crossing } = this;
    const { faces, count } = cross(world, this.slots, x, y, span, side, crossing);
    if (span.liftSlot !== NO_SLOT) this.liftsSeen++;
    for (let i = 0; i < count; i++) {
      for (const { liftSlot } of columnAt(world, faces[i].x, faces[i].y).spans)
        if (liftSlot !== NO_SLOT) this.liftsSeen++;
    }
    return crossing;
  }

  private sideKey(stance: Stance): number {
    return this.keyOf(stance) * 4 + stance.side;
  }

  private axisKey(stance: Stance): number {
    return this.keyOf(stance) * 2 + (stance.side & 1);
  }
}
