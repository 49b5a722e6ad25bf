/** The trim that lies against walls: bands, ledges, posts and panels. */
import { scramble } from '../../math/random';
import { isEastWest, STEP_X, STEP_Y } from '../../math/sides';
import { toCells } from '../../math/units';
import type { Look } from '../../world/look';
import type { Material } from '../../world/material';
import type { Profile, Trim } from '../../world/style';
import type { Facet, GridPlane } from '../facets';
import { hungOn, isBareFloor, isClear, isExposed } from '../../map/dressing/fittings';
import {
  extrude,
  facetOn,
  halfArch,
  surround,
  wholeArch,
  type Axes,
  type End,
  type Finish,
} from './mouldings';
import {
  HANDS,
  isOnBeat,
  suits,
  turned,
  type Run,
  type Stance,
  type Survey,
} from '../../map/dressing/survey';

/** In cells: a band that is no higher than this lies on the floor. */
const FLAT = 0.02;
/** In cells: a panel leaves this much of the wall above it. */
const HEADROOM = 0.1;
/** The share of a post's width that lies on each of the walls at a corner. */
const AT_CORNER = 0.55;

/** A band, a ledge or a post, as it fits one wall. */
interface Fitted {
  readonly stance: Stance;
  readonly profile: Profile;
  readonly material: Material;
}

export function axesOf({ x, y, span, side }: Stance): Axes {
  const [outX, outY] = [0 - STEP_X[side], 0 - STEP_Y[side]];
  return { x: x - outX / 2, y: y - outY / 2, outX, outY, base: toCells(span.base) };
}

export function wallPlane({ x, y, span, side }: Stance): GridPlane {
  const offset = isEastWest(side) ? x + STEP_X[side] / 2 : y + STEP_Y[side] / 2;
  return { facing: side, offset, top: toCells(span.ceiling) };
}

/** A trim's cross-section between two heights, as [out, z] points. Null if there is no room for it. */
export function profileBetween({ base, head }: Trim, bottom: number, top: number): Profile | null {
  if (base.length + head.length < 2 || lengthOf(base) + lengthOf(head) > top - bottom) return null;
  const profile: number[][] = [];
  for (const { 0: out, 1: up } of base) profile.push([out, bottom + up]);
  for (const { 0: out, 1: down } of head) profile.push([out, top - down]);
  return profile;
}

function lengthOf(profile: Profile): number {
  return profile.reduce((most, point) => Math.max(most, point[1]), 0);
}

/** The part of a profile that is below a height, closed off against the wall. */
function profileBelow(profile: Profile, top: number): Profile {
  const kept = profile.filter(([, z]) => z < top);
  const last = kept.at(-1);
  return last ? [...kept, [last[0], top], [0, top]] : [];
}

export function liesOnFloor({ base, head }: Trim): boolean {
  return head.length === 0 && lengthOf(base) <= FLAT;
}

/** A band that is measured from the floor, but begins above it. It runs on over doorways. */
function floats({ form, base, head }: Trim): boolean {
  return form === 'band' && head.length === 0 && base.length > 0 && base[0][1] > FLAT;
}

/** Dresses one side of one cell. */
export class WallDresser {
  private readonly axes: Axes;
  private readonly plane: GridPlane;

  /** `run` is the rhythm that the wall had with every secret shut, if it was there then. `sconce` is the style's lamp on it. */
  constructor(
    private readonly survey: Survey,
    private readonly stance: Stance,
    private readonly run: Run | null,
    private readonly sconce: Look | null,
  ) {
    this.axes = axesOf(stance);
    this.plane = wallPlane(stance);
  }

  dress(trims: readonly Trim[]): Facet[] {
    const { survey, stance } = this;
    const hasWall = survey.walls(stance).length > 0;
    const corners = [...this.cornerAt(-1), ...this.cornerAt(1)];
    const facets: Facet[] = [];
    for (const trim of hasWall || corners.length > 0 ? trims : []) {
      if (trim.form === 'panel' && hasWall) facets.push(...this.panels(trim));
      if (trim.form !== 'band' && trim.form !== 'ledge' && trim.form !== 'post') continue;
      const own = hasWall ? this.fit(trim, stance) : null;
      if (own)
        facets.push(...(trim.form === 'post' ? this.posts(trim, own) : this.band(trim, own)));
      else if (trim.form !== 'post' || trim.corners)
        for (const corner of corners) facets.push(...this.roundCorner(trim, ...corner));
    }
    return facets;
  }

