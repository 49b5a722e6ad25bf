import { toCells, toUnits } from '../../math/units';
import type { Kind } from '../../model/kind';
import { KINDS } from '../../things/registry';
import { NO_OFFSET, towards, type Offset, type Thing } from '../../world/column';
import { uniformLook, type Look } from '../../world/look';
import { cellPath, fieldPath, type ThingDoc } from '../doc';
import { MAX_THINGS, TOO_MANY_THINGS } from '../limits';
import type { Path } from '../locate';
import { appended, NONE, type Writable } from './build-column';
import type { HungDoor } from './shapes';
import type { WorldBuilder, OpenCell } from './world-builder';
import { colorValue } from '../../model/fields';
import { quote } from '../problem';
import { checkSounds } from '../reader/sounds';
import { suggestion } from '../suggest';

/** A sprite is lit as a whole, so from this much `glow` it gives its own light. */
const SPRITE_GLOW = 0.5;

/** A thing's looks, in which the map's own pictures win over the built-in ones. */
function looksOf(
  builder: WorldBuilder,
  kind: Kind,
  { doc, cell, path }: Placement,
): readonly Look[] {
  const { textures } = builder.doc;
  const { pictures = {} } = kind;
  const unknown = new Set<string>();
  const resolve = (look: Look): Look => {
    const name = look.picture;
    if (Object.hasOwn(textures, name)) {
      const { color, glow } = textures[name];
      const glows = look.glows || (typeof glow === 'number' && glow >= SPRITE_GLOW);
      return { ...look, glows, color: color === undefined ? look.color : colorValue(color) };
    }
    if (doc.fields.picture === undefined || builder.report.isFull) return look;
    if (Object.hasOwn(pictures, name)) return { ...look, picture: pictures[name] };

    if (unknown.has(name)) return look;
    unknown.add(name);
    const known = [...Object.keys(textures), ...Object.keys(pictures), ...(kind.models ?? [])];
    const advice = suggestion(name, known);
    builder.report.error(
      fieldPath(builder.doc, doc, path, 'picture'),
      `Unknown picture ${quote(name)}. ${advice} Name your own in "textures".`,
      [cell.x, cell.y],
    );
    return look;
  };
  return kind.looks?.(doc.fields, textures).map(resolve) ?? NONE;
}

/** A thing in the world, with what the rest of the compiler needs to know of its origin. */
export interface Placed extends Omit<Placement, 'offset'> {
  readonly thing: Writable<Thing>;
  readonly kind: Kind;
}

interface Placement {
  readonly doc: ThingDoc;
  readonly cell: OpenCell;
  readonly path: Path;
  readonly offset?: Offset;
  /** For a door that hangs in a shape. */
  readonly hung?: HungDoor;
}

/** Puts the things in their cells, in an order that does not depend on the file's layout. */
export function placeThings(builder: WorldBuilder, doors: readonly HungDoor[]): Placed[] {
  const repeats = new Map<string, number>();
  // A legend entry's looks are made, and their faults told, once for all the cells that use it.
  const looks = new Map<ThingDoc, readonly Look[]>();
  const placed = [...gather(builder), ...doors.map((hung): Placement => ({ ...hung, hung }))]
    .sort(inWorldOrder)
    .map((placement, index): Placed => {
      const { doc, cell, path, hung, offset = NO_OFFSET } = placement;
      const kind = KINDS.get(doc.kind) as Kind;
      const id = `${doc.kind}@${cell.x},${cell.y},${cell.storey}`;
      const count = (repeats.get(id) ?? 0) + 1;
      repeats.set(id, count);
      const span = builder.ownSpan(cell);
      if (!looks.has(doc)) {
        looks.set(doc, looksOf(builder, kind, placement).map(uniformLook));
        const pathOf = (field: string): Path => fieldPath(builder.doc, doc, path, field);
        checkSounds(builder.doc, doc.fields, pathOf, builder.report);
      }
      const thing: Thing = {
        index,
        kind: kind.name,
        id: count === 1 ? id : `${id}#${count}`,
        name: doc.name ?? (doc.fields.name as string | undefined) ?? null,
        x: cell.x,
        y: cell.y,
        storey: cell.storey,
        offset,
        span,
        fields: doc.fields,
        slot: builder.world.slotCount,
        side: null,
        toWall: towards(null),
        looks: looks.get(doc) as readonly Look[],
        targets: NONE,
        sources: NONE,
      };
      builder.world.slotCount += Object.keys(kind.state ?? {}).length;
      span.things = appended(span.things, thing);
      builder.warnIfFloorIsGone(cell, `The ${doc.kind}`, path);
      // A spread would give each one a hidden class of its own, and slow every later pass.
      return { doc, cell, path, hung, thing, kind };
    });
  builder.world.things = placed.map(({ thing }) => thing);
  for (const kind of KINDS.values()) {
    if (!kind.most && !kind.onReshape) continue;
    const own = placed.filter((one) => one.kind === kind);
    const extra = own.at(kind.most ?? Infinity);
    if (extra) builder.report.error(extra.path, tooManyOf(kind), [extra.cell.x, extra.cell.y]);
    if (own.length > 0 && kind.onReshape) {
      builder.world.watchers = appended(
        builder.world.watchers,
        own.map(({ thing }) => thing),
      );
    }
  }
  return placed;
}

