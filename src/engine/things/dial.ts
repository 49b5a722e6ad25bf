import * as z from 'zod/mini';
import { fieldWithDefault } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import { DIAL_FACE } from '../world/look';
import { sideField, targetsField } from './parts/fields';
import { look } from './parts/looks';
import { targetNames } from './parts/wiring';

const MOST_SYMBOLS = 36;

const fields = z.strictObject({
  symbols: fieldWithDefault(
    z.string().check(z.minLength(1), z.maxLength(4 * MOST_SYMBOLS)),
    '0123456789',
    `What it can show, one character each, up to ${MOST_SYMBOLS}.`,
  ),
  answer: z.union([z.string(), z.int()], 'Write one of its symbols.'),
  side: sideField,
  targets: targetsField,
});

type Dial = Thing<z.output<typeof fields>>;

export const dial: Kind = defineKind({
  name: 'dial',
  sounds: ['dial'],
  fields,
  starter: { answer: '1' },
  gameplay: ['symbols', 'answer', 'side'],
  state: { shown: 'Which of its symbols it shows, from 0.' },
  ranges: ({ fields: { symbols } }) => [[0, [...symbols].length - 1]],
  behaviour: ({ symbols }) => ({ uses: [...symbols].length }),

  fault({ fields: { symbols, answer } }) {
    const all = [...symbols];
    if (all.length < 2 || all.length > MOST_SYMBOLS) {
      const message = `needs from 2 to ${MOST_SYMBOLS} symbols, and has ${all.length}.`;
      return { severity: 'error', field: 'symbols', message };
    }
    const message = 'can never show its answer. Make "answer" one of its "symbols".';
    return all.includes(String(answer)) ? null : { severity: 'error', field: 'answer', message };
  },
  fixture: ({ fields: { side } }) => ({ hangs: { side } }),
  looks: ({ symbols }) =>
    [...symbols].map((symbol) =>
      look(`${DIAL_FACE}${symbol.codePointAt(0)}`, 0xc8a458, 0.3, 0.5, { pose: 'wall' }),
    ),
  currentLook: ({ slot }, { slots }) => slots[slot],

  begin(play, thing) {
    if (isOn(thing, play.state)) play.signal(thing);
  },
  prompt: (thing, state) => `Turn the dial, which shows ${shown(thing, state)}`,
  onUse(play, thing) {
    const { slots } = play.state;
    slots[thing.slot] = (slots[thing.slot] + 1) % [...thing.fields.symbols].length;
    play.emit(thing, 'dial');
    play.signal(thing);
  },
  targets: targetNames,
  isOn,
});

function shown({ slot, fields: { symbols } }: Dial, { slots }: State): string {
  return [...symbols][slots[slot]];
}

function isOn(thing: Dial, state: State): boolean {
  return shown(thing, state) === String(thing.fields.answer);
}
