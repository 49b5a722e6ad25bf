import { toDegrees } from '../../../engine/math/angles';
import type { Heard } from '../../../engine/hearing/hearing';

/** The words for each sound that a thing makes. */
export const SOUND_WORDS: Readonly<Record<string, string>> = {
  'door-open': 'A door opens',
  'door-close': 'A door closes',
  'door-locked': 'A lock rattles',
  'door-tick': 'A timer ticks',
  exit: 'The way out chimes',
  'exit-shut': 'The way out stays shut',
  gem: 'A gem rings',
  key: 'A key jingles',
  'lamp-on': 'A lamp lights',
  'lamp-off': 'A lamp goes out',
  'lift-start': 'A lift starts',
  'lift-stop': 'A lift stops',
  note: 'Paper rustles',
  'plate-down': 'A plate sinks',
  'plate-up': 'A plate rises',
  secret: 'A wall slides',
  'switch-on': 'A switch clicks on',
  'switch-off': 'A switch clicks off',
  'loop-clock': 'A clock ticks',
  'loop-drip': 'Water drips',
  'loop-fire': 'A fire crackles',
  'loop-hum': 'Something hums',
  'loop-music-box': 'A music box plays',
  'loop-water': 'Water runs',
};

const BEARINGS = [
  'ahead',
  'ahead right',
  'right',
  'behind right',
  'behind',
  'behind left',
  'left',
  'ahead left',
];
/** In cells, along the way that the sound travels. */
const HERE = 0.6;
const DISTANCES = [
  [2, 'very near'],
  [5, 'near'],
  [10, 'further off'],
  [Infinity, 'far'],
] as const;
const OTHER_LEVEL = 0.9;
const ARROW_STEP = 15;

export interface Whereabouts {
  /** Such as "ahead left, near". */
  readonly where: string;
  /** Degrees to the right of ahead, or null for a sound at the player's feet. */
  readonly arrow: number | null;
  /** From 1 to 4, so that one can tell whether it grows. */
  readonly bars: number;
}

export function whereabouts({ right, ahead, up, length, loudness }: Heard): Whereabouts {
  const bars = Math.max(1, Math.min(4, Math.ceil(Math.sqrt(loudness) * 4)));
  const level = Math.abs(up) > OTHER_LEVEL ? [up > 0 ? 'above' : 'below'] : [];
  if (Math.hypot(right, ahead) < HERE) return { where: level[0] ?? 'here', arrow: null, bars };
  const degrees = toDegrees(Math.atan2(right, ahead));
  const bearing = BEARINGS.at(Math.round(degrees / 45))!;
  const [, distance] = DISTANCES.find(([limit]) => length < limit)!;
  const arrow = Math.round(degrees / ARROW_STEP) * ARROW_STEP + 0;
  return { where: [bearing, ...level, distance].join(', '), arrow, bars };
}