function tooManyOf({ name, most }: Kind): string {
  return `The map is over the limit of ${most?.toLocaleString('en')} things of the kind "${name}". Remove some.`;
}

export function reportFault(builder: WorldBuilder, { doc, kind, thing, path }: Placed): void {
  const fault = kind.fault?.(thing, builder.world);
  if (!fault || builder.report.isFull) return;
  const where = fieldPath(builder.doc, doc, path, fault.field);
  const message = `The ${kind.name} ${fault.message}`;
  if (fault.severity === 'error') builder.report.error(where, message, [thing.x, thing.y]);
  else builder.report.warn(where, message, [thing.x, thing.y]);
}

function gather(builder: WorldBuilder): Placement[] {
  const placements: Placement[] = [];
  builder.doc.things.forEach((doc, index) => {
    const at = nearestCell(builder, doc.at);
    const cell = builder.findOpenCell(at, `The ${doc.kind}`, ['things', index, 'at']);
    if (!cell) return;
    const [x, y] = [0, 1].map((axis) => toCells(toUnits(doc.at[axis] - at[axis])));
    placements.push({ doc, cell, offset: { x, y, z: 0 }, path: ['things', index] });
  });

  const { storeys: grids, types: tiles, width } = builder.grids;
  if (tiles.every(({ things }) => things.length === 0)) return placements;
  for (const [storey, grid] of grids.entries()) {
    for (let index = 0; index < grid.length; index++) {
      const { things } = tiles[grid[index]];
      if (things.length === 0) continue;
      const cell = builder.openCellAt(index % width, Math.floor(index / width), storey) as OpenCell;
      const path = cellPath(builder.doc, cell.x, cell.y, storey);
      if (placements.length + things.length > MAX_THINGS) {
        builder.report.error(path, TOO_MANY_THINGS, [cell.x, cell.y]);
        return [];
      }
      things.forEach((doc) => placements.push({ doc, cell, path }));
    }
  }
  return placements;
}

/** A point on the border of two cells goes to the east or the south one, unless that is a wall. */
function nearestCell(builder: WorldBuilder, [x, y, storey = 0]: readonly number[]): number[] {
  if (Number.isInteger(x) && Number.isInteger(y)) return [x + 0, y + 0, storey];
  const { width, height, storeys } = builder.grids;
  const around = (value: number): number[] => [Math.floor(value + 0.5), Math.ceil(value - 0.5) + 0];
  const cells = around(y).flatMap((row) => around(x).map((column) => [column, row, storey]));
  const isOpen = ([column, row]: number[]): boolean =>
    column >= 0 &&
    column < width &&
    row >= 0 &&
    row < height &&
    storey in storeys &&
    builder.openCellAt(column, row, storey) !== null;
  return cells.find(isOpen) ?? cells[0];
}

function inWorldOrder(a: Placement, b: Placement): number {
  return (
    a.cell.y - b.cell.y ||
    a.cell.x - b.cell.x ||
    a.cell.storey - b.cell.storey ||
    compare(a.doc.kind, b.doc.kind) ||
    compare(sortKeys(a.doc).play, sortKeys(b.doc).play) ||
    (a.offset?.y ?? 0) - (b.offset?.y ?? 0) ||
    (a.offset?.x ?? 0) - (b.offset?.x ?? 0) ||
    compare(sortKeys(a.doc).rest, sortKeys(b.doc).rest)
  );
}

/** Not localeCompare, which differs from one machine to the next. */
function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

interface SortKeys {
  readonly play: string;
  readonly rest: string;
}

const knownKeys = new WeakMap<ThingDoc, SortKeys>();

/** What matters to play is compared first, so that a change of looks never swaps two things' ids. */
function sortKeys(doc: ThingDoc): SortKeys {
  let keys = knownKeys.get(doc);
  if (!keys) {
    const kind = KINDS.get(doc.kind) as Kind;
    const valuesOf = (names: readonly string[]): unknown[] => names.map((name) => doc.fields[name]);
    keys = {
      play: JSON.stringify([kind.isScenery?.(doc.fields), valuesOf(kind.gameplay ?? [])]),
      rest: JSON.stringify([doc.name, valuesOf(Object.keys(kind.fields.shape))]),
    };
    knownKeys.set(doc, keys);
  }
  return keys;
}
