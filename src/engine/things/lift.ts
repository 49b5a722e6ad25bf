import * as z from 'zod/mini';
import { clamp, toCells, toUnits } from '../math/units';
import { numberBetween } from '../model/fields';
import { defineKind, FLAG, type Kind, type Play } from '../model/kind';
import { STANDING_HEIGHT } from '../model/rules';
import { isPlayerAt } from '../model/state';
import type { Thing } from '../world/column';
import { wiresField } from './parts/fields';
import { isPowered, isWired, tooFewWires, wireLock } from './parts/wiring';

const HEIGHT = 0;
const UP = 1;

/** Units a tick. */
const SPEED = toUnits(0.02);

export const lift: Kind = defineKind({
  name: 'lift',
  sounds: ['lift-start', 'lift-stop'],
  fields: z.strictObject({
    rise: z._default(numberBetween(0.05, 64), 1.25),
    raised: z._default(z.boolean(), false),
    material: z._default(z.string(), 'lift'),
    wires: wiresField,
  }),
  gameplay: ['rise', 'raised', 'wires'],
  state: {
    height: 'How far it has risen, in millionths of a cell.',
    up: '1 if it is at the top or on its way there.',
  },
  ranges: ({ fields }) => [[0, toUnits(fields.rise)], FLAG],

  fault(thing) {
    const { span, fields } = thing;
    const lacking = toUnits(fields.rise) + STANDING_HEIGHT - (span.ceiling - span.floor);
    if (lacking <= 0) return tooFewWires(thing);
    const message =
      `leaves no room to stand at the top of its rise of ${fields.rise}. ` +
      `Raise its cell's "ceiling" by ${toCells(lacking)}, or lower "rise".`;
    return { severity: 'error', field: 'rise', message };
  },
  fixture: ({ fields: { material } }) => ({
    lift: { slot: 'height', material, floorMaterial: material },
  }),
  behaviour: () => ({ motion: { speed: SPEED } }),
  lock: wireLock,
  stops: ({ rise }) => [0, toUnits(rise)],

  begin({ state: { slots } }, { slot, fields }) {
    slots[slot + UP] = Number(fields.raised);
    slots[slot + HEIGHT] = fields.raised ? toUnits(fields.rise) : 0;
  },
  refit({ slot, fields }, { slots }) {
    slots[slot + HEIGHT] = slots[slot + UP] * toUnits(fields.rise);
  },
  fillsCell: true,
  prompt(thing, state) {
    if (isWired(thing)) return null;
    const isUp = state.slots[thing.slot + UP] === 1;
    if (isPlayerAt(thing, state)) return isUp ? 'Go down' : 'Go up';
    return isUp ? 'Lower the lift' : 'Raise the lift';
  },
  onUse: (play, thing) => send(play, thing, play.state.slots[thing.slot + UP] === 0),
  onSignal: (play, thing, liveWires) =>
    send(play, thing, isPowered(thing, liveWires) !== thing.fields.raised),

  onTick(play, thing) {
    const { slots } = play.state;
    const height = slots[thing.slot + HEIGHT];
    const goal = slots[thing.slot + UP] * toUnits(thing.fields.rise);
    if (height === goal) return false;
    const next = clamp(goal, height - SPEED, height + SPEED);
    if (play.move(thing, thing.slot + HEIGHT, next) && next === goal) play.emit(thing, 'lift-stop');
    return true;
  },
});

function send(play: Play, thing: Thing, up: boolean): void {
  const { slots } = play.state;
  if (slots[thing.slot + UP] === Number(up)) return;
  slots[thing.slot + UP] = Number(up);
  play.emit(thing, 'lift-start');
  play.wake(thing);
}
