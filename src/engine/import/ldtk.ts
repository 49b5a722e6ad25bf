import { isObject, type JsonObject } from '../map/json';
import { quote } from '../map/problem';
import type { MapData } from '../map/write';
import { chooseLevel, chooseLayer } from './choose-part';
import {
  isJsonObject,
  listIn,
  numberIn,
  objectsIn,
  parseObject,
  readBeside,
  rowsIn,
  textIn,
} from './fields';
import { checkSize, Refusal, type Job } from './job';
import { drawScene, type PlacedObject } from './objects';

const FLOOR = /floor|path|walk|open|empty|ladder/i;
const MOST_FLOORS = 256;

export function isLdtk(source: string): boolean {
  return isJsonObject(source) && /"layerInstances"\s*:|"LDtk Project JSON"/.test(source);
}

/** A project, or one of its levels saved apart. */
export function importLdtk(source: string, job: Job): MapData {
  const project = parseObject(source);
  const level = chooseLevelOf(project, job);
  const layers = objectsIn(level.layerInstances);
  const drawn = (...fields: string[]): JsonObject[] =>
    layers.filter((layer) => fields.some((field) => listIn(layer[field]).some(Boolean)));
  const intGrids = drawn('intGridCsv', 'intGrid');
  const grids = [...intGrids, ...drawn('gridTiles')];
  if (grids.length === 0)
    throw new Refusal('Nothing is drawn in this level. Draw its walls in an IntGrid layer.');
  const offered = intGrids.length > 0 && job.options.layer === undefined ? intGrids : grids;
  const { fields: walls, name } = chooseLayer(
    offered.map((fields) => ({ fields, name: textIn(fields.__identifier) })),
    job,
  );

  const rows = rowsIn(cellsOf(walls), walls.__cWid, walls.__cHei, name);
  const objects = layers.flatMap((layer) =>
    objectsIn(layer.entityInstances).map((entity) => place(entity, layer, walls)),
  );
  const floors = floorsOf(project, name).slice(0, MOST_FLOORS);
  // Where only the floor is painted, what is left empty is solid.
  const hasWalls = rows.some((row) => row.some((cell) => cell && !floors.includes(String(cell))));
  return drawScene(rows, hasWalls ? ['0', ...floors] : floors, objects, job);
}

function chooseLevelOf(project: JsonObject, job: Job): JsonObject {
  if ('layerInstances' in project) return project;
  const levels = [project, ...objectsIn(project.worlds)]
    .flatMap((world) => objectsIn(world.levels))
    .map((fields) => ({ fields, title: textIn(fields.identifier) }));
  if (levels.length === 0) throw new Refusal('This project has no levels. Add one.');
  const { fields } = chooseLevel(levels, job);
  const path = textIn(fields.externalRelPath);
  if (fields.layerInstances || !path) return fields;
  const level = readBeside(path, job);
  if (level) return level;
  const fault = `This level is kept in ${quote(path)}, which is not at hand.`;
  throw new Refusal(`${fault} Give that file along with the project, or in its place.`);
}

/** Tiles, and the IntGrids of files older than LDtk 0.8, list only the cells that are filled. */
function cellsOf(layer: JsonObject): unknown[] {
  if (listIn(layer.intGridCsv).length > 0) return listIn(layer.intGridCsv);
  const [width, height, size] = [layer.__cWid, layer.__cHei, layer.__gridSize].map(numberIn);
  checkSize(Math.abs(width), Math.abs(height));
  const filled = new Map<number, number>();
  for (const { coordId, v } of objectsIn(layer.intGrid))
    filled.set(numberIn(coordId), numberIn(v) + 1);
  for (const { px, t } of objectsIn(layer.gridTiles)) {
    const [x, y] = listIn(px).map((pixels) => Math.floor(numberIn(pixels) / size));
    filled.set(y * width + x, numberIn(t) + 1);
  }
  return Array.from({ length: width * height }, (_, index) => filled.get(index) ?? 0);
}

/** The values of a layer that the project names as something to walk on. */
function floorsOf({ defs }: JsonObject, layer: string): string[] {
  return objectsIn(isObject(defs) && defs.layers)
    .filter(({ identifier }) => identifier === layer)
    .flatMap(({ intGridValues }) => objectsIn(intGridValues))
    .filter(({ identifier }) => FLOOR.test(textIn(identifier)))
    .map(({ value }) => String(numberIn(value)));
}

/** Each layer has a cell size and an offset of its own. */
function place(entity: JsonObject, layer: JsonObject, walls: JsonObject): PlacedObject {
  const [x, y] = ['__pxTotalOffsetX', '__pxTotalOffsetY'].map((offset, axis) => {
    const middle =
      (numberIn(listIn(entity.__grid)[axis]) + 0.5) * (numberIn(layer.__gridSize) || 1);
    const pixels = middle + numberIn(layer[offset]) - numberIn(walls[offset]);
    return Math.floor(pixels / (numberIn(walls.__gridSize) || 1));
  });
  const fields = objectsIn(entity.fieldInstances)
    .filter(({ __value }) => __value !== null)
    .map(({ __identifier, __value }): [string, unknown] => [
      textIn(__identifier).replace(/^./, (letter) => letter.toLowerCase()),
      isObject(__value) ? __value.entityIid : __value,
    ]);
  const type = textIn(entity.__identifier);
  return { id: textIn(entity.iid), type, name: '', properties: new Map(fields), at: [x, y] };
}