  private fit(trim: Trim, stance: Stance | null): Fitted | null {
    if (!stance || stance.span.area.style !== this.stance.span.area.style) return null;
    if (!suits(trim, stance.span)) return null;
    const [floor, ceiling] = [toCells(stance.span.floor), toCells(stance.span.ceiling)];
    const foot = floor + (floats(trim) ? trim.base[0][1] : 0);
    const wall = this.survey.walls(stance).find(({ bottom, top, isLedge }) => {
      if (trim.form === 'ledge') return isLedge;
      const holdsBase = trim.base.length === 0 || (bottom <= foot && top > foot);
      return holdsBase && (trim.head.length === 0 || top >= ceiling);
    });
    const bottom = wall && !floats(trim) ? wall.bottom : floor;
    const profile = wall && profileBetween(trim, bottom - stance.rise, wall.top - stance.rise);
    // A border goes round walls, and not round every step.
    if (!profile || (liesOnFloor(trim) && wall.top - wall.bottom < 0.5)) return null;
    // Beside a stair, a band that floats would be only scraps.
    if (floats(trim) && this.isByStep(stance)) return null;
    return { stance, profile, material: trim.material ?? wall.material };
  }

  /** Whether the wall goes on beside a stance, over a floor of another height. */
  private isByStep(stance: Stance): boolean {
    return HANDS.some((hand) => {
      const next = this.survey.step(stance, hand);
      if (!next || this.survey.walls(next).length === 0) return false;
      const climb = toCells(next.span.floor - stance.span.floor) - (next.rise - stance.rise);
      return Math.abs(climb) > 1e-6;
    });
  }

  /** Whether another wall has the same trim at the same height. */
  private goesOn(trim: Trim, { profile }: Fitted, stance: Stance | null): boolean {
    const other = this.fit(trim, stance);
    return other?.profile.every(({ 1: z }, i) => Math.abs(z - profile[i][1]) < 1e-6) ?? false;
  }

  private endOf(trim: Trim, own: Fitted, hand: number): End {
    const { survey, stance } = this;
    const u = hand / 2;
    if (this.goesOn(trim, own, turned(stance, hand))) return { u, slope: -hand, isCapped: false };
    const beside = survey.step(stance, hand);
    if (this.goesOn(trim, own, beside)) return { u, slope: 0, isCapped: false };
    const round = beside && survey.step(beside);
    return { u, slope: 0, isCapped: !this.goesOn(trim, own, round && turned(round, -hand)) };
  }

  /** The two walls of an outer corner that juts towards this side's end, if there may be one. */
  private cornerAt(hand: number): [hand: number, beside: Stance, round: Stance][] {
    const { survey, stance } = this;
    const beside = survey.step(stance, hand);
    const round = beside && survey.walls(beside).length > 0 && survey.step(stance);
    return round ? [[hand, beside, turned(round, hand)]] : [];
  }

  /** Trim that turns an outer corner reaches into the cell that touches only the corner's edge. */
  private roundCorner(trim: Trim, hand: number, beside: Stance, round: Stance): Facet[] {
    const own = this.fit(trim, beside);
    if (!own || !this.goesOn(trim, own, round)) return [];
    const ends = [0, -hand].map((slope) => ({ u: hand / 2, slope, isCapped: false }));
    const rightwards = beside.side < 2 ? 1 : -1;
    const along = (isEastWest(beside.side) ? beside.y : beside.x) - hand * rightwards * 0.49;
    const plane = { along, rise: beside.rise, ...wallPlane(beside) };
    return extrude(
      this.axes,
      own.profile,
      ends[0],
      ends[1],
      this.finish(trim, own.material, plane),
    );
  }

  private band(trim: Trim, own: Fitted): Facet[] {
    const { stance, axes } = this;
    const isFlat = liesOnFloor(trim);
    if (isFlat && !isBareFloor(stance.span)) return [];
    const heights = own.profile.map(({ 1: z }) => z);
    const gaps = hungOn(stance).filter(
      ({ bottom, top }) => !isFlat && bottom < Math.max(...heights) && top > Math.min(...heights),
    );
    const finish = this.finish(trim, own.material);
    const facets: Facet[] = [];
    let from = this.endOf(trim, own, -1);
    for (const { left, right, bottom } of gaps) {
      const to = { u: left, slope: 0, isCapped: true };
      if (left > from.u) facets.push(...extrude(axes, own.profile, from, to, finish));
      const under = [Math.max(left, from.u), Math.min(right, 0.5)].map((u) => ({
        u,
        slope: 0,
        isCapped: false,
      }));
      if (under[0].u < under[1].u)
        facets.push(
          ...extrude(axes, profileBelow(own.profile, bottom), under[0], under[1], finish),
        );
      if (right > from.u) from = { ...to, u: right };
    }
    if (from.u >= 0.5) return facets;
    return [...facets, ...extrude(axes, own.profile, from, this.endOf(trim, own, 1), finish)];
  }

