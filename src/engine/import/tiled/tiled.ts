import type { JsonObject } from '../../map/json';
import { MAX_THINGS, TOO_MANY_THINGS } from '../../map/limits';
import { quote } from '../../map/problem';
import type { MapData } from '../../map/write';
import { chooseLayer, COLLISION, WALLS } from '../choose-part';
import { isJsonObject, numberIn, objectsIn, textIn } from '../fields';
import { noteLeftOut, Refusal, type Job } from '../job';
import { drawScene, type PlacedObject } from '../objects';
import { parseTiled } from './parse';
import { propertiesOf, References } from './references';
import { readTiles } from './tiles';

/** A layer, with its own offset and those of its groups added up, in pixels. */
interface PlacedLayer {
  readonly fields: JsonObject;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly isHidden: boolean;
}

const XML_MARK =
  /<(map|tileset)\s[^<]*tilewidth=|^<layer\s|<(map|template)\b[^<]*<(layer|group|tileset|object)\b/;
const NO_TILES =
  'This is not a Tiled map with a tile layer. Give the map, not its tileset or template.';

export function isTiled(source: string): boolean {
  const text = source.trimStart();
  if (text.startsWith('<')) return XML_MARK.test(text);
  const hasLayers = /"layers"\s*:/.test(text) && /"tilelayer"|"renderorder"/.test(text);
  return isJsonObject(text) && (hasLayers || /"tiledversion"\s*:/.test(text));
}

export function importTiled(source: string, job: Job): MapData {
  const file = parseTiled(source);
  // One layer may be pasted without its map.
  const map: JsonObject = file.data ? { layers: [file] } : file;
  const orientation = textIn(map.orientation) || 'orthogonal';
  if (orientation !== 'orthogonal') {
    const name = quote(orientation.replace('staggered', 'staggered isometric'));
    const fault = `This map is ${name}, and only square cells can be walked.`;
    const offset = Math.max(0, source.indexOf(orientation));
    throw new Refusal(`${fault} Draw it as an orthogonal map.`, offset);
  }
  const layers = flatten(map, { x: 0, y: 0, isHidden: false });
  const walls = chooseWalls(layers, job);
  const hidden = layers.filter((one) => one.isHidden && one !== walls).map(({ name }) => name);
  noteLeftOut(job, hidden, 'it is hidden');

  const { rows, left, top } = readTiles(walls.fields);
  const references = new References(map, job);
  if (left || top) job.notes.push(`The map is cropped: cell 0, 0 is Tiled's ${left}, ${top}.`);
  job.notes.push("The tileset's pictures and flips are left out: each tile is a numbered wall.");

  const shown = layers
    .filter(({ isHidden }) => !isHidden)
    .flatMap((layer) => objectsIn(layer.fields.objects).map((fields) => ({ layer, fields })));
  if (shown.length > MAX_THINGS) throw new Refusal(TOO_MANY_THINGS);
  const objects = shown.map(({ layer, fields }): PlacedObject => {
    const object = references.complete(fields);
    const x = (object.at[0] + layer.x - walls.x) / numberIn(map.tilewidth);
    const y = (object.at[1] + layer.y - walls.y) / numberIn(map.tileheight);
    return { ...object, at: [Math.floor(x) - left, Math.floor(y) - top] };
  });
  const { title, name } = Object.fromEntries(propertiesOf(map));
  const cells = rows.map((row) => row.map((gid) => references.wallNumber(gid)));
  return { name: textIn(title ?? name) || undefined, ...drawScene(cells, ['0'], objects, job) };
}

/** A hidden layer counts only if it is asked for, or is a collision layer, which authors hide. */
function chooseWalls(layers: readonly PlacedLayer[], job: Job): PlacedLayer {
  const all = layers.filter(
    ({ fields }) => fields.type === 'tilelayer' || (fields.data ?? fields.chunks),
  );
  if (all.length === 0) throw new Refusal(NO_TILES);
  const showsWalls = all.some(({ name, isHidden }) => !isHidden && WALLS.test(name));
  const shown = all.filter(
    ({ name, isHidden }) => !isHidden || (!showsWalls && COLLISION.test(name)),
  );
  return chooseLayer(shown.length > 0 && job.options.layer === undefined ? shown : all, job);
}

function flatten(group: JsonObject, outer: Omit<PlacedLayer, 'fields' | 'name'>): PlacedLayer[] {
  return objectsIn(group.layers).flatMap((fields) => {
    const layer = {
      fields,
      name: textIn(fields.name),
      x: outer.x + numberIn(fields.offsetx),
      y: outer.y + numberIn(fields.offsety),
      isHidden: outer.isHidden || fields.visible === false || fields.visible === '0',
    };
    return [layer, ...flatten(fields, layer)];
  });
}
