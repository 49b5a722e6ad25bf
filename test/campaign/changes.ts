import { parse } from 'jsonc-parser';

/** Alters a map's JSON, in which every grid is under `storeys` and every thing under `things`. */
export type Change = (map) => void;

/** Characters that no room's legend uses. */
const SOLID = '█';
const CLOSET = '░';

export function changed(text: string, change: Change): string {
  const { grid, storeys = [{ grid }], legend = {}, things = [], ...rest } = parse(text);
  // An entry may have its things from the one that it is `like`.
  const thingsOf = (entry) =>
    entry?.thing ?? (entry?.like === undefined ? [] : thingsOf(legend[entry.like]));
  storeys.forEach(({ grid }, storey) =>
    grid.forEach((row, y) =>
      [...row].forEach((glyph, x) => {
        for (const thing of [thingsOf(legend[glyph])].flat()) {
          things.push({ ...thing, at: [x, y, storey] });
        }
      }),
    ),
  );
  for (const glyph in legend) delete legend[glyph].thing;
  Object.assign(legend, { [SOLID]: { wall: 'brick' }, [CLOSET]: {} });
  const map = { ...rest, storeys, legend, things };
  change(map);
  return JSON.stringify(map);
}

/** Takes out the portals at these places in the list, or all of them. */
export const withoutPortals =
  (...indices: number[]): Change =>
  (map) => {
    map.portals = map.portals.filter((_, index) => indices.length && !indices.includes(index));
  };

/** Takes out the things with these ids. */
export const without =
  (...ids: string[]): Change =>
  (map) => {
    const missing = ids.find((id) => !map.things.some((thing) => idOf(thing) === id));
    if (missing) throw new Error(`The map has no ${missing}`);
    map.things = map.things.filter((thing) => !ids.includes(idOf(thing)));
  };

/** Moves each prop a tenth of a cell, towards the middle of its cell or else to the east. */
export const furnitureMoved: Change = (map) => {
  for (const prop of map.things.filter(({ kind }) => kind === 'prop')) {
    const [x, y, storey = 0] = prop.at;
    const [east, south] = [x, y].map((value) => Math.sign(Math.round(value) - value));
    prop.at = [x + (east || (south ? 0 : 1)) / 10, y + south / 10, storey];
  }
};

/** Makes walls of cells, each `[x, y]` or `[x, y, storey]`. What stood in them goes too. */
export const walledUp =
  (...cells: number[][]): Change =>
  (map) => {
    for (const [x, y, storey = 0] of cells) {
      const { grid } = map.storeys[storey];
      grid[y] = [...grid[y]].map((glyph, column) => (column === x ? SOLID : glyph)).join('');
      map.things = map.things.filter((thing) => !idOf(thing).endsWith(`@${x},${y},${storey}`));
    }
  };

/**
 * Makes things impossible to take or work. Deleting a switch would hand its door over to `use`, so
 * it is moved, wires and all, to a closet with no way in. A door, lift or secret stays where it
 * is, and waits for a switch in such a closet.
 */
export const jammed =
  (...ids: string[]): Change =>
  (map) => {
    for (const id of ids) {
      const thing = map.things.find((other) => idOf(other) === id);
      if (!thing) throw new Error(`The map has no ${id}`);
      const staysPut = ['door', 'lift', 'secret'].includes(thing.kind);
      if (!staysPut) Object.assign(thing, { at: addCloset(map), side: undefined });
      if (staysPut || map.things.some((other) => targetsOf(other).includes(thing.name))) {
        // Its name may be shared, so it gets one of its own, with the same wires.
        for (const other of map.things) {
          if (targetsOf(other).includes(thing.name)) other.targets = [...targetsOf(other), id];
        }
        const oldName = thing.name;
        Object.assign(thing, { name: id, wires: 'all', needs: undefined });
        forgetIfUnused(map, oldName);
        map.things.push({ kind: 'switch', at: addCloset(map), targets: id });
      }
    }
  };

const idOf = ({ kind, at: [x, y, storey = 0] }) =>
  `${kind}@${Math.round(x)},${Math.round(y)},${storey}`;

const targetsOf = ({ targets = [] }): string[] => [targets].flat();

function forgetIfUnused({ things }, name: string) {
  if (things.some((thing) => thing.name === name)) return;
  for (const thing of things) {
    if (thing.targets) thing.targets = targetsOf(thing).filter((target) => target !== name);
  }
}

/** Adds a sealed cell south of the map, and gives its place. */
function addCloset({ storeys }) {
  const wall = SOLID.repeat([...storeys[0].grid[0]].length);
  storeys.forEach(({ grid }, storey) => grid.push(wall, storey ? wall : CLOSET + wall.slice(1)));
  return [0, storeys[0].grid.length - 1];
}
