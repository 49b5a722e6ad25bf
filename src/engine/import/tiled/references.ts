import { isObject, type JsonObject } from '../../map/json';
import { quote } from '../../map/problem';
import { numberIn, objectsIn, readBeside, textIn } from '../fields';
import { Refusal, type Job } from '../job';
import { parseTiled } from './parse';
import { TILE_ID_BITS } from './tiles';

const OPTIONS = 'in Edit > Preferences > Export Options, and export again';
const MOST_FILES = 256;
const TOO_MANY = `The map is over the limit of ${MOST_FILES} tilesets or templates. Use fewer.`;

/** An object with all that it takes from its template and its tile. */
export interface WholeObject {
  readonly fields: JsonObject;
  readonly type: string;
  readonly properties: Map<string, unknown>;
  /** The point of it that `x` and `y` give, such as "bottomleft". */
  readonly anchor: string;
}

/** A map's tilesets and templates, which may be in files beside it. */
export class References {
  /** By falling first id. */
  private readonly tilesets: JsonObject[];
  private readonly files = new Map<string, JsonObject | null>();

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
    return gid && gid - (numberIn(this.tilesetOf(gid)?.firstgid) || 1) + 1;
  }

  complete(object: JsonObject): WholeObject {
    const path = textIn(object.template);
    const template = path ? this.read(path) : {};
    if (!template) {
      throw new Refusal(
        `The template ${quote(path)} is not at hand. Give it along with the map, in the map's ` +
          `folder, or turn on "Detach templates" ${OPTIONS}.`,
      );
    }
    const base = isObject(template.object) ? template.object : {};
    const fields = { ...base, ...object };
    const gid = numberIn(fields.gid) & TILE_ID_BITS;
    // A template counts its tile in a tileset of its own, which it names from its own folder.
    const own = object.gid === undefined && isObject(template.tileset) ? template.tileset : null;
    const entry = gid ? (own ?? this.tilesetOf(gid) ?? {}) : {};
    const tileset = this.open(entry, own ? path.slice(0, path.lastIndexOf('/') + 1) : '');
    const id = gid - numberIn(entry.firstgid);
    const tile = objectsIn(tileset.tiles).find((one) => numberIn(one.id) === id) ?? {};
    const alignment = textIn(tileset.objectalignment).replace('unspecified', '');
    return {
      fields,
      type: typeOf(object) || typeOf(base) || typeOf(tile),
      properties: new Map([tile, base, object].flatMap((one) => [...propertiesOf(one)])),
      anchor: gid ? alignment || 'bottomleft' : 'topleft',
    };
  }

  private tilesetOf(gid: number): JsonObject | undefined {
    return this.tilesets.find(({ firstgid }) => numberIn(firstgid) <= gid);
  }

  private open(entry: JsonObject, folder: string): JsonObject {
    if (!textIn(entry.source)) return entry;
    const path = folder + textIn(entry.source);
    const isNew = !this.files.has(path);
    const tileset = this.read(path);
    if (!tileset && isNew) {
      this.job.notes.push(
        `The tileset ${quote(path)} is not at hand, so objects made of its tiles may be misplaced ` +
          `or left out. Give it along with the map, in the map's folder, or turn on "Embed tilesets" ${OPTIONS}.`,
      );
    }
    return tileset ?? {};
  }

  private read(path: string): JsonObject | null {
    if (!this.files.has(path)) {
      if (this.files.size >= MOST_FILES) throw new Refusal(TOO_MANY);
      this.files.set(path, readBeside(path, this.job, parseTiled));
    }
    return this.files.get(path) ?? null;
  }
}

/** Custom properties, by name. Before Tiled 1.2 they were an object, and not a list. */
export function propertiesOf({ properties }: JsonObject): Map<string, unknown> {
  if (isObject(properties)) return new Map(Object.entries(properties));
  // A colour is #AARRGGBB, and one that is not set is empty.
  return new Map(
    objectsIn(properties)
      .filter(({ type, value }) => type !== 'color' || value !== '')
      .map(({ name, type, value }) => [
        textIn(name),
        type === 'color' ? `#${textIn(value).slice(-6)}` : value,
      ]),
  );
}

/** Tiled 1.9 alone calls it "class". */
function typeOf(object: JsonObject): string {
  return textIn(object.type) || textIn(object.class);
}
