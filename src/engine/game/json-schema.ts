import { convert, DIALECT, type Schema } from '../map/json-schema';
import './descriptions';
import { GAME_VERSION, gameSchema } from './schema';

/** `maps/game.schema.json` is a copy of it, and refers to the map's schema beside it. */
export function gameJsonSchema(): Schema {
  const asInMaps = (field: string): Schema => ({
    $ref: `roomcast.schema.json#/definitions/map/properties/${field}`,
  });
  return {
    ...DIALECT,
    title: 'Roomcast game',
    ...convert(gameSchema, {
      version: { type: 'integer', minimum: 1, maximum: GAME_VERSION },
      textures: asInMaps('textures'),
      sounds: asInMaps('sounds'),
      styles: asInMaps('styles'),
    }),
  };
}
