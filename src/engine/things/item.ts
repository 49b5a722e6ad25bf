import * as z from 'zod/mini';
import { fieldWithDefault } from '../model/fields';
import { defineKind, FLAG, HIDDEN, type Kind } from '../model/kind';
import { countHeld, isKeyColor, setHeld } from '../model/state';
import { PLAIN_ITEM } from '../world/world';
import { look, shining } from './parts/looks';
import { itemLabel, itemNameField } from './parts/needs';

const PICTURES = ['parcel', 'lens', 'coin', 'book', 'bottle', 'cog'];
const HUE = 0xe8c878;
const HEIGHT = 0.34;

export const item: Kind = defineKind({
  name: 'item',
  sounds: ['item'],
  fields: z.strictObject({
    name: itemNameField,
    label: z.optional(z.string().check(z.minLength(1), z.maxLength(80))),
    picture: fieldWithDefault(
      z.string(),
      PICTURES[0],
      `One of the map's "textures", or a built-in: ${PICTURES.join(', ')}.`,
    ),
  }),
  starter: { name: 'parcel' },
  gameplay: ['name'],
  state: { taken: '1 once it is picked up.' },
  ranges: () => [FLAG],
  label: ({ name, label }) => label ?? name,
  behaviour: () => ({}),
  gives: ({ name }) => name,
  itemsGiven: ({ fields: { name, label }, looks }) => [{ name, label, picture: looks[0].picture }],
  icons: (inventory, { items }) =>
    [...items].flatMap(([name, { label, picture = PLAIN_ITEM }]) => {
      const count = inventory.get(name) ?? 0;
      return count === 0
        ? []
        : { picture, label: `The ${label}`, count: count > 1 ? `${count}` : undefined };
    }),

  fault({ fields: { name } }) {
    const message = `cannot be named "${name}", as that is a key's colour. Choose another name.`;
    return isKeyColor(name) ? { severity: 'error', field: 'name', message } : null;
  },
  fixture: () => ({ rests: true }),
  pictures: Object.fromEntries(PICTURES.map((name) => [name, `item-${name}`])),
  looks: ({ picture }) => [shining(look(picture, HUE, 0.26, HEIGHT, { isStill: true }), HUE, 0.45)],
  currentLook: ({ slot }, { slots }) => (slots[slot] ? HIDDEN : 0),

  onEnter(play, thing) {
    const { state, world } = play;
    const { name } = thing.fields;
    if (state.slots[thing.slot]) return;
    state.slots[thing.slot] = 1;
    setHeld(state, name, countHeld(state, name) + 1);
    play.emit(thing, 'item', `The ${itemLabel(world, name)}`);
  },
});
