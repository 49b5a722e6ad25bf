import { HINT_HALO, HINT_LOOK } from '../cast/hint-looks';
import { picturesOf, type Pictured } from '../cast/world-pictures';
import type { World } from '../world/world';
import { withoutComments, type ShareOptions } from './comments';
import { soundAssetsOf } from './sounds';

/** One room of an exported page. */
export interface PageRoom {
  /** Its file's name, without the folder. */
  readonly name: string;
  /** What the room list calls it. */
  readonly title: string;
  readonly text: string;
}

export interface SharedRoom {
  readonly name: string;
  /** With its pictures embedded. */
  readonly text: string;
  readonly world: World;
}

/** The template's name in the built site. */
export const TEMPLATE_FILE = 'player.html';

// In the template each of these is a line of its own.
export const ROOMS_TAG = '<script type="application/json" id="rooms">';
const ROOMS_LINE = /^<script type="application\/json" id="rooms">.*$/m;
const ASSET_LINES = /^<script type="text\/plain" id="([^"]+)">.*\n/gm;

export function isPlayerPage(html: string): boolean {
  return ROOMS_LINE.test(html);
}

/** Puts rooms into the player's template, and takes out the art and sound that none can use. */
export function writePage(
  template: string,
  rooms: readonly SharedRoom[],
  { comments }: ShareOptions = {},
): string {
  const used = new Set(rooms.flatMap(({ world }) => assetsOf(world)));
  const data = rooms.map(({ name, text, world }): PageRoom => ({
    name,
    title: world.name || name.replace(/\.[^.]*$/, ''),
    text: comments ? text : withoutComments(text),
  }));
  // With no "<" in it, the data cannot close its tag or open a comment.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return template
    .replace(ASSET_LINES, (line, path: string) => (used.has(path) ? line : ''))
    .replace(ROOMS_LINE, () => `${ROOMS_TAG}${json}</script>`);
}

/** The paths under `assets/` of all that a world can show or play. */
export function assetsOf(world: World): string[] {
  const { scenery } = world;
  const { surfaces, panes, sprites } = picturesOf(world);
  const builtIn = (all: readonly Pictured[]): string[] =>
    all.map(({ picture }) => picture).filter((name) => !scenery.textures.has(name));
  return [
    ...new Set([...surfaces, ...panes].map(({ picture }) => `textures/${picture}.png`)),
    ...builtIn(surfaces).map((name) => `textures/fine/${name}.relief.webp`),
    ...builtIn([...surfaces, ...panes]).map((name) => `textures/fine/${name}.webp`),
    ...builtIn([...sprites, HINT_LOOK, HINT_HALO]).map((name) => `sprites/fine/${name}.webp`),
    ...new Set([...sprites, HINT_LOOK, HINT_HALO].map(({ picture }) => `sprites/${picture}.png`)),
    ...soundAssetsOf(world),
    ...(scenery.sky ? [`skies/${scenery.sky}.png`] : []),
  ];
}
