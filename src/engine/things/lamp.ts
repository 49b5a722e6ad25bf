import * as z from 'zod/mini';
import { colorField, colorValue, numberBetween } from '../model/fields';
import { defineKind, FLAG, HIDDEN, type Kind, type Play } from '../model/kind';
import type { State } from '../model/state';
import type { Thing } from '../world/column';
import { heightField, sideField, targetsField, wiresField } from './parts/fields';
import { look, shining } from './parts/looks';
import { isWired, POWERED, powerChanged, targetNames, tooFewWires } from './parts/wiring';

/** Lengths are in cells, up from the floor, or down from the ceiling for a style that hangs. */
interface LampModel {
  readonly size: number;
  /** Where the centre of its picture is, and where its flame. */
  readonly centre: number;
  readonly flame: number;
  readonly halo: number;
  /** How much its light wavers, from 0 to 1. */
  readonly flicker: number;
  readonly hangs?: boolean;
}

const STYLES = {
  lantern: { size: 0.34, centre: 0.17, flame: 0.23, halo: 0.6, flicker: 0.3, hangs: true },
  chandelier: { size: 0.56, centre: 0.28, flame: 0.26, halo: 1, flicker: 0.3, hangs: true },
  candles: { size: 0.66, centre: 0.33, flame: 0.56, halo: 0.6, flicker: 0.6 },
  brazier: { size: 0.56, centre: 0.28, flame: 0.36, halo: 0.8, flicker: 1 },
  globe: { size: 0.72, centre: 0.36, flame: 0.58, halo: 0.7, flicker: 0 },
  sconce: { size: 0.34, centre: 0.64, flame: 0.68, halo: 0.5, flicker: 0.45 },
  none: { size: 0, centre: 0.7, flame: 0.7, halo: 0, flicker: 0 },
} satisfies Record<string, LampModel>;

const fields = z.strictObject({
  style: z._default(z.enum(Object.keys(STYLES) as (keyof typeof STYLES)[]), 'lantern'),
  color: z._default(colorField(), '#ffd9a0'),
  strength: z._default(numberBetween(0, 4), 1),
  radius: z._default(numberBetween(0.5, 16), 7),
  height: z.optional(heightField),
  side: sideField,
  on: z.optional(z.boolean()),
  switchable: z._default(z.boolean(), false),
  targets: targetsField,
  wires: wiresField,
  size: z.optional(numberBetween(0.05, 1)),
});

type LampFields = z.output<typeof fields>;

const ON = 0;
const POWER = 1;

export const lamp: Kind = defineKind({
  name: 'lamp',
  sounds: ['lamp-on', 'lamp-off'],
  fields,
  goesAnywhere: true,
  gameplay: ['on', 'switchable', 'wires'],
  isScenery: (fields) => !fields.switchable && targetNames(fields).length === 0,
  state: { on: '1 while it is lit.', powered: POWERED },
  ranges: () => [FLAG, FLAG],

  fault: tooFewWires,
  fixture({ fields }) {
    if (fields.style === 'sconce') return { hangs: { side: fields.side } };
    return {
      rests: fields.height === undefined && fields.style !== 'none' && !styleOf(fields).hangs,
    };
  },
  looks(fields) {
    if (fields.style === 'none') return [];
    const { size, centre, flame, halo, hangs } = styleOf(fields);
    const color = colorValue(fields.color);
    const pose = fields.style === 'sconce' ? 'wall' : 'upright';
    const lit = look(`lamp-${fields.style}`, color, size, centre, { pose, fromCeiling: hangs });
    return [
      { ...lit, picture: `${lit.picture}-off`, color: 0x4a4238 },
      shining(lit, color, halo, flame),
    ];
  },
  currentLook: (thing, state) => (thing.looks.length > 0 ? Number(isOn(thing, state)) : HIDDEN),
  glow(fields) {
    const { color, strength, radius } = fields;
    const { flame, hangs, flicker } = styleOf(fields);
    return {
      color: colorValue(color),
      strength,
      radius,
      height: flame,
      fromCeiling: hangs,
      flicker,
    };
  },
  hum: ({ style }) => (style === 'brazier' ? { sound: 'loop-fire', volume: 0.5, radius: 6 } : null),
  isActive: isOn,

  begin: (play, thing) => turn(play, thing, thing.fields.on ?? !isWired(thing)),
  prompt(thing, state) {
    if (!thing.fields.switchable) return null;
    return isOn(thing, state) ? 'Put out the lamp' : 'Light the lamp';
  },
  onUse: (play, thing) => turn(play, thing, !isOn(thing, play.state)),

  behaviour: ({ switchable }) => (switchable ? { live: 'toggle' } : {}),
  targets: targetNames,
  isOn,
  onSignal(play, thing, liveWires) {
    if (!powerChanged(play, thing, thing.slot + POWER, liveWires)) return;
    turn(play, thing, play.state.slots[thing.slot + POWER] === 1);
  },
});

/** Its style at the size asked for, moved so that the flame is at the height asked for. */
function styleOf({ style: name, height, size }: LampFields): LampModel {
  const style =
    size === undefined || name === 'none' ? (STYLES[name] as LampModel) : resized(name, size);
  if (height === undefined) return style;
  const flameAboveCentre = (style.flame - style.centre) * (style.hangs ? -1 : 1);
  return { ...style, centre: height - flameAboveCentre, flame: height, hangs: false };
}

/** A sconce grows about its centre, and the others from the floor or the ceiling. */
function resized(name: keyof typeof STYLES, size: number): LampModel {
  const style: LampModel = STYLES[name];
  const scale = size / style.size;
  const centre = name === 'sconce' ? style.centre : style.centre * scale;
  const flame = centre + (style.flame - style.centre) * scale;
  return { ...style, size, centre, flame, halo: Math.min(1, style.halo * scale) };
}

function isOn({ slot }: Thing, { slots }: State): boolean {
  return slots[slot + ON] === 1;
}

function turn(play: Play, thing: Thing, on: boolean): void {
  if (isOn(thing, play.state) === on) return;
  play.state.slots[thing.slot + ON] = Number(on);
  play.emit(thing, on ? 'lamp-on' : 'lamp-off');
  play.signal(thing);
}
