import { destinationOf, exitsOf } from '../../../../engine/game/leaving';
import { idOf, noSuchRoom } from '../../../../engine/game/read';
import { roomText } from '../../../../engine/game/room-text';
import { fieldsIn } from '../../../../engine/edit/game/files';
import type { JsonObject } from '../../../../engine/map/json';
import { loadMap } from '../../../../engine/map/load';
import type { Thing } from '../../../../engine/world/column';
import type { GameDocument } from './game-document';

/** A room, as the list of a game's rooms shows it. */
export interface SurveyedRoom {
  readonly file: string;
  readonly name: string;
  /** The files of the rooms that its exits lead to, and null for the ending. */
  readonly leadsTo: readonly (string | null)[];
  /** Its first error. */
  readonly fault?: string;
}

interface Loaded {
  readonly text: string;
  readonly exits: readonly Pick<Thing, 'kind' | 'fields'>[];
  readonly fault?: string;
}

/** Loading is slow, so what it found is kept for as long as a room stays the same. */
const loaded = new WeakMap<GameDocument, Map<string, Loaded>>();

export function surveyOf(game: GameDocument): SurveyedRoom[] {
  const [rooms, known] = [game.rooms.value, game.itemNames()];
  const kept = loaded.get(game) ?? new Map<string, Loaded>();
  loaded.set(game, kept);
  return rooms.map((file) => {
    const [source, name] = [game.files.value.files.get(file), roomName(game, file)];
    if (source === undefined) return { file, name, leadsTo: [], fault: 'Its file is missing.' };
    const text = roomText(game.doc.value, file, source, { known });
    if (kept.get(file)?.text !== text) kept.set(file, load(text));
    const { exits, fault } = kept.get(file)!;
    const places = exits.map((exit) => destinationOf({ rooms }, file, exit));
    const lost = exits.find((_, i) => places[i] === undefined);
    return {
      file,
      name,
      leadsTo: [...new Set(places.filter((place) => place !== undefined))],
      fault: fault ?? (lost && noSuchRoom(rooms, String((lost.fields as JsonObject).to))),
    };
  });
}

function load(text: string): Loaded {
  const { world, problems } = loadMap(text);
  const error = problems.find(({ severity }) => severity === 'error');
  const exits = world ? exitsOf(world).map(({ kind, fields }) => ({ kind, fields })) : [];
  return { text, exits, fault: error && `Line ${error.line}: ${error.message}` };
}

const names = new WeakMap<GameDocument, Map<string, { text: string; name: unknown }>>();

/** The room's own name, or else its file's. */
export function roomName(game: GameDocument, file: string): string {
  const kept = names.get(game) ?? new Map<string, { text: string; name: unknown }>();
  names.set(game, kept);
  const text = game.files.value.files.get(file) ?? '';
  if (kept.get(file)?.text !== text) kept.set(file, { text, name: fieldsIn(text).name });
  const { name } = kept.get(file)!;
  return typeof name === 'string' && name !== '' ? name : idOf(file);
}
