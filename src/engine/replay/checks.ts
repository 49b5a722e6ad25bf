// Reads the `expect` lines, and says what each finds.

import { noSuchRoom, roomNamed } from '../game/read';
import { quote, type Cell } from '../map/problem';
import { headingInDegrees, toHeading } from '../math/angles';
import { toCells, toUnits } from '../math/units';
import { areasAround } from '../model/areas';
import { KEY_COLORS, type State } from '../model/state';
import { gemsHeld } from '../things/gem';
import { namesHeld } from '../things/key';
import { kindOf } from '../things/registry';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { findNamed, WrongName } from './names';
import { expectEnd, ParseError, readChoice, readName, readNumbers, type Words } from './words';

/** Says how the view differs from a picture's file, or null if it is like it. It may throw a WrongName. */
export type PictureJudge = (file: string, scene: Scene, isExpected: boolean) => string | null;

/** All that a check can look at. */
export interface Scene {
  readonly world: World;
  readonly state: State;
  /** The words that were last shown to the player, if any have been. */
  readonly text: string | null;
  /** In a game: the present room's file, and those of all its rooms. */
  readonly room?: { readonly file: string; readonly among: readonly string[] };
  readonly judgePicture?: PictureJudge;
}

interface Finding {
  readonly passes: boolean;
  /** What is true, for a failure's message. */
  readonly actual: string;
  readonly cell?: Cell;
  /** The things that were looked at. */
  readonly things?: readonly Thing[];
}

/** One `expect` line. */
export interface Check {
  /** What is expected, in the script's own words: `not at 2 1`. */
  readonly expected: string;
  /** The key or the item that it names, in lower case. The map must have such a thing. */
  readonly item?: string;
  /** The picture's file that it names. */
  readonly picture?: string;
  /** Throws a WrongName. */
  look(scene: Scene): Finding;
}

/** `wanted` is false after a `not`. */
type CheckReader = (words: Words, wanted: boolean) => Check;

/** Heights are typed to three decimals at most. */
const HEIGHT_TOLERANCE = toUnits(0.0005);

