/** The trim that crosses a room: ribs, roses and arches. */
import { EAST, NORTH, SIDES } from '../../math/sides';
import { toCells } from '../../math/units';
import { NO_SLOT, type Span } from '../../world/column';
import type { Trim } from '../../world/style';
import { clipFacet, type Facet } from '../facets';
import { isBareFloor, isClear, LOWEST_CEILING } from '../../map/dressing/fittings';
import { asOne, extrude, facetOn, halfArch, wholeArch, type Finish } from './mouldings';
import {
  facing,
  HANDS,
  isOnBeat,
  turned,
  type Place,
  type Stance,
  type Survey,
} from '../../map/dressing/survey';
import { axesOf, profileBetween, wallPlane } from './wall-trim';

/** In cells: the widest gap in a wall that is an opening, and the wall left over an arch's crown. */
const WIDEST_OPENING = 3;
const OVER_CROWN = 0.1;
/** In cells: of two ribs that cross, one lies this much deeper, so that they do not flicker. */
const AT_CROSSING = 0.0008;

/** `plan` has every secret shut, and `now` only those that still are. */
export function roomTrim(plan: Survey, now: Survey, place: Place, trim: Trim): Facet[] {
  const { span } = place;
  const hasCeiling = !span.sky && toCells(span.ceiling - span.floor) >= LOWEST_CEILING;
  const facets: Facet[] = [];
  if (trim.form === 'arch' && hasCeiling)
    for (const side of SIDES) facets.push(...arch(plan, facing(place, side), trim));
  if (trim.form !== 'rib' && trim.form !== 'rose') return facets;
  if (!(trim.head.length > 0 ? hasCeiling : isBareFloor(span))) return [];
  if (trim.form === 'rose')
    return isClear(span) && plan.isCrossing(place, trim) ? rose(place, trim) : [];
  for (const way of [facing(place, NORTH), facing(place, EAST)])
    if (isOnBeat(trim, plan.line(way))) facets.push(...rib(plan, now, way, trim));
  return facets;
}

function finishOf(trim: Trim, span: Span): Finish {
  const hangs = trim.form === 'arch' || trim.head.length > 0;
  return {
    material: trim.material ?? (hangs ? span.ceilingMaterial : span.floorMaterial),
    litAs: {
      facing: hangs ? 'ceiling' : 'floor',
      offset: toCells(hangs ? span.ceiling : span.floor),
    },
    shade: trim.shade,
    glow: trim.glow,
  };
}

/** Its profile is one half of its cross-section, with `out` measured from its middle. */
function rib(plan: Survey, now: Survey, way: Stance, trim: Trim): Facet[] {
  const { x, y, span } = way;
  const nudge = (way.side & 1) * AT_CROSSING;
  const profile = profileBetween(trim, toCells(span.floor) + nudge, toCells(span.ceiling) - nudge);
  if (!profile) return [];
  const finish = finishOf(trim, span);
  const [left, right] = HANDS.map((hand) => ({ u: hand / 2, slope: 0, isCapped: false }));
  // A flat middle is one facet, not two halves.
  const isFlat = (a: readonly number[], b: readonly number[]): boolean =>
    a[0] === 0 && a[1] === b[1];
  const last = profile.length - 1;
  const [first, end] = [
    Number(isFlat(profile[0], profile[1])),
    last - Number(isFlat(profile[last], profile[last - 1])),
  ];
  const sides = profile.slice(first, end + 1);
  const across = ([out, z]: readonly number[]): number[] => [-out, z];
  const whole = [
    ...(first > 0 ? [across(profile[1])] : []),
    ...sides,
    ...(end < last ? [across(profile[end])] : []),
  ];
  const halves = HANDS.flatMap((hand) =>
    extrude({ ...axesOf(turned(way, hand)), x, y }, hand < 0 ? whole : sides, left, right, finish),
  );
  if (trim.rise === 0 || trim.head.length === 0) return halves;
  const ends = [way, turned(way, 2)].filter(
    (end) => isOnBeat(trim, plan.run(end)) && now.wholeWall(end),
  );
  return [...halves, ...ends.flatMap((end) => bracket(end, trim, sides[0], finish))];
}

/** The curve by which a rib comes down to a wall. */
function bracket(end: Stance, trim: Trim, [half, top]: readonly number[], ribs: Finish): Facet[] {
  const axes = axesOf(end);
  const finish = { ...ribs, litAs: wallPlane(end) };
  const reach = Math.min(0.5, 1.7 * trim.rise);
  const curve = halfArch(false, 3).map(([across, up]) => [
    reach * (1 - across),
    top - trim.rise * (1 - up),
  ]);
  const [left, right] = HANDS.map((hand) => ({ u: hand * half, slope: 0, isCapped: true }));
  return asOne(extrude(axes, curve, left, right, finish));
}

