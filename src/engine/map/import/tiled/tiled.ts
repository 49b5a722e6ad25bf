import type { JsonObject } from '../../json';
import { MAX_THINGS, TOO_MANY_THINGS } from '../../limits';
import { quote } from '../../problem';
import type { MapData } from '../../write';
import { chooseLayer } from '../choose-layer';
import { drawSheet } from '../draw';
import { Refusal, type Job } from '../job';
import { numberIn, objectsIn, propertiesOf, textIn } from './fields';
import { readObjects, toMiddle } from './objects';
import { parseTiled } from './parse';
import { References, type PlacedObject } from './references';
import { readTiles } from './tiles';

/** A layer, with its own offset and those of its groups added up, in pixels. */
interface PlacedLayer {
  readonly fields: JsonObject;
  readonly x: number;
  readonly y: number;
}

export function isTiled(source: string): boolean {
  const text = source.trimStart();
  if (text.startsWith('<')) return /<(\?xml|map|tileset|template)\b/.test(text);
  const hasMark = /"(tiledversion|tilesets|orientation)"\s*:|"tilelayer"/.test(text);
  return text.startsWith('{') && hasMark && /"(tiledversion|layers)"\s*:/.test(text);
}

export function importTiled(source: string, job: Job): MapData {
  job.format = 'Tiled';
  const map = parseTiled(source);
  checkOrientation(textIn(map.orientation), source);
  const layers = flatten(map, 0, 0);
  const tileLayers = layers
    .filter(({ fields }) => fields.type === 'tilelayer')
    .map((layer) => ({ ...layer, name: textIn(layer.fields.name), size: 1 }));
  if (tileLayers.length === 0) {
    throw new Refusal(
      'This is not a Tiled map with a tile layer. Give the map, not its tileset or template.',
    );
  }

  const walls = chooseLayer(tileLayers, job);
  const { rows, left, top } = readTiles(walls.fields);
  const references = new References(map, job);
  const cells = rows.map((row) => row.map((gid) => String(references.wallNumber(gid))));
  const grid = drawSheet({ rows: cells, offsetOf: () => 0 }, job, ['0']).grid as number[][];
  if (left || top) job.notes.push(`The map is cropped: cell 0, 0 is Tiled's ${left}, ${top}.`);
  job.notes.push("The tileset's pictures and flips are left out: each tile is a numbered wall.");

  const listedObjects = layers.flatMap((layer) =>
    objectsIn(layer.fields.objects).map((fields) => ({ layer, fields })),
  );
  if (listedObjects.length > MAX_THINGS) throw new Refusal(TOO_MANY_THINGS);
  const objects = listedObjects.map(({ layer, fields }): PlacedObject => {
    const object = references.complete(fields);
    const [dx, dy] = toMiddle(object);
    const x = (numberIn(fields.x) + dx + layer.x - walls.x) / numberIn(map.tilewidth);
    const y = (numberIn(fields.y) + dy + layer.y - walls.y) / numberIn(map.tileheight);
    return { ...object, at: [Math.floor(x) - left, Math.floor(y) - top] };
  });
  const properties = propertiesOf(map);
  const name = textIn(properties.get('title') ?? properties.get('name')) || undefined;
  return { name, grid, ...readObjects(objects, (x, y) => grid[y]?.[x] === 0, job) };
}

function checkOrientation(orientation: string, source: string): void {
  if (orientation === '' || orientation === 'orthogonal') return;
  const name = orientation === 'staggered' ? 'staggered isometric' : orientation;
  throw new Refusal(
    `This map is ${quote(name)}, and only square cells can be walked. Draw it as an orthogonal map.`,
    Math.max(0, source.indexOf(orientation)),
  );
}

function flatten(group: JsonObject, left: number, top: number): PlacedLayer[] {
  return objectsIn(group.layers).flatMap((fields) => {
    const [x, y] = [left + numberIn(fields.offsetx), top + numberIn(fields.offsety)];
    return [{ fields, x, y }, ...flatten(fields, x, y)];
  });
}
