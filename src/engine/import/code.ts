import { quote, type Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { chooseLevel, chooseLayer, distinctNames, NOT_WALLS } from './choose-part';
import { isList, parseCode, type Item } from './code-tree';
import { findMatrices, type Matrix } from './find-matrices';
import { noteLeftOut, Refusal, type Job } from './job';
import { maskOf, openIn, roomsIn, START_NAME } from './rooms';

const MAP_NAME =
  /map|level|grid|maze|room|world|board|wall|tile|layout|terrain|dungeon|stage|cells|rows|^data$/i;
const PLACE = /^(start|spawn|pos|position|location|at|cell|tile)$/i;
const LABEL = /^(type|kind|class|name|id)$/i;
const AXES = [/_?(x|col|column)$/i, /_?(y|row)$/i, /_?z$/i];
/** A declaration's words and sizes, and its list. */
const MOST_ITEMS_ALONE = 8;

/** The matrix in a piece of a program or in its JSON. Null if there is none. */
export function importCode(source: string, job: Job): MapData | null {
  const { root, constants } = parseCode(source);
  const found = findMatrices(root, constants, job);
  if (found.length === 0) return null;

  const isJson = /^\s*\{\s*"[^"]*"\s*:/.test(source);
  job.format = isJson ? "another program's JSON" : 'an array';
  const { name, holders, isMap, draw } = chooseLayer(inChosenLevel(found, job), job);
  const map = draw();
  const { grid = [] } = map;
  // Programs are full of lists, so one that has no room must be named as a map or stand alone.
  const isAlone = !isJson && root.items.length <= MOST_ITEMS_ALONE;
  const side = Math.min(grid.length, grid[0].length);
  const isMeant = !NOT_WALLS.test(name) && side > 1 && (MAP_NAME.test(name) || isAlone);
  const { open, layer, width } = job.options;
  if (!open && !layer && !width && !isMeant && !(isMap ?? roomsIn(maskOf(grid)).length)) {
    const fault = `The list ${quote(name)} encloses no room, and is not named as a map.`;
    throw new Refusal(`${fault} If it is one, name its open values with --open.`);
  }

  const given = map.start ? undefined : holders.map((list) => startIn(list)).find(Boolean);
  const at = given && cellFor(given, openIn(grid));
  if (at) job.notes.push(`The file's start is taken as column ${at[0]}, row ${at[1]}.`);
  const read = new Set(['', 'width', 'height', ...found.map((one) => one.name.split('.')[0])]);
  const isUnread = (field: string): boolean =>
    !read.has(field) && !(at && START_NAME.test(field.replace(/_?[xy]$/i, '')));
  if (isJson) noteLeftOut(job, root.items[0].items.map((field) => field.name).filter(isUnread));
  return at ? { ...map, start: { at } } : map;
}

/** Those of the chosen level, and of none. One that is asked for as a layer may be in any level. */
function inChosenLevel(found: Matrix[], job: Job): Matrix[] {
  const levels = [...new Set(found.flatMap(({ level }) => level ?? []))];
  const within = (chosen: Matrix['level']): Matrix[] =>
    found.filter(({ level = chosen }) => level === chosen);
  if (levels.length < 2) return found;
  const { layer, level } = job.options;
  const isElsewhere = layer && !level && !distinctNames(within(levels[0])).includes(layer);
  return isElsewhere ? found : within(chooseLevel(levels, job));
}

/** The numbers of a field such as `player_start` or `startX`, or of `{ type: "player" }`. */
function startIn({ items }: Item, isStart = false): number[] | undefined {
  const isMarked = (entity: Item): boolean =>
    entity.items.some(({ name, text }) => LABEL.test(name) && START_NAME.test(text));
  const within = items
    .filter((item) => isList(item) && item.name)
    .flatMap((list) =>
      START_NAME.test(list.name) || (isStart && PLACE.test(list.name))
        ? list
        : list.items.filter(isMarked),
    );
  const isOwn = (owner: string): boolean => (owner ? START_NAME.test(owner) : isStart);
  const named = AXES.map((axis) =>
    items.find(({ name }) => axis.test(name) && isOwn(name.replace(axis, ''))),
  );
  // Python needs no brackets in `start = 1, 2`.
  const first = items.findIndex(({ name }) => START_NAME.test(name));
  const tuple = isStart ? items : items.slice(first, first + 2);
  const isTuple = !named[0] && tuple.length <= AXES.length && !tuple[1]?.name;
  const own = (isTuple ? tuple : named).map((item) => Number(item?.text || NaN));
  const isPlaced = Number.isFinite(own[0] + own[1]);
  return within.map((list) => startIn(list, true)).find(Boolean) ?? (isPlaced ? own : undefined);
}

/** Many programs give the row first, or a height between the two. 1.5 is the middle of cell 1. */
function cellFor(numbers: number[], isOpen: (x: number, y: number) => boolean): Cell {
  const [x, y, z] = numbers.map(Math.floor);
  return isOpen(x, y) ? [x, y] : isOpen(x, z) ? [x, z] : isOpen(y, x) ? [y, x] : [x, y];
}
