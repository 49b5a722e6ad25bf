import { CELL } from '../math/units';
import { hasSky, type Column } from '../world/column';
import { columnAt, type World } from '../world/world';
import { buildColumn } from '../map/compiler/build-column';
import { mapSetting } from '../map/compiler/areas';
import { compileCell, risingStoreys } from '../map/compiler/grids';
import { meaningOf, type Glyph, type MapDoc } from '../map/doc';
import { Materials } from '../map/materials';
import type { CellRef } from './draft';
import { glyphAt } from './meanings';
import { memoized } from './memoized';

/**
 * The world of `doc`, from that of a map which differs only in some cells. Null if it takes a full
 * compile: near things, portals and the start, or when a material or the sky comes or goes. Columns
 * and materials that no cell uses any more stay listed.
 */
export function patchWorld(world: World, doc: MapDoc, changed: readonly CellRef[]): World | null {
  if (changed.length === 0) return world;
  // A shape's heights go by all the cells that it crosses, so a change to any may move it.
  if (world.hasPrisms || doc.shapes.length + doc.areas.length > 0) return null;
  const materials = new Materials(doc, world.scenery.materials);
  const { area } = world.columns.find(({ spans }) => spans.length > 0)!.spans[0];
  const setting = { ...mapSetting(doc, materials), area };
  const tileOf = memoized((glyph: Glyph) => {
    const entry = meaningOf(doc, glyph);
    return entry?.things.length === 0 && !entry.shapes
      ? compileCell(doc, materials, glyph, setting, entry)
      : null;
  });
  const rising = risingStoreys(doc);
  const isTaken = memoized((column: Column) =>
    column.spans.some(
      ({ things, appearances, portals }) =>
        portals !== null || things.length + appearances.length > 0,
    ),
  );
  const columns = [...world.columns];
  const cells = world.cells.slice();
  const ids = new Map<string, number>();
  let skyChanges = false;

  for (const cell of changed) {
    const { x, y } = cell;
    if (bearsOnStart(world, doc, cell) || isNear(world, cell, isTaken)) return null;
    const glyphs = rising.map(({ storey }) => glyphAt({ doc }, { x, y, storey }) as Glyph);
    const key = JSON.stringify(glyphs);
    let id = ids.get(key);
    if (id === undefined) {
      const tiles = glyphs.map(tileOf);
      if (!tiles.every((tile) => tile !== null)) return null;
      const column = buildColumn(
        columns.length,
        rising.map((level, i) => ({ ...level, type: tiles[i] })),
      );
      const twin = columns.find((other) => other.id > 0 && isAlike(column, other));
      ids.set(key, (id = twin?.id ?? columns.push(column) - 1));
    }
    skyChanges ||= hasSky(columns[id]) !== hasSky(columnAt(world, x, y));
    cells[y * world.width + x] = id;
  }
  if (materials.all.length > world.scenery.materials.length) return null;
  if (skyChanges) {
    const isOpen = columns.map(hasSky);
    if (cells.some((id) => isOpen[id]) !== (world.scenery.sky !== null)) return null;
  }
  return { ...world, cells, columns };
}

function isNear(world: World, { x, y }: CellRef, test: (column: Column) => boolean): boolean {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (test(columnAt(world, x + dx, y + dy))) return true;
  }
  return false;
}

/** A start that the author left out is the first cell with room, facing the longest walk. */
function bearsOnStart({ start }: World, doc: MapDoc, { x, y }: CellRef): boolean {
  const [dx, dy] = [x - Math.round(start.x / CELL), y - Math.round(start.y / CELL)];
  if (Math.abs(dx) <= 1 && Math.abs(dy) <= 1) return true;
  if (doc.start?.heading === undefined && (dx === 0 || dy === 0)) return true;
  return !doc.start?.at && (doc.storeys.length > 1 || dy < 0 || (dy === 0 && dx < 0));
}

function isAlike(a: Column, b: Column): boolean {
  const same = (one: object, other: object): boolean =>
    Object.entries(one).every(
      ([name, value]) => name === 'span' || value === other[name as keyof object],
    );
  return (
    a.layers.length === b.layers.length &&
    a.spans.length === b.spans.length &&
    a.spans.every((span, i) => same(span, b.spans[i])) &&
    a.layers.every((layer, i) => same(layer, b.layers[i]))
  );
}
