import { isObject, type JsonObject } from '../map/json';
import { MAX_SIDE } from '../map/limits';
import type { MapData } from '../map/write';
import { chooseLayer } from './choose-part';
import { isJsonObject, listIn, numberIn, objectsIn, parseObject, rowsIn, textIn } from './fields';
import { checkSize, Refusal, type Job } from './job';
import { drawScene, type PlacedObject } from './objects';
import { childrenOf, parseElement } from './xml';

export function isOgmo(source: string): boolean {
  if (/^\s*</.test(source)) return source.includes('exportMode="Bitstring"');
  const hasMark = /"(ogmoVersion|gridCellsX)"\s*:/.test(source);
  return hasMark && isJsonObject(source) && /"layers"\s*:/.test(source);
}

/** A level of Ogmo Editor. An empty cell is "0" in a grid layer, and -1 in a tile layer. */
export function importOgmo(source: string, job: Job): MapData {
  const layers = /^\s*</.test(source) ? xmlLayers(source) : objectsIn(parseObject(source).layers);
  const grids = [
    ...layers.map((fields) => ({ fields, data: fields.grid ?? fields.grid2D, empty: '0' })),
    ...layers.map((fields) => ({ fields, data: tilesOf(fields), empty: '-1' })),
  ]
    .filter(({ data }) => data !== undefined)
    .map((layer) => ({ ...layer, name: textIn(layer.fields.name) }));
  if (grids.length === 0)
    throw new Refusal('This Ogmo file has no grid or tiles. Give a level, and not its project.');

  const { fields: walls, data, empty, name } = chooseLayer(grids, job);
  const rows = rowsIn(listIn(data).flat(), walls.gridCellsX, walls.gridCellsY, name);
  const objects = layers.flatMap((layer) =>
    objectsIn(layer.entities).map((entity) => place(entity, walls)),
  );
  return drawScene(rows, [empty], objects, job);
}

/** Ogmo 2 writes XML, with an element for each layer and entity. This gives Ogmo 3's shape. */
function xmlLayers(source: string): JsonObject[] {
  const level = parseElement(source);
  return childrenOf(level).map((layer) => {
    const { name, attributes, text } = layer;
    const entities = childrenOf(layer).map((one) => ({ ...one.attributes, name: one.name }));
    if (attributes.exportMode !== 'Bitstring') return attributes.tileset ? {} : { entities };
    const rows = text.trim().split(/\s+/, MAX_SIDE + 1);
    const [gridCellsX, gridCellsY] = [rows[0].length, rows.length];
    checkSize(Math.max(...rows.map((row) => row.length)), gridCellsY);
    const gridCellWidth = numberIn(level.attributes.width) / gridCellsX;
    const gridCellHeight = numberIn(level.attributes.height) / gridCellsY;
    const grid = [...rows.join('')];
    return { name, grid, gridCellsX, gridCellsY, gridCellWidth, gridCellHeight };
  });
}

/** A tile is saved as its number, or as its column and row in the tileset. */
function tilesOf(layer: JsonObject): unknown {
  const { data, data2D, dataCSV, dataCoords, dataCoords2D } = layer;
  if (typeof dataCSV === 'string') {
    checkSize(Math.sqrt(dataCSV.length / 8), 0);
    return dataCSV.trim().split(/[\s,]+/);
  }
  if (!dataCoords && !dataCoords2D) return data ?? data2D;
  const numbers = new Map([['-1', -1]]);
  return (dataCoords ? listIn(dataCoords) : listIn(dataCoords2D).flat()).map((tile) => {
    const key = listIn(tile).map(numberIn).join();
    if (!numbers.has(key)) numbers.set(key, numbers.size - 1);
    return numbers.get(key);
  });
}

function place(entity: JsonObject, walls: JsonObject): PlacedObject {
  const along = (at: unknown, origin: unknown, size: unknown, cell: unknown): number =>
    Math.floor((numberIn(at) - numberIn(origin) + numberIn(size ?? cell) / 2) / numberIn(cell));
  return {
    id: String(numberIn(entity.id)),
    type: textIn(entity.name),
    name: '',
    properties: new Map(Object.entries(isObject(entity.values) ? entity.values : {})),
    at: [
      along(entity.x, entity.originX, entity.width, walls.gridCellWidth),
      along(entity.y, entity.originY, entity.height, walls.gridCellHeight),
    ],
  };
}
