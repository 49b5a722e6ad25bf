import * as z from 'zod/mini';
import { described, optionalField } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { look } from './parts/looks';

const SIZE = 0.52;

export const note: Kind = defineKind({
  name: 'note',
  summary: 'A few words for the player, who reads them with `use`.',
  sounds: ['note'],
  fields: z.strictObject({
    text: described(z.string().check(z.minLength(1), z.maxLength(2000)), 'What it says.'),
    title: optionalField(
      z.string().check(z.maxLength(80)),
      'Shown in the prompt, and over the text.',
    ),
  }),
  looks: () => [look('note', 0xeadfc2, SIZE, SIZE / 2)],
  showsPage: true,
  behaviour: () => ({}),
  prompt: ({ fields: { title } }) => (title ? `Read “${title}”` : 'Read the note'),
  onUse: (play, thing) => play.emit(thing, 'note', thing.fields.text, thing.fields.title),
});
