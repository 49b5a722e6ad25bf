import type { MapDoc } from '../../../../engine/map/doc';
import type { ThingEntry } from '../../../../engine/edit';
import { EAST, STEP_X, STEP_Y } from '../../../../engine/math/sides';
import { colorValue } from '../../../../engine/model/fields';
import { NO_INPUT } from '../../../../engine/model/input';
import { startState } from '../../../../engine/sim/start';
import { step } from '../../../../engine/sim/step';
import { beamsOf, traceBeam } from '../../../../engine/things/beam';
import { crate } from '../../../../engine/things/crate';
import { reflector } from '../../../../engine/things/reflector';
import { lockHue } from '../../../../engine/things/lock-hue';
import { KINDS } from '../../../../engine/things/registry';
import type { Thing } from '../../../../engine/world/column';
import type { Look } from '../../../../engine/world/look';
import { columnAt, type World } from '../../../../engine/world/world';
import { cssColor } from '../../../platform/css-color';
import { INK, PICTURED_CELL, type PlanPen } from './ink';
import type { PlanPictures } from './pictures';
import { acrossBarrier, barrierIn } from '../../../../engine/world/halves';

type Point = ThingEntry['point'];

const SETTLING_TICKS = 4;

/** Draws things by their own pictures. One that has none shows its kind's first letters. */
export function paintThing(
  pen: PlanPen,
  pictures: PlanPictures,
  doc: MapDoc,
  world: World | null,
  entry: ThingEntry,
): void {
  const { context, framing } = pen;
  const { point: cell, data } = entry;
  const built = world && builtThing(world, entry);
  const look = built ? built.looks.at(0) : lookOf(entry);
  const fixture = built && KINDS.get(built.kind)?.fixture?.(built);
  if (fixture?.parts && framing.scale >= PICTURED_CELL) return;
  const panel = fixture?.panel && built && barrierIn(built.span);
  const keyHue = panel ? lockHue(built.span) : null;
  if (framing.scale < PICTURED_CELL) {
    const side = Math.max(3, framing.scale * 0.7);
    context.fillStyle = cssColor(keyHue ?? (panel?.material ?? look)?.color ?? 0xe3b866);
    return context.fillRect(pen.x(cell.x) - side / 2, pen.y(cell.y) - side / 2, side, side);
  }

  if (data.kind === crate.name) return paintCrate(pen, cell);
  if (data.kind === reflector.name) return paintReflector(pen, cell, data.slant === '\\' ? 1 : -1);
  if (built && panel?.material) {
    const [width, height] = acrossBarrier(built.span) === EAST ? [0.36, 1] : [1, 0.36];
    const box = [
      pen.x(cell.x - width / 2),
      pen.y(cell.y - height / 2),
      width * framing.scale,
      height * framing.scale,
    ] as const;
    context.beginPath();
    context.rect(...box);
    if (keyHue === null) pen.stroke(INK.paper, 2);
    else pen.stroke(cssColor(keyHue), 5);
    pen.fill(cssColor(panel.material.color));
    const picture = pictures.get(doc, 'textures', panel.material);
    if (picture) context.drawImage(picture, ...box);
    return;
  }

  const size = built && built.side !== null ? 0.66 : 0.86;
  const at = built && built.side !== null ? beforeWall(built, size / 2) : cell;
  const picture = look && pictures.get(doc, 'sprites', look);
  context.beginPath();
  context.arc(pen.x(at.x), pen.y(at.y), (size / 2) * framing.scale, 0, 2 * Math.PI);
  pen.fill(`${INK.night}c8`);
  if (!picture)
    return pen.label(String(data.kind).slice(0, 3), at, INK.brass, framing.scale * 0.32);
  const pixels = size * framing.scale * (look.size < 0.2 ? 0.45 : 0.92);
  context.drawImage(picture, pen.x(at.x) - pixels / 2, pen.y(at.y) - pixels / 2, pixels, pixels);
}

/** The point that is so many cells in front of a thing that hangs. */
function beforeWall({ x, y, storey, offset, toWall }: Thing, gap: number): Point {
  const out = 0.5 - gap;
  return { x: x + offset.x + toWall.x * out, y: y + offset.y + toWall.y * out, storey };
}

function paintCrate(pen: PlanPen, { x, y }: Point): void {
  const { context } = pen;
  const [left, right, top, bottom] = [
    pen.x(x - 0.42),
    pen.x(x + 0.42),
    pen.y(y - 0.42),
    pen.y(y + 0.42),
  ];
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  pen.fill('#b98446');
  for (const [from, to] of [
    [top, bottom],
    [bottom, top],
  ]) {
    context.moveTo(left, from);
    context.lineTo(right, to);
  }
  pen.stroke('#54381c', 2);
}

function paintReflector(pen: PlanPen, { x, y }: Point, slant: number): void {
  pen.context.beginPath();
  pen.context.moveTo(pen.x(x - 0.42), pen.y(y - 0.42 * slant));
  pen.context.lineTo(pen.x(x + 0.42), pen.y(y + 0.42 * slant));
  pen.stroke(INK.night, 7);
  pen.stroke('#c4e4f0', 4);
}

/** Draws the beams of one storey, as they shine once the wires have settled at the start of play. */
export function paintBeams(pen: PlanPen, world: World, storey: number): void {
  const beams = beamsOf(world).all;
  if (beams.length === 0) return;
  const state = startState(world);
  for (let tick = 0; tick < SETTLING_TICKS; tick++) step(world, state, NO_INPUT);
  for (const beam of beams) {
    pen.context.beginPath();
    for (const { x, y, span, toward, from, to } of traceBeam(world, state, beam)) {
      if (span.storey !== storey) continue;
      pen.context.moveTo(pen.x(x + STEP_X[toward] * from), pen.y(y + STEP_Y[toward] * from));
      pen.context.lineTo(pen.x(x + STEP_X[toward] * to), pen.y(y + STEP_Y[toward] * to));
    }
    const color = cssColor(colorValue(beam.fields.color));
    pen.stroke(`${color}55`, 7);
    pen.stroke(color, 2);
  }
}

/** Undefined if it came after the last world that could be built. */
function builtThing(world: World, { cell, data }: ThingEntry): Thing | undefined {
  return columnAt(world, cell.x, cell.y)
    .spans.flatMap(({ things }) => things)
    .find(
      ({ kind, storey, fields }) =>
        kind === data.kind &&
        storey === cell.storey &&
        [undefined, (fields as ThingEntry['data']).picture].includes(data.picture),
    );
}

function lookOf({ data }: ThingEntry): Look | undefined {
  const kind = KINDS.get(data.kind);
  const own = Object.entries(data).filter(([name]) => name !== 'kind' && name !== 'name');
  const fields = kind?.fields.safeParse(Object.fromEntries(own));
  const look = fields?.success ? kind?.looks?.(fields.data).at(0) : undefined;
  return look && { ...look, picture: kind?.pictures?.[look.picture] ?? look.picture };
}
