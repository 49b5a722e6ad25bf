import * as z from 'zod/mini';
import { MAX_ROOMS } from '../map/limits';
import { table } from '../map/schema';
import { colorField, described, optionalField, soundField } from '../model/fields';

export const GAME_VERSION = 1;

/** What an exit's `to` says to end the game. */
export const ENDING = 'ending';

export const HUD_PARTS = ['compass', 'minimap', 'map', 'inventory', 'areas', 'hints'] as const;
export type HudPart = (typeof HUD_PARTS)[number];

const line = z.string().check(z.minLength(1), z.maxLength(200));
const paragraph = z.string().check(z.maxLength(4000));
const paragraphs = z.union(
  [paragraph, z.array(paragraph).check(z.maxLength(100))],
  'Write up to 4,000 characters, or a list of up to 100 such paragraphs.',
);

const actSchema = z.strictObject({
  title: described(line, 'What the act is called.'),
  from: described(z.string(), 'The file of its first room.'),
  music: optionalField(soundField('music'), "Plays in place of the game's."),
});

const colorsSchema = z.strictObject({
  accent: optionalField(colorField(), 'Of titles and the main buttons.'),
  background: optionalField(colorField(), 'Of the title page and the menus.'),
  text: optionalField(colorField(), 'Of other words.'),
});

export const gameSchema = z.strictObject({
  $schema: optionalField(z.string(), 'Where editors find this schema.'),
  game: described(line, "Names the players' progress. Keep it the same in every version."),
  version: optionalField(z.int().check(z.minimum(1)), 'The version of the game format. Default 1.'),
  title: optionalField(line, 'What players see it called.'),
  subtitle: optionalField(line, 'A line under the title.'),
  author: optionalField(line, 'Who made it.'),
  cover: optionalField(z.string(), 'A picture for the title page. Default the room itself.'),
  icon: optionalField(z.string(), "A picture for the browser's tab. Default the cover."),
  intro: optionalField(paragraphs, 'Shown before the first room.'),
  endingTitle: optionalField(line, 'The heading of the ending.'),
  ending: optionalField(paragraphs, 'Shown after the last room.'),
  credits: optionalField(paragraphs, 'Shown after the ending, and from the title page.'),
  rooms: described(
    z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_ROOMS)),
    "The rooms' files, in order.",
  ),
  acts: optionalField(z.array(actSchema).check(z.maxLength(100)), 'Groups of rooms, in order.'),
  pictures: optionalField(
    z.record(z.string(), z.string()),
    "For the list of rooms: a picture for each room's file.",
  ),
  unlocked: optionalField(z.boolean(), 'Whether every room can be chosen from the start.'),
  music: optionalField(soundField('music'), 'Plays wherever a room has none of its own.'),
  colors: optionalField(colorsSchema, 'The colours of the title page and the menus.'),
  hud: optionalField(
    z.array(z.enum(HUD_PARTS)).check(z.maxLength(20)),
    'The parts of the HUD that show. Default all.',
  ),
  textures: optionalField(table, 'Pictures that every room can use.'),
  sounds: optionalField(table, 'Sounds that every room can use.'),
  styles: optionalField(table, 'Styles that every room can use.'),
  files: optionalField(table, 'Files that it carries, by path: maps, and data: addresses.'),
});
