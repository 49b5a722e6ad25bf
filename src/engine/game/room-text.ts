/**
 * A room of a game is played as a plain map: its own text, with what the game shares and what the
 * player brings written into it. So recordings, saves, hints and the solver know nothing of games.
 */
import { visit } from 'jsonc-parser';
import type { TextureDoc } from '../map/doc';
import { isEmbedded } from '../map/named-files';
import { JSON_OPTIONS, LEAF, parse, WHOLE_TREE, type Node } from '../map/syntax';
import { childOf, valueOf } from '../map/syntax-nodes';
import { withoutByteOrderMark } from '../map/text';
import { isKeyColor } from '../model/state';
import type { GameDoc } from './read';

export interface CarriedItem {
  readonly count: number;
  readonly label?: string;
  /** A built-in picture's short name, or one of the author's own. */
  readonly picture?: string | TextureDoc;
}

/** By name. */
export type Items = Readonly<Record<string, CarriedItem>>;

export interface Arriving {
  /** What the player brings. Without it, they hold what the room's own `inventory` says. */
  readonly items?: Items;
  /** The items that the game has. By default, whatever the room needs is taken to be somewhere. */
  readonly known?: ReadonlySet<string>;
}

/** No change adds or removes a line, so a line's number is the same in both texts. */
export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

const TABLES = ['textures', 'sounds', 'styles', 'inventory'] as const;
const FILE_FIELDS: readonly unknown[] = ['image', 'relief', 'gloss', 'glow'];

export function roomText(game: GameDoc, file: string, text: string, arriving?: Arriving): string {
  const source = withoutByteOrderMark(text);
  let [whole, done] = ['', 0];
  for (const { from, to, insert } of changesToRoom(game, file, source, arriving)) {
    whole += source.slice(done, from) + insert;
    done = to;
  }
  return whole + source.slice(done);
}

/** In the order of the text. There are none for a text that is too broken to be a map. */
export function changesToRoom(
  game: GameDoc,
  file: string,
  source: string,
  { items, known }: Arriving = {},
): Change[] {
  const isTable = (key: unknown): boolean => TABLES.some((name) => name === key);
  const { root } = parse(source, (key) => (isTable(key) ? WHOLE_TREE : LEAF));
  if (!root || root.type === 'leaf' || !'}]'.includes(source[root.end - 1])) return [];
  const own = Object.fromEntries(TABLES.map((name) => [name, childOf(root, name)]));

  const inventory: Record<string, object> = {};
  const textures: Record<string, unknown> = { ...game.textures };
  for (const name of itemsNeededIn(source))
    if (known?.has(name) ?? true) inventory[name] = { count: 0 };
  for (const [name, item] of Object.entries(items ?? {})) {
    const isOwnPicture = typeof item.picture === 'object';
    if (isOwnPicture) textures[`item ${name}`] = item.picture;
    inventory[name] = isOwnPicture ? { ...item, picture: `item ${name}` } : item;
  }

  const changes = [...fromGameFolder(file, own.textures), ...fromGameFolder(file, own.sounds)];
  for (const entry of items ? (own.inventory?.children ?? []) : []) {
    if (entry.type !== 'object' || isKeyColor(String(entry.key))) continue;
    const held = { ...(valueOf(entry) as object), count: 0, ...inventory[entry.key] };
    const lineEnds = source.slice(entry.start, entry.end).replace(/[^\r\n]/g, '');
    changes.push({ from: entry.start, to: entry.end, insert: JSON.stringify(held) + lineEnds });
  }

  const shared = { textures, sounds: game.sounds, styles: game.styles ?? {}, inventory };
  const newTables: string[] = [];
  for (const name of TABLES) {
    const table = own[name];
    const lacking = Object.entries(shared[name]).filter(([key]) => !table || !childOf(table, key));
    const members = JSON.stringify(Object.fromEntries(lacking)).slice(1, -1);
    if (members && table?.type === 'object') changes.push(addition(table, members));
    else if (members && !table) newTables.push(`"${name}":{${members}}`);
  }
  if (newTables.length > 0 && root.type === 'object')
    changes.push(addition(root, newTables.join()));
  else if (newTables.length > 0) {
    changes.push({ from: root.start, to: root.start, insert: '{"grid":' });
    changes.push({ from: root.end, to: root.end, insert: `,${newTables.join()}}` });
  }
  return changes.sort((a, b) => a.from - b.from);
}

/** Adds members to an object, after those that it has. */
function addition({ children, start }: Node, members: string): Change {
  const last = children.at(-1);
  const at = last ? last.end : start + 1;
  return { from: at, to: at, insert: last ? `,${members}` : members };
}

/** A room's paths are from its own folder, and a game's are all from the game's. */
function fromGameFolder(file: string, table: Node | undefined): Change[] {
  const folder = file.slice(0, file.lastIndexOf('/') + 1);
  if (!folder || !table) return [];
  const paths = table.children.flatMap((entry) =>
    entry.type === 'leaf' ? entry : entry.children.filter(({ key }) => FILE_FIELDS.includes(key)),
  );
  return paths
    .filter(({ value }) => typeof value === 'string' && /^[^/]/.test(value) && !isEmbedded(value))
    .map(({ start }) => ({
      from: start + 1,
      to: start + 1,
      insert: JSON.stringify(folder).slice(1, -1),
    }));
}

/** The names after each `needs` in a map's text, other than colours. */
function itemsNeededIn(source: string): Set<string> {
  const names = new Set<string>();
  let field = '';
  if (!source.includes('"needs"')) return names;
  visit(
    source,
    {
      onObjectProperty: (name) => void (field = name),
      onLiteralValue(value: unknown) {
        const isName = typeof value === 'string' && /^[^\s,#="]{1,40}$/.test(value);
        if (field === 'needs' && isName && !isKeyColor(value)) names.add(value);
      },
    },
    JSON_OPTIONS,
  );
  return names;
}
