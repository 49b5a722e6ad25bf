import { quote, type Cell } from '../map/problem';
import type { MapData } from '../map/write';
import { chooseLevel, chooseLayer, distinctNames, NOT_WALLS } from './choose-part';
import { isList, isString, labelOf, type Item } from './code-tree';
import { drawSheet } from './draw';
import { findMatrices, type Matrix } from './find-matrices';
import { noteLeftOut, Refusal, type Job } from './job';
import { areaOf, openIn, roomsOf, START_NAME } from './rooms';
import { drawText } from './text-rows';

const MAP_NAME = /map|level|grid|maze|room|world|board|wall|tile|layout|dungeon|stage|cells|rows/i;
const PLACE = /^(start|spawn|pos|position|location|at|cell|tile)$/i;
const OWNED_X = /^(player|hero|start|spawn)(_?start|_?pos)?_?x$/i;
const SMALLEST_ROOM = 4;
/** A declaration's words and sizes, and its list. */
const MOST_ITEMS_ALONE = 8;

/** The matrix in a piece of a program or in its JSON. Null if there is none. */
export function importCode(source: string, job: Job): MapData | null {
  const { root, found, unread } = findMatrices(source, job);
  if (found.length === 0 && unread) throw unread;
  if (found.length === 0) return null;

  const [{ items: top }] = root.items;
  const isJson = root.items.length === 1 && isString(top[0]) && top.some(({ name }) => name);
  job.format = isJson ? "another program's JSON" : 'an array';
  const chosen = chooseLayer(inChosenLevel(found, job), job);
  const rows = chosen.read();
  const map = Array.isArray(rows) ? drawText(rows, job) : drawSheet(rows, job);
  const { grid = [] } = map;
  const { open, layer, width } = job.options;
  const isAlone = !isJson && root.items.length <= MOST_ITEMS_ALONE;
  // Short rows are filled with wall, so any list of words may seem to enclose something.
  const isEven = !Array.isArray(rows) || new Set(rows.map(({ text }) => text.length)).size === 1;
  const hasRoom = isEven && areaOf(roomsOf(grid).rooms) >= SMALLEST_ROOM;
  // Programs are full of lists, so one that has no room must be named as a map or stand alone.
  const side = Math.min(grid.length, grid[0].length);
  const isMeant =
    !NOT_WALLS.test(chosen.name) && (MAP_NAME.test(chosen.name) ? side > 1 : isAlone && side > 2);
  if (!open && !layer && !width && !hasRoom && !isMeant) {
    const fault = `The list ${quote(chosen.name)} encloses no room, and is not named as a map.`;
    throw unread ?? new Refusal(`${fault} If it is one, name its open values with --open.`);
  }

  const given = map.start ? undefined : chosen.holders.map((list) => startIn(list)).find(Boolean);
  // Many programs give the row first.
  const isOpen = openIn(grid);
  const isTurned = given && !isOpen(...given) && isOpen(given[1], given[0]);
  const at: Cell | undefined = isTurned ? [given[1], given[0]] : given;
  if (at) job.notes.push(`The file's start is taken as column ${at[0]}, row ${at[1]}.`);
  const read = new Set(['', ...found.map(({ name }) => name.split('.')[0])]);
  const isUnread = (field: string): boolean =>
    !read.has(field) &&
    !/^(width|height)$/i.test(field) &&
    !(at && START_NAME.test(field.replace(/_?[xy]$/i, '')));
  if (isJson) noteLeftOut(job, top.map(({ name }) => name).filter(isUnread));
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

/** A field such as `player_start` or `startX`, or an entity such as `{ type: "player" }`. */
function startIn({ items }: Item, isStart = false): Cell | undefined {
  const named = items.filter(({ name }) => name);
  const within = named.filter(isList).flatMap((child) => {
    if (START_NAME.test(child.name) || (isStart && PLACE.test(child.name))) return [child];
    return child.items.filter((one) => START_NAME.test(labelOf(one, /^(type|kind|name|id)$/)));
  });
  const fields = new Map(named.map((item) => [item.name, item]));
  const x =
    [...fields.keys()].find((name) => OWNED_X.test(name) || (isStart && /^x$/i.test(name))) ?? '';
  const pairs = [
    [fields.get(x), fields.get(x.replace(/x$/, 'y').replace(/X$/, 'Y'))],
    isStart ? [fields.get('col') ?? fields.get('column'), fields.get('row')] : [],
    isStart && named.length === 0 ? items : [],
  ];
  // Other programs measure from a cell's corner, so 1.5 is the middle of cell 1.
  const own = pairs
    .map((pair) => pair.map((item) => Math.floor(Number(item?.text || NaN))))
    .find((pair) => pair.length === 2 && pair.every(Number.isFinite));
  return within.map((child) => startIn(child, true)).find(Boolean) ?? (own && [own[0], own[1]]);
}