const CHECKS: Readonly<Record<string, CheckReader>> = {
  at({ list }, wanted) {
    const [x, y] = readNumbers(list, 2, 2, 'expect at 2 1');
    const cell: Cell = [Math.round(x), Math.round(y)];
    return {
      expected: `at ${x} ${y}`,
      look: ({ state: { player } }) => ({
        passes: (player.cellX === cell[0] && player.cellY === cell[1]) === wanted,
        actual: `the player is at ${player.cellX} ${player.cellY}`,
        cell,
      }),
    };
  },
  z({ list }, wanted) {
    const [z] = readNumbers(list, 1, 1, 'expect z 0.25');
    return {
      expected: `z ${z}`,
      look: ({ state: { player } }) => ({
        passes: Math.abs(player.z - toUnits(z)) <= HEIGHT_TOLERANCE === wanted,
        actual: `z is ${toCells(player.z)}`,
      }),
    };
  },
  heading({ list }, wanted) {
    const [degrees] = readNumbers(list, 1, 1, 'expect heading 90');
    return {
      expected: `heading ${degrees}`,
      look: ({ state: { player } }) => ({
        passes: (player.heading === toHeading(degrees)) === wanted,
        actual: `the heading is ${headingInDegrees(player.heading)}`,
      }),
    };
  },
  has({ list: [word, ...rest] }, wanted) {
    const item = word ?? readChoice(word, KEY_COLORS, 'key colour');
    expectEnd(rest[0] === 'key' ? rest.slice(1) : rest, 'expect has red');
    return {
      expected: `has ${item}`,
      item,
      look: ({ state }) => ({
        passes: namesHeld(state).some((name) => name.toLowerCase() === item) === wanted,
        actual: `the player has ${namesHeld(state).join(', ') || 'no keys'}`,
      }),
    };
  },
  finished({ list }, wanted) {
    expectEnd(list, 'expect finished');
    return {
      expected: 'finished',
      look: ({ state: { finished, player }, room }) => ({
        passes: finished === wanted,
        actual: `the player has ${finished ? '' : 'not '}finished, at ${player.cellX} ${player.cellY}${room ? ` in ${room.file}` : ''}`,
      }),
    };
  },
  open: aboutThings('open', 'shut', (thing, state) => kindOf(thing).isOpen?.(thing, state)),
  on: aboutThings('on', 'off', isOn),
  in(words, wanted) {
    const name = readName(words, 'expect in hall');
    return {
      expected: `in ${name}`,
      look({ world, state }) {
        const here = areasAround(world, state);
        const { areas } = findNamed(world, name, 'areas');
        const names = [...new Set(here.map((area) => area.name))].join(' and ') || 'no area';
        return {
          passes: areas.some((area) => here.includes(area)) === wanted,
          actual: `the player is in ${names}, at ${state.player.cellX} ${state.player.cellY}`,
        };
      },
    };
  },
  gems({ list }, wanted) {
    const [count] = readNumbers(list, 1, 1, 'expect gems 3');
    if (!Number.isInteger(count) || count < 0) {
      throw new ParseError('Gems are counted in whole numbers. Write it like "expect gems 3".');
    }
    return {
      expected: `gems ${count}`,
      look: ({ state }) => ({
        passes: (gemsHeld(state) === count) === wanted,
        actual: `the player has ${gemsHeld(state)}`,
      }),
    };
  },
  text(words, wanted) {
    const phrase = readName(words, 'expect text "a brass key"');
    return {
      expected: `text ${quote(phrase)}`,
      look: ({ text }) => ({
        passes: (text !== null && plainly(text).includes(plainly(phrase))) === wanted,
        actual:
          text === null
            ? 'no text has been shown'
            : `the last text was ${quote(text.replace(/\s+/g, ' '))}`,
      }),
    };
  },
  picture(words, wanted) {
    const picture = readName(words, 'expect picture hall.png').replaceAll('\\', '/');
    if (!/\.png$/i.test(picture)) {
      throw new ParseError('A picture is a PNG file. Write it like "expect picture hall.png".');
    }
    return {
      expected: `picture ${picture}`,
      picture,
      look(scene) {
        if (!scene.judgePicture) {
          throw new WrongName(
            'Pictures are files, so only "roomcast replay" and "replayTests" compare them.',
          );
        }
        const difference = scene.judgePicture(picture, scene, wanted);
        return {
          passes: (difference === null) === wanted,
          actual: difference ?? 'the view is like it',
        };
      },
    };
  },
  room(words, wanted) {
    const name = readName(words, 'expect room hall.json').replaceAll('\\', '/');
    return {
      expected: `room ${name}`,
      look({ room }) {
        if (!room)
          throw new WrongName(
            'This map is no game, so it has no rooms. Name a game in the "map" line.',
          );
        const file = roomNamed(room.among, name);
        if (!file) throw new WrongName(noSuchRoom(room.among, name));
        return { passes: (file === room.file) === wanted, actual: `the player is in ${room.file}` };
      },
    };
  },
};

/** Every thing of the name must be so, or after a `not`, none. `read` is undefined for a thing that is neither. */
function aboutThings(
  word: string,
  opposite: string,
  read: (thing: Thing, state: State) => boolean | undefined,
): CheckReader {
  return (words, wanted) => {
    const name = readName(words, `expect ${word} gate`);
    return {
      expected: `${word} ${name}`,
      look({ world, state }) {
        const named = findNamed(world, name, 'things').things;
        const things = named.filter((thing) => read(thing, state) !== undefined);
        if (things.length === 0) {
          throw new WrongName(
            `${quote(name)} is ${named[0].id}, which is never ${word} or ${opposite}.`,
          );
        }
        const odd = things.find((thing) => read(thing, state) !== wanted);
        const actual = `${odd?.id} is ${wanted ? opposite : word}`;
        return { passes: !odd, actual, cell: odd && [odd.x, odd.y], things };
      },
    };
  };
}

/** Whether a thing is lit, live or powered. Undefined for one that never is. */
export function isOn(thing: Thing, state: State): boolean | undefined {
  const kind = kindOf(thing);
  if (kind.isOn) return kind.isOn(thing, state);
  const lock = kind.lock?.(thing);
  if (lock && 'wires' in lock) {
    const live = thing.sources.filter((source) => kindOf(source).isOn?.(source, state, thing));
    return live.length >= lock.wires;
  }
  return kind.gives ? undefined : kind.isActive?.(thing, state);
}

/** Letter case, line breaks and the shape of quotes do not count. */
function plainly(text: string): string {
  return text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();
}

/** Reads the words after `expect`. */
export function readCheck(words: Words): Check {
  const wanted = words.list[0] !== 'not';
  const rest = wanted ? words : words.after(1);
  const names = [...Object.keys(CHECKS), 'reachable', ...(wanted ? ['not'] : [])];
  const check = CHECKS[readChoice(rest.list[0], names, 'check')](rest.after(1), wanted);
  return wanted ? check : { ...check, expected: `not ${check.expected}` };
}