/** Its profile is turned about the middle of the cell, with `out` measured to its corners. */
function rose({ x, y, span }: Place, trim: Trim): Facet[] {
  const profile = profileBetween(trim, toCells(span.floor), toCells(span.ceiling)) ?? [];
  const finish = finishOf(trim, span);
  const axes = { x, y, outX: 0, outY: 1, base: 0 };
  const turn = (2 * Math.PI) / trim.sides;
  const ring = ([radius, z]: readonly number[]): number[][] =>
    Array.from({ length: trim.sides }, (_, i) => {
      const [u, out] = [radius * Math.cos(turn * (i - 0.5)), radius * Math.sin(turn * (i - 0.5))];
      return [u, out, z, u + 0.5, out + 0.5];
    });
  return profile.slice(1).flatMap((to, i) => {
    const from = profile[i];
    const [outwards, up] = [to[1] - from[1], from[0] - to[0]];
    const [low, high] = [ring(from), ring(to)];
    if (outwards === 0 && from[0] * to[0] === 0)
      return facetOn(axes, from[0] > 0 ? low : high, [0, 0, up], finish);
    return low.flatMap((corner, side) => {
      const next = (side + 1) % trim.sides;
      const normal = [outwards * Math.cos(turn * side), outwards * Math.sin(turn * side), up];
      return facetOn(axes, [corner, low[next], high[next], high[side]], normal, finish);
    });
  });
}

function headroom({ span }: Stance): number {
  return span.ceiling - span.floor;
}

/** How many cells lie between this one and the jamb on one hand. Null if the side ahead is no opening. */
function toJamb(survey: Survey, stance: Stance, hand: number): number | null {
  let at: Stance | null = stance;
  for (let cells = 0; at && cells < WIDEST_OPENING; cells++, at = survey.step(at, hand)) {
    const beyond = survey.step(at);
    if (!beyond || at.span.sky || headroom(at) !== headroom(stance)) return null;
    if (!survey.wholeWall(turned(at, hand))) continue;
    const isDoor = at.span.gapSlot !== NO_SLOT;
    return isDoor || !survey.wholeWall(turned(beyond, hand)) ? cells : null;
  }
  return null;
}

/** This cell's part of an arch, which stands just inside the side ahead. */
function arch(survey: Survey, stance: Stance, trim: Trim): Facet[] {
  const left = toJamb(survey, stance, -1);
  const right = left === null ? null : toJamb(survey, stance, 1);
  if (left === null || right === null || left + right >= WIDEST_OPENING) return [];
  const { x, y, span } = stance;
  const axes = axesOf(stance);
  const finish = finishOf(trim, span);
  const top = toCells(span.ceiling);
  const [middle, half] = [(right - left) / 2, (left + right + 1) / 2];
  const spring = top - OVER_CROWN - trim.rise;
  const shape = halfArch(trim.pointed, trim.rise > 0.07 ? 4 : 2);
  const ring = Math.min(OVER_CROWN, trim.width * 0.4);
  const inner = wholeArch(middle, half, spring, trim.rise, shape);
  const outer = wholeArch(middle, half + ring, spring, trim.rise + ring, shape);
  const spandrel = {
    ...finish,
    material: trim.fill.at(0) ?? finish.material,
    shade: 0.8 * finish.shade,
  };

  const facets = inner.slice(1).flatMap((to, i) => {
    const from = inner[i];
    const at = (out: number, ...points: number[][]): number[][] =>
      points.map(([u, z]) => [u, out, z]);
    const faces = [0, trim.width].flatMap((out) => {
      const normal = [0, out > 0 ? 1 : -1, 0];
      const above = [outer[i], outer[i + 1], [outer[i + 1][0], top], [outer[i][0], top]];
      return [
        ...facetOn(axes, at(out, from, to, outer[i + 1], outer[i]), normal, {
          ...finish,
          shade: 1.2 * finish.shade,
        }),
        ...facetOn(axes, at(out, ...above), normal, spandrel),
      ];
    });
    const soffit = [...at(0, from, to), ...at(trim.width, to, from)];
    const normal = [from[1] - to[1], 0, to[0] - from[0]];
    return [...faces, ...facetOn(axes, soffit, normal, { ...finish, shade: 0.8 * finish.shade })];
  });
  return asOne(facets.flatMap((facet) => clipFacet(facet, x, y, -Infinity, top) ?? []));
}
