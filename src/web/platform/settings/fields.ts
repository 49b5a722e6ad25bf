import * as z from 'zod/mini';
import { DEFAULT_FOV } from '../../../engine/cast/camera';
import {
  ACTION_NAMES,
  isBindable,
  isPadBindable,
  isRebindable,
  KEYS_PER_ACTION,
  PAD_ACTIONS,
  type Action,
  type Bindings,
} from '../input/bindings';
import { DEAD_ZONE } from '../input/stick';
import { LOOKS, QUALITIES } from '../render/quality';

export const RECTANGLE_WIDTHS = [1, 2, 4, 8, 12, 20, 32, 48, 80, 128];
export const SCALES = [0.25, 0.5, 0.75, 1, 1.5, 2];
/** In degrees. 0 turns smoothly. */
export const SNAP_TURNS = [0, 15, 30, 45, 90];

const VOLUME = { min: 0, max: 1, step: 0.05 };
export const RANGES = {
  sensitivity: { min: 0.2, max: 3, step: 0.1 },
  deadZone: { min: 0.04, max: 0.6, step: 0.02 },
  fov: { min: 50, max: 120, step: 5 },
  brightness: { min: 0.6, max: 2, step: 0.1 },
  masterVolume: VOLUME,
  effectsVolume: VOLUME,
  ambienceVolume: VOLUME,
  musicVolume: VOLUME,
};

function ranged(name: keyof typeof RANGES, fallback: number): z.ZodMiniType<number> {
  return z.catch(z.number().check(z.gte(RANGES[name].min), z.lte(RANGES[name].max)), fallback);
}

function flag(fallback: boolean): z.ZodMiniType<boolean> {
  return z.catch(z.boolean(), fallback);
}

function bindingsField(
  actions: readonly Action[],
  isAllowed: (code: string) => boolean,
): z.ZodMiniType<Partial<Bindings>> {
  const list = z.array(z.string().check(z.refine(isAllowed))).check(z.maxLength(KEYS_PER_ACTION));
  const lists = actions
    .filter(isRebindable)
    .map((action) => [action, z.catch(z.optional(list), undefined)]);
  return z.catch(z.object(Object.fromEntries(lists)), {});
}

/** A field that is missing or faulty takes its default, and the others are kept. */
const FIELDS = z.object({
  keys: bindingsField(ACTION_NAMES, isBindable),
  buttons: bindingsField(PAD_ACTIONS, isPadBindable),
  sensitivity: ranged('sensitivity', 1),
  deadZone: ranged('deadZone', DEAD_ZONE),
  invertX: flag(false),
  invertY: flag(false),
  snapTurn: z.catch(z.literal(SNAP_TURNS), 0),
  crouchToggles: flag(false),
  runToggles: flag(false),

  fov: ranged('fov', DEFAULT_FOV),
  brightness: ranged('brightness', 1),
  /** Null means automatic, here and in `scale`. */
  quality: z.catch(z.nullable(z.enum(QUALITIES)), null),
  scale: z.catch(z.nullable(z.literal(SCALES)), null),
  look: z.catch(z.enum(LOOKS), 'textured'),
  rectangleWidth: z.catch(z.literal(RECTANGLE_WIDTHS), 12),
  minimap: flag(true),
  headBob: flag(false),
  /** Null follows the system. */
  reducedMotion: z.catch(z.nullable(z.boolean()), null),

  masterVolume: ranged('masterVolume', 1),
  effectsVolume: ranged('effectsVolume', 1),
  ambienceVolume: ranged('ambienceVolume', 1),
  musicVolume: ranged('musicVolume', 0.7),
  muted: flag(false),
  captions: flag(false),
});

export type Settings = Readonly<z.infer<typeof FIELDS>>;

export function settingsFrom(stored: object): Settings {
  return FIELDS.parse(stored);
}
