// What a map takes from its tilesets and templates, which may be in files beside it.
import { isObject, type JsonObject } from '../../map/json';
import { quote } from '../../map/problem';
import { numberIn, objectsIn, readBeside, textIn } from '../fields';
import { Refusal, type Job } from '../job';
import type { PlacedObject } from '../objects';
import { parseTiled } from './parse';
import { TILE_ID_BITS } from './tiles';

const MOST_FILES = 256;
const TOO_MANY = `The map is over the limit of ${MOST_FILES} tilesets or templates. Use fewer.`;

export class References {
  /** By falling first id. */
  private readonly tilesets: JsonObject[];
  private readonly files = new Map<string, JsonObject>();

  constructor(
    map: JsonObject,
    private readonly job: Job,
  ) {
    this.tilesets = objectsIn(map.tilesets).sort(
      (a, b) => numberIn(b.firstgid) - numberIn(a.firstgid),
    );
    if (this.tilesets.length > MOST_FILES) throw new Refusal(TOO_MANY);
  }

  /** A tile's number within its own tileset, counted from 1. */
  wallNumber(gid: number): number {
    return gid && gid - (numberIn(this.tilesetOf(gid).firstgid) || 1) + 1;
  }

  /** An object with all that it takes from its template and its tile, placed in pixels. */
  complete(object: JsonObject): PlacedObject {
    const path = textIn(object.template);
    const template = path ? this.read(path, 'template') : {};
    const base = isObject(template.object) ? template.object : {};
    const fields = { ...base, ...object };
    const gid = numberIn(fields.gid) & TILE_ID_BITS;
    // A template counts its tile in a tileset of its own, which it names from its own folder.
    const own = object.gid === undefined && isObject(template.tileset) ? template.tileset : null;
    const entry = gid ? (own ?? this.tilesetOf(gid)) : {};
    const folder = own ? path.slice(0, path.lastIndexOf('/') + 1) : '';
    const tileset = entry.source ? this.read(folder + textIn(entry.source), 'tileset') : entry;
    const id = gid - numberIn(entry.firstgid);
    const tile = objectsIn(tileset.tiles).find((one) => numberIn(one.id) === id) ?? {};
    const alignment = textIn(tileset.objectalignment).replace('unspecified', '');
    // Tiled 1.9 alone calls the type "class".
    const types = [object, base, tile].map((one) => textIn(one.type) || textIn(one.class));
    return {
      id: String(numberIn(object.id)),
      name: textIn(fields.name),
      type: types.find(Boolean) ?? '',
      properties: new Map([tile, base, object].flatMap(propertiesOf)),
      at: middleOf(fields, gid ? alignment || 'bottomleft' : 'topleft'),
    };
  }

  private tilesetOf(gid: number): JsonObject {
    return this.tilesets.find(({ firstgid }) => numberIn(firstgid) <= gid) ?? {};
  }

  private read(path: string, kind: 'template' | 'tileset'): JsonObject {
    const file = this.files.get(path) ?? readBeside(path, this.job, parseTiled);
    if (this.files.set(path, file ?? {}).size > MOST_FILES) throw new Refusal(TOO_MANY);
    if (file) return file;
    const option = kind === 'template' ? 'Detach templates' : 'Embed tilesets';
    const fault =
      `The ${kind} ${quote(path)} is not at hand. Give it along with the map, in the map's folder, ` +
      `or turn on "${option}" in Edit > Preferences > Export Options, and export again.`;
    if (kind === 'template') throw new Refusal(fault);
    this.job.notes.push(
      `${fault} Without it, objects made of its tiles may be misplaced or left out.`,
    );
    return {};
  }
}

/** The middle of an object, in pixels. It turns about its anchor, such as "bottomleft". */
function middleOf(fields: JsonObject, anchor: string): [number, number] {
  const across = anchor.endsWith('left') ? 0.5 : anchor.endsWith('right') ? -0.5 : 0;
  const down = anchor.startsWith('top') ? 0.5 : anchor.startsWith('bottom') ? -0.5 : 0;
  let [x, y] = [across * numberIn(fields.width), down * numberIn(fields.height)];
  for (let turns = Math.round(numberIn(fields.rotation) / 90) & 3; turns > 0; turns--)
    [x, y] = [-y, x];
  return [numberIn(fields.x) + x, numberIn(fields.y) + y];
}

/** Custom properties, by name. Before Tiled 1.2 they were an object, and not a list. */
export function propertiesOf({ properties }: JsonObject): [string, unknown][] {
  if (isObject(properties)) return Object.entries(properties);
  // A colour is #AARRGGBB, and one that is not set is empty.
  return objectsIn(properties)
    .filter(({ type, value }) => type !== 'color' || value !== '')
    .map(({ name, type, value }) => [
      textIn(name),
      type === 'color' ? `#${textIn(value).slice(-6)}` : value,
    ]);
}
