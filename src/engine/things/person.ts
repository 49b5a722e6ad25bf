import * as z from 'zod/mini';
import { fieldWithDefault, optionalField } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { countHeld, holds, setHeld } from '../model/state';
import { pagesField } from './parts/caption';
import { targetsField } from './parts/fields';
import { look } from './parts/looks';
import {
  itemLabel,
  itemNameField,
  itemsNeeded,
  needsFields,
  nothingToConsume,
} from './parts/needs';
import { targetNames } from './parts/wiring';

const FIGURES = ['butler', 'cook', 'gardener', 'astronomer'];
const SIZE = 0.63;
/** What has been said is kept as the bits of one slot. */
const MOST_LINES = 30;

const line = z.strictObject({
  needs: needsFields.needs,
  consume: fieldWithDefault(
    z.boolean(),
    false,
    'Whether they take that, each time that this is said.',
  ),
  text: optionalField(pagesField, 'What they say, or a list of pages.'),
  gives: optionalField(
    itemNameField,
    'An item or a key that they hand over: once, or in return for each that they take.',
  ),
  targets: targetsField,
});

export const person: Kind = defineKind({
  name: 'person',
  sounds: ['speak', 'item'],
  fields: z.strictObject({
    picture: fieldWithDefault(
      z.string(),
      FIGURES[0],
      `One of the map's "textures", or a built-in: ${FIGURES.join(', ')}.`,
    ),
    label: z.optional(z.string().check(z.minLength(1), z.maxLength(80))),
    says: z.array(line).check(z.minLength(1), z.maxLength(MOST_LINES)),
    solid: z._default(z.boolean(), true),
  }),
  starter: { says: [{ text: 'Good day.' }] },
  gameplay: ['says', 'solid'],
  playFields: (fields) => ({
    ...fields,
    says: fields.says.map(({ needs, consume, gives, targets }) => [
      needs,
      consume,
      gives,
      [targets].flat(),
    ]),
  }),
  state: { said: 'A bit for each of `says` that has been said.' },
  ranges: ({ fields: { says } }) => [[0, (1 << says.length) - 1]],
  showsPage: true,
  behaviour: () => ({}),
  label: ({ label }) => label?.replace(/^the /i, '') ?? 'person',
  itemsGiven: ({ fields: { says } }) =>
    says.flatMap(({ gives }) => (gives === undefined ? [] : { name: gives })),
  itemsNeeded: ({ says }) => says.flatMap(itemsNeeded),

  fault({ fields: { says } }) {
    const fault = says.map(nothingToConsume).find((one) => one !== null);
    return fault ? { ...fault, field: 'says' } : null;
  },
  fixture: ({ fields: { solid } }) => (solid ? { blockHeight: SIZE } : {}),
  pictures: Object.fromEntries(FIGURES.map((name) => [name, `person-${name}`])),
  looks: ({ picture }) => [look(picture, 0x9c8cb0, SIZE, SIZE / 2)],

  prompt: ({ fields: { label } }) => (label ? `Talk to ${label}` : 'Talk'),
  onUse(play, thing) {
    const { state, world } = play;
    const { says, label } = thing.fields;
    const index = says
      .map(({ needs }) => needs === undefined || holds(state, needs))
      .lastIndexOf(true);
    if (index < 0) return play.emit(thing, 'speak', 'They have nothing to say yet.', label);

    const { needs, consume, text, gives } = says[index];
    const isFirstTime = (state.slots[thing.slot] & (1 << index)) === 0;
    state.slots[thing.slot] |= 1 << index;
    play.emit(thing, 'speak', text, label);
    if (consume && needs !== undefined) setHeld(state, needs, countHeld(state, needs) - 1);
    if (gives !== undefined && (isFirstTime || consume)) {
      setHeld(state, gives, countHeld(state, gives) + 1);
      play.emit(thing, 'item', `The ${itemLabel(world, gives)}`);
    }
    if (isFirstTime) play.signal(thing);
  },

  targets: ({ says }) => says.flatMap(targetNames),
  itemsToPower({ fields: { says } }, target) {
    const wired = says.filter((said) => targetNames(said).some((name) => name === target.name));
    const items = wired.flatMap(({ needs }) => needs ?? []);
    return items.length === wired.length ? items : [];
  },
  isOn: ({ slot, fields: { says } }, { slots }, target) =>
    says.some((said, i) => {
      const names = targetNames(said);
      const isWired = target ? names.some((name) => name === target.name) : names.length > 0;
      return isWired && (slots[slot] & (1 << i)) !== 0;
    }),
});
