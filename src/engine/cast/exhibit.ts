/** Exhibits are the things that have a caption, and the map's own pictures on walls. */
import { exactCosine, exactSine } from '../math/exact-trig';
import { toCells } from '../math/units';
import { lineFromEye } from '../model/body';
import type { State } from '../model/state';
import { captionFields, type CaptionFields } from '../things/parts/caption';
import { kindOf } from '../things/registry';
import { floorOf, type Thing } from '../world/column';
import { Line } from '../world/line';
import { stopsSight } from '../world/hits';
import type { Look } from '../world/look';
import { STAY, type Passage } from '../world/passage';
import type { World } from '../world/world';

export interface Exhibit {
  readonly title: string | undefined;
  readonly pages: readonly string[];
  /** Furniture has none. */
  readonly look: Look | undefined;
}

/** In cells: an exhibit is looked at from this far, or from as far as it is large. */
const RANGE = 2;
const FARTHEST = 8;
/** In cells: the least that an exhibit reaches to each side. Furniture is taken to reach so far. */
const LEAST_HALF_WIDTH = 0.25;
/** In a hundredth of a degree. */
const RADIANS = Math.PI / 18_000;

const line = new Line();

export function exhibitsOf({ things, scenery }: World): Map<Thing, Exhibit> {
  const exhibits = new Map<Thing, Exhibit>();
  for (const thing of things) {
    if (kindOf(thing).fields.shape.title !== captionFields.title) continue;
    const { title, text = [] } = thing.fields as CaptionFields;
    const [look, pages] = [thing.looks.at(0), [text].flat()];
    const isOwnPicture = look?.pose === 'wall' && scenery.textures.has(look.picture);
    if (title || pages.length > 0 || isOwnPicture) exhibits.set(thing, { title, pages, look });
  }
  return exhibits;
}

/** Of the nearest exhibits along the heading, the one that the player looks most straight at. */
export function exhibitInView(
  world: World,
  { player, slots }: State,
  exhibits: ReadonlyMap<Thing, Exhibit>,
): Exhibit | null {
  const { heading, pitch } = player;
  lineFromEye(line, world, player).along(exactSine(heading), -exactCosine(heading), 0);
  const slope = Math.tan(pitch * RADIANS);
  for (;;) {
    const { span } = line;
    const hit = line.firstHit(world, slots, stopsSight);
    const furniture = span.things.filter(({ looks }) => looks.length === 0);
    let [best, least]: [Exhibit | null, number] = [null, Infinity];
    for (const { thing, passage } of [
      ...span.appearances,
      ...furniture.map((thing) => ({ thing, passage: STAY })),
    ]) {
      const exhibit = exhibits.get(thing);
      if (!exhibit) continue;
      const { size = 0, height = 0.4 } = exhibit.look ?? {};
      const [distance, aside] = aimAt(thing, passage);
      // What stands on the floor may itself be what the line has met.
      const slack = thing.side === null ? 0.5 : 0.01;
      if (!(distance > 0 && distance <= Math.min(line.exit, hit?.t ?? Infinity) + slack)) continue;
      if (distance > Math.max(RANGE, size) || aside > Math.max(size / 2, LEAST_HALF_WIDTH))
        continue;
      const centre = toCells(floorOf(thing.span, slots) + passage.rise) + thing.offset.z + height;
      const above = Math.abs(line.startZ + slope * distance - centre);
      if (above > size / 2 + 1 || aside + above >= least) continue;
      [best, least] = [exhibit, aside + above];
    }
    if (best || hit || line.exit > FARTHEST || !line.advance(world, slots)) return best;
  }
}

/** How far along the line a thing is, and how far to one side of it. */
function aimAt(
  { offset, side, toWall }: Thing,
  passage: Passage,
): [distance: number, aside: number] {
  const { startX, startY, deltaX, deltaY } = line;
  const { x: outX, y: outY } = toWall;
  const x = passage.x(offset.x, offset.y) + outX / 2 - startX;
  const y = passage.y(offset.x, offset.y) + outY / 2 - startY;
  if (side === null) return [x * deltaX + y * deltaY, Math.abs(x * deltaY - y * deltaX)];
  const towardsWall = outX * deltaX + outY * deltaY;
  const distance = towardsWall > 0 ? (x * outX + y * outY) / towardsWall : -1;
  return [distance, Math.hypot(x - distance * deltaX, y - distance * deltaY)];
}
