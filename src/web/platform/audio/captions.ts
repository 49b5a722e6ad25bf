import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import type { GameEvent, ThingEvent } from '../../../engine/model/events';
import { Heard, type Hearing } from '../../../engine/hearing/hearing';
import type { Hums } from '../../../engine/hearing/hums';
import { EARSHOT } from '../../../engine/hearing/spread';
import { toDegrees } from '../../../engine/math/angles';

/** The words for each sound that a thing makes. */
export const SOUND_WORDS: Readonly<Record<string, string>> = {
  'beam-on': 'A beam hums',
  'beam-off': 'A beam dies away',
  'crate-push': 'A crate scrapes',
  'crate-stuck': 'A crate knocks',
  'crate-land': 'A crate lands',
  dial: 'A dial clicks',
  item: 'Something is picked up',
  'receiver-on': 'A crystal rings',
  'receiver-off': 'A crystal falls silent',
  reflector: 'A reflector swings round',
  speak: 'Someone speaks',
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

/** A map's own sound goes by its name, so `wind-chimes` is "Wind chimes". */
export function wordsFor(sound: string): string {
  const name = sound.replace(/^loop-/, '').replace(/[-_]+/g, ' ');
  return SOUND_WORDS[sound] ?? name.replace(/^./, (first) => first.toUpperCase());
}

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

interface Whereabouts {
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

interface Caption extends Whereabouts {
  readonly words: string;
}

const SHOWN_TICKS = 4 * TICKS_PER_SECOND;
const REFRESH_TICKS = 6;
const MOST_EVENTS = 3;
/** At most this many lines are shown for one kind of sound. */
const MOST_ALIKE = 2;

/** What can be heard, in words. It does not depend on the speakers, so it works when muted. */
export class Captions {
  readonly lines = signal<readonly Caption[]>([]);
  /** Oldest first. */
  private recent: { readonly event: ThingEvent; readonly until: number }[] = [];
  private readonly heard = new Heard();
  private ticks = 0;

  constructor(
    private readonly hearing: Hearing,
    private readonly hums: Hums,
  ) {}

  afterTick(events: readonly GameEvent[]): void {
    if (events.length > 0) this.note(events);
    if (++this.ticks % REFRESH_TICKS === 0) this.refresh();
  }

  clear(): void {
    this.recent = [];
    if (this.lines.peek().length > 0) this.lines.value = [];
  }

  /** One switch may light a hundred lamps and open one door, so each sound keeps its loudest. */
  private note(events: readonly GameEvent[]): void {
    const loudest = new Map<string, { event: ThingEvent; loudness: number }>();
    for (const event of events) {
      if (event.type !== 'thing' || !this.hearing.hear(event.thing, EARSHOT, this.heard)) continue;
      const { loudness } = this.heard;
      if (loudness > (loudest.get(event.what)?.loudness ?? 0))
        loudest.set(event.what, { event, loudness });
    }
    this.recent = [
      ...this.recent.filter(({ event }) => loudest.get(event.what)?.event.thing !== event.thing),
      ...[...loudest.values()].map(({ event }) => ({ event, until: this.ticks + SHOWN_TICKS })),
    ].slice(-Math.max(MOST_EVENTS, loudest.size));
  }

  private refresh(): void {
    const lines: Caption[] = [];
    const add = (sound: string, from: Heard): void => {
      const line = { words: wordsFor(sound), ...whereabouts(from) };
      const alike = lines.filter(({ words }) => words === line.words);
      if (alike.length < MOST_ALIKE && alike[0]?.where !== line.where) lines.push(line);
    };
    const { items, count } = this.hums.loudest;
    for (let i = 0; i < count; i++) add(items[i].hum.sound, items[i]);
    // Sorted, so that lines do not change places as the player walks.
    lines.sort((a, b) => a.words.localeCompare(b.words));
    this.recent = this.recent.filter(({ until }) => until > this.ticks);
    for (const { event } of this.recent) {
      if (this.hearing.hear(event.thing, EARSHOT, this.heard)) add(event.what, this.heard);
    }
    if (JSON.stringify(lines) !== JSON.stringify(this.lines.peek())) this.lines.value = lines;
  }
}