  private posts(trim: Trim, own: Fitted): Facet[] {
    const { survey, stance, axes } = this;
    const finish = this.finish(trim, own.material);
    const hung = hungOn(stance);
    // The width is the shaft's. Its base and its head spread as far sideways as they do outwards.
    const shaft = (trim.base.at(-1) ?? trim.head[0])[0];
    const side = (u: number, hand: number): End => ({
      u: u - hand * shaft,
      slope: hand,
      isCapped: true,
    });
    const post = (left: End, right: End): Facet[] =>
      hung.some((patch) => patch.left < right.u + shaft && patch.right > left.u - shaft)
        ? []
        : extrude(axes, own.profile, left, right, finish);

    const hasMiddle = isOnBeat(trim, this.run) && isClear(stance.span);
    const middle = hasMiddle ? post(side(-trim.width / 2, -1), side(trim.width / 2, 1)) : [];
    const corners = (trim.corners ? HANDS : []).flatMap((hand) => {
      if (survey.alongWall(stance, hand)) return [];
      const end = this.endOf(trim, own, hand);
      const width = trim.width * AT_CORNER + (end.slope === 0 ? 0 : shaft);
      const inner = side(hand * (0.5 - width), -hand);
      return hand < 0 ? post(end, inner) : post(inner, end);
    });
    return [...middle, ...corners];
  }

  private panels(trim: Trim): Facet[] {
    const { survey, stance, run, axes } = this;
    const wall = survey.wholeWall(stance);
    if (!wall || !run || !isOnBeat(trim, run) || !suits(trim, stance.span)) return [];
    const [bottom, top] = [wall.bottom + trim.bottom, wall.bottom + trim.top];
    if (top > wall.top - HEADROOM) return [];
    const finish = this.finish(trim, trim.material ?? wall.material);
    const [inset, out] = trim.frame.at(-1) ?? [0, 0.01];
    const half = trim.width / 2;
    const curve =
      trim.rise > 0
        ? halfArch(trim.pointed, trim.pointed ? 3 : 4)
        : [
            [1, 0],
            [0, 0],
          ];

    return trim.at.flatMap((middle, i) => {
      const isTaken = hungOn(stance).some(
        (patch) =>
          patch.left < middle + half &&
          patch.right > middle - half &&
          patch.bottom < top &&
          patch.top > bottom,
      );
      if (isTaken || this.isUnderSconce(trim, middle)) return [];
      if (!isExposed(stance, { left: middle - half, right: middle + half, bottom, top })) return [];
      const outlineAt = (by: number): number[][] => {
        const rise = trim.rise * (1 - by / half);
        const head = wholeArch(middle, half - by, top - by - rise, rise, curve);
        const corners = trim.rise > 0 ? head : [head[0], head[2]];
        return [[middle - half + by, bottom + by], [middle + half - by, bottom + by], ...corners];
      };
      const frame = surround(axes, trim.frame, outlineAt, { ...finish, glow: 0, shade: 1 });
      if (trim.fill.length === 0) return frame;
      const turn = (scramble(survey.keyOf(stance) * 4 + stance.side) >>> 8) + i;
      const points = outlineAt(inset).map(([u, z]) => {
        const s = 0.5 + (u - middle) / (2 * (half - inset));
        const t = (top - inset - z) / (top - bottom - 2 * inset);
        return trim.fit ? [u, out, z, s, t] : [u, out, z];
      });
      const material = trim.fill[turn % trim.fill.length];
      return [...frame, ...facetOn(axes, points, [0, 1, 0], { ...finish, material })];
    });
  }

  /** A sconce may hang on plain panelling, but not on a picture or a window. */
  private isUnderSconce({ fit, width, bottom, top }: Trim, middle: number): boolean {
    const { sconce } = this;
    if (!sconce || !fit || Math.abs(middle) >= width / 2) return false;
    return sconce.height > bottom && sconce.height < top;
  }

  private finish(trim: Trim, material: Material, wall = this.plane): Finish {
    const isFlat = trim.form === 'band' && liesOnFloor(trim);
    const litAs: GridPlane = isFlat
      ? { facing: 'floor', offset: toCells(this.stance.span.floor) }
      : wall;
    return { material, litAs, shade: trim.shade, glow: trim.glow };
  }
}
