import { FOOTSTEPS } from '../../../src/engine/world/built-in-materials';
import { hash, seeded, type Random } from '../numbers';
import type { Sound } from '../synth/signal';
import { bump, jump, land } from './body';
import { footstep } from './footsteps';
import { INTERFACE } from './interface';
import { MECHANISMS } from './mechanisms';
import { REWARDS } from './rewards';

const steps = FOOTSTEPS.flatMap((kind) =>
  [1, 2].map((take): [string, Sound] => [
    `step-${kind}-${take}`,
    (random) => footstep(kind, random),
  ]),
);

export const EFFECTS: Record<string, Sound> = {
  ...Object.fromEntries(steps),
  bump,
  jump,
  land,
  ...INTERFACE,
  ...MECHANISMS,
  ...REWARDS,
};

/** Seeding by name means that adding a sound changes no other. */
export const randomFor = (name: string): Random =>
  seeded([...name].reduce((seed, letter) => hash(seed, letter.charCodeAt(0)) * 2 ** 24, 0));
