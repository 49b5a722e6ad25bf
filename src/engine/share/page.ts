import { HINT_HALO, HINT_LOOK } from '../cast/hint-looks';
import { picturesOf, type Pictured } from '../cast/world-pictures';
import { unpackGame } from '../game/pack';
import type { World } from '../world/world';
import type { SharedGame } from './game';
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

/** A game in an exported page: its own text, and its other files by path. */
export interface PageGame {
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
}

/** The addresses of a page's own pictures. */
interface Head {
  readonly icon?: string;
  readonly preview?: string;
}

/** Puts maps into the player's template. */
export function writePage(
  template: string,
  rooms: readonly SharedRoom[],
  { comments }: ShareOptions = {},
  head: Head = {},
): string {
  const data = rooms.map(({ name, text, world }): PageRoom => ({
    name,
    title: world.name || name.replace(/\.[^.]*$/, ''),
    text: comments ? text : withoutComments(text),
  }));
  const worlds = rooms.map(({ world }) => world);
  return fill(template, worlds, `${ROOMS_TAG}${inScript(data)}</script>`, {
    ...head,
    title: data[0].title,
  });
}

export function writeGamePage(
  template: string,
  { text, doc, worlds }: SharedGame,
  head: Head,
): string {
  const data: PageGame = { text: unpackGame(text).text, files: Object.fromEntries(doc.files) };
  const tags = `${ROOMS_TAG}[]</script>\n<script type="application/json" id="game">${inScript(data)}</script>`;
  const description = doc.subtitle ?? [doc.intro ?? []].flat().at(0);
  return fill(template, worlds, tags, { ...head, title: doc.title, description });
}

/** With no "<" in it, the data cannot close its tag or open a comment. */
function inScript(data: object): string {
  return JSON.stringify(data).replace(
    /[<\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function inHtml(text: string): string {
  return text.replace(/[&<>"\r\n\u2028\u2029]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** It takes out the art and sound that no room can use. */
function fill(
  template: string,
  worlds: readonly World[],
  dataTags: string,
  { title, description, icon, preview }: Head & { title: string; description?: string },
): string {
  const used = new Set(worlds.flatMap(assetsOf));
  const facts = Object.entries({ title, description: description?.slice(0, 300), image: preview });
  const tags = facts.flatMap(([name, value]) =>
    value ? `<meta property="og:${name}" content="${inHtml(value)}" />` : [],
  );
  return template
    .replace(ASSET_LINES, (line, path: string) => (used.has(path) ? line : ''))
    .replace(/^<link rel="icon".*$/m, (line) =>
      icon ? `<link rel="icon" href="${icon}" />` : line,
    )
    .replace(/^<title>.*$/m, () => [`<title>${inHtml(title)}</title>`, ...tags].join('\n'))
    .replace(ROOMS_LINE, () => dataTags);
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
    ...(scenery.sky ? [`skies/${scenery.sky}.webp`] : []),
  ];
}
