import * as z from 'zod/mini';
import { defineKind, type Kind } from '../model/kind';
import { look } from './parts/looks';

const SIZE = 0.52;

export const note: Kind = defineKind({
  name: 'note',
  sounds: ['note'],
  fields: z.strictObject({
    text: z.string().check(z.minLength(1), z.maxLength(2000)),
    title: z.optional(z.string().check(z.maxLength(80))),
  }),
  looks: () => [look('note', 0xeadfc2, SIZE, SIZE / 2)],
  showsPage: true,
  behaviour: () => ({}),
  prompt: ({ fields: { title } }) => (title ? `Read “${title}”` : 'Read the note'),
  onUse: (play, thing) => play.emit(thing, 'note', thing.fields.text, thing.fields.title),
});
