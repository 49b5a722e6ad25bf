import * as z from 'zod/mini';
import { FIRST_GAME, fromFirstRelease } from './released';

const VERSION = 1;
const FORMAT = 'roomcast-progress';
/** Far more than a saved game in every room needs. */
const MAX_PROGRESS_BYTES = 2_000_000;

/** How many rooms of the day are remembered. */
const MOST_DAYS = 31;

export const count = z.int().check(z.minimum(0));
const tally = z.tuple([count, count]);

const itemSchema = z.object({
  count,
  label: z.optional(z.string()),
  picture: z.optional(
    z.union([
      z.string(),
      z.object({ image: z.string(), frames: z.optional(count), smooth: z.optional(z.boolean()) }),
    ]),
  ),
});

const roomSchema = z.object({
  /** When it was last played, in milliseconds. */
  at: count,
  /** `ticks` is missing if the room was finished only by taking over a replay. */
  best: z.optional(
    z.object({
      ticks: z.optional(count),
      gems: tally,
      secrets: tally,
      /** Its exits name the rooms that they lead to, so finishing it does not open the next in the list. */
      branches: z.optional(z.boolean()),
      /** It has led to the ending. */
      ends: z.optional(z.boolean()),
    }),
  ),
  /** What the player last came to it with, and whether they have yet to set out in it. */
  items: z.optional(z.record(z.string(), itemSchema)),
  isNext: z.optional(z.boolean()),
  /** The snapshot and the seen cells are checked against the room when it opens. */
  save: z.optional(
    z.object({ snapshot: z.unknown(), seen: z.unknown(), isBorrowed: z.optional(z.boolean()) }),
  ),
});

const progressSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.optional(z.string()),
  rooms: z.record(z.string(), roomSchema),
  /** The control hints that have been given. */
  taught: z.array(z.string()),
});

export type RoomProgress = z.output<typeof roomSchema>;
export type Best = NonNullable<RoomProgress['best']>;
export type Save = NonNullable<RoomProgress['save']>;
export type Progress = Required<z.output<typeof progressSchema>>;

export function noProgress(game: string): Progress {
  return { format: FORMAT, version: VERSION, game, rooms: {}, taught: [] };
}

/** Why a text is not progress. */
export type Unreadable = 'foreign' | 'newer' | 'damaged';

export function readProgress(text: string): Progress | Unreadable {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'foreign';
  }
  const header = z.object({ format: z.literal(FORMAT), version: z.unknown() }).safeParse(value);
  if (!header.success) return 'foreign';
  const { version } = header.data;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  const { data } = progressSchema.safeParse(value);
  if (!data) return 'damaged';
  const { game, rooms } = data;
  return {
    ...data,
    game: game ?? FIRST_GAME,
    rooms: game === undefined ? fromFirstRelease(rooms) : rooms,
  };
}

/** Keeps the better of each best, and each room's later saved game. */
export function merge(ours: Progress, theirs: Pick<Progress, 'rooms' | 'taught'>): Progress {
  const rooms = new Map(Object.entries(ours.rooms));
  for (const [id, their] of Object.entries(theirs.rooms)) {
    const our = rooms.get(id) ?? their;
    rooms.set(id, { ...(their.at > our.at ? their : our), best: better(our.best, their.best) });
  }
  const taught = [...new Set([...ours.taught, ...theirs.taught])];
  for (const id of daysAmong(rooms).slice(MOST_DAYS)) rooms.delete(id);
  return { ...ours, rooms: Object.fromEntries(rooms), taught };
}

/** The rooms of the day, whose ids are such as `room-20261231`, the last played first. */
export function daysAmong(rooms: Iterable<[string, RoomProgress]>): string[] {
  const days = [...rooms].filter(([id]) => /^room-\d{8}$/.test(id));
  return days.sort(([, a], [, b]) => b.at - a.at).map(([id]) => id);
}

function better(a?: Best, b?: Best): Best | undefined {
  if (!a || !b) return a ?? b;
  const most = (name: 'gems' | 'secrets'): Best['gems'] => (a[name][0] > b[name][0] ? a : b)[name];
  const ticks = (a.ticks ?? Infinity) < (b.ticks ?? Infinity) ? a.ticks : b.ticks;
  const { branches, ends } = { ...a, ...b };
  return {
    ticks,
    gems: most('gems'),
    secrets: most('secrets'),
    ...(branches && { branches }),
    ...(ends && { ends }),
  };
}

export function isProgress(text: string): boolean {
  return text.length <= MAX_PROGRESS_BYTES && readProgress(text) !== 'foreign';
}
