import type { MapDoc } from '../../../../engine/map/doc';
import type { ThingEntry } from '../../../../engine/edit';
import { EAST, STEP_X, STEP_Y } from '../../../../engine/math/sides';
import { lockHue } from '../../../../engine/things/lock-hue';
import { KINDS } from '../../../../engine/things/registry';
import type { Thing } from '../../../../engine/world/column';
import type { Look } from '../../../../engine/world/look';
import { columnAt, type World } from '../../../../engine/world/world';
import { cssColor } from '../../../platform/css-color';
import { INK, PICTURED_CELL, type PlanPen } from './ink';
import type { PlanPictures } from './pictures';
import { acrossBarrier, barrierIn } from '../../../../engine/world/halves';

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

  const side = built?.side ?? null;
  const size = side === null ? 0.86 : 0.66;
  const shift = side === null ? 0 : (1 - size) / 2;
  const at = { x: cell.x + STEP_X[side ?? 0] * shift, y: cell.y + STEP_Y[side ?? 0] * shift };
  const picture = look && pictures.get(doc, 'sprites', look);
  context.beginPath();
  context.arc(pen.x(at.x), pen.y(at.y), (size / 2) * framing.scale, 0, 2 * Math.PI);
  pen.fill(`${INK.night}c8`);
  if (!picture)
    return pen.label(String(data.kind).slice(0, 3), at, INK.brass, framing.scale * 0.32);
  const pixels = size * framing.scale * (look.size < 0.2 ? 0.45 : 0.92);
  context.drawImage(picture, pen.x(at.x) - pixels / 2, pen.y(at.y) - pixels / 2, pixels, pixels);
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
