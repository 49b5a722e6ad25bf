import * as z from 'zod/mini';
import { MAX_ROOMS } from '../map/limits';
import { colorField, soundField, table } from '../model/fields';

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

export const actSchema = z.strictObject({
  title: line,
  from: z.string(),
  music: z.optional(soundField('music')),
});

export const colorsSchema = z.strictObject({
  accent: z.optional(colorField()),
  background: z.optional(colorField()),
  text: z.optional(colorField()),
});

export const gameSchema = z.strictObject({
  $schema: z.optional(z.string()),
  game: line,
  version: z.optional(z.int().check(z.minimum(1))),
  title: z.optional(line),
  subtitle: z.optional(line),
  author: z.optional(line),
  cover: z.optional(z.string()),
  icon: z.optional(z.string()),
  intro: z.optional(paragraphs),
  endingTitle: z.optional(line),
  ending: z.optional(paragraphs),
  credits: z.optional(paragraphs),
  rooms: z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_ROOMS)),
  acts: z.optional(z.array(actSchema).check(z.maxLength(100))),
  pictures: z.optional(z.record(z.string(), z.string())),
  unlocked: z.optional(z.boolean()),
  music: z.optional(soundField('music')),
  colors: z.optional(colorsSchema),
  hud: z.optional(z.array(z.enum(HUD_PARTS)).check(z.maxLength(20))),
  textures: z.optional(table),
  sounds: z.optional(table),
  styles: z.optional(table),
  files: z.optional(table),
});
