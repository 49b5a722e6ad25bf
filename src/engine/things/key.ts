import * as z from 'zod/mini';
import { defineKind, FLAG, HIDDEN, type Kind } from '../model/kind';
import {
  countHeld,
  holds,
  isKeyColor,
  KEY_COLORS,
  setHeld,
  type KeyColor,
  type State,
} from '../model/state';
import { look, shining } from './parts/looks';

/** As 0xRRGGBB. */
export const KEY_HUES: Readonly<Record<KeyColor, number>> = {
  red: 0xff5548,
  green: 0x58d868,
  blue: 0x5590ff,
  yellow: 0xffd84a,
  purple: 0xb870ff,
  white: 0xf4f4f4,
};

const HEIGHT = 0.36;

export const key: Kind = defineKind({
  name: 'key',
  sounds: ['key'],
  fields: z.strictObject({ color: z.enum(KEY_COLORS) }),
  gameplay: ['color'],
  state: { taken: '1 once it is picked up.' },
  ranges: () => [FLAG],
  label: ({ color }) => `${color} key`,
  behaviour: () => ({}),
  gives: ({ color }) => color,
  icons: (inventory) =>
    KEY_COLORS.filter((color) => inventory.has(color)).map((color) => ({
      picture: `key-${color}`,
      label: `The ${color} key`,
    })),

  fixture: () => ({ rests: true }),
  looks: ({ color }) => {
    const hue = KEY_HUES[color];
    return [shining(look(`key-${color}`, hue, 0.28, HEIGHT), hue, 0.55)];
  },
  currentLook: ({ slot }, { slots }) => (slots[slot] ? HIDDEN : 0),
  glow: ({ color }) => ({
    color: KEY_HUES[color],
    strength: 0.45,
    radius: 2,
    height: HEIGHT,
    accent: true,
  }),
  isActive: ({ slot }, { slots }) => slots[slot] === 0,

  onEnter(play, thing) {
    const { state } = play;
    if (state.slots[thing.slot]) return;
    state.slots[thing.slot] = 1;
    // Keys of one colour are counted only where something uses them up.
    const { color } = thing.fields;
    setHeld(state, color, play.world.usedUp.has(color) ? countHeld(state, color) + 1 : 1);
    play.emit(thing, 'key', `The ${thing.fields.color} key`);
  },
});

/** The colours of the keys held, and then the names of the items. */
export function namesHeld(state: State): string[] {
  return [...keysHeld(state), ...itemsHeld(state)];
}

/** A key is in the inventory under its colour. */
export function keysHeld(state: State): KeyColor[] {
  return KEY_COLORS.filter((color) => holds(state, color));
}

/** The names of the items held, in alphabetical order. Keys and gems are not among them. */
function itemsHeld({ inventory }: State): string[] {
  return [...inventory.keys()].filter((name) => !isKeyColor(name) && !name.startsWith('#')).sort();
}
