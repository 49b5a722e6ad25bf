import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import type { GameEvent, ThingEvent } from '../../../engine/model/events';
import { Heard, type Hearing } from '../../../engine/hearing/hearing';
import type { Hums } from '../../../engine/hearing/hums';
import { EARSHOT } from '../../../engine/hearing/spread';
import { SOUND_WORDS, whereabouts, type Whereabouts } from './caption-words';

interface Caption extends Whereabouts {
  readonly words: string;
}

const SHOWN_TICKS = 4 * TICKS_PER_SECOND;
const REFRESH_TICKS = 6;
const MOST_EVENTS = 3;
/** A hall of braziers gets this many lines. */
const MOST_ALIKE = 2;

/** What can be heard, in words. It asks the hearing and not the speakers, so it works in silence. */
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
      const line = { words: SOUND_WORDS[sound], ...whereabouts(from) };
      const alike = lines.filter(({ words }) => words === line.words);
      if (alike.length < MOST_ALIKE && alike[0]?.where !== line.where) lines.push(line);
    };
    const { items, count } = this.hums.loudest;
    for (let i = 0; i < count; i++) add(items[i].hum.sound, items[i]);
    // Or lines would change places as one walks.
    lines.sort((a, b) => a.words.localeCompare(b.words));
    this.recent = this.recent.filter(({ until }) => until > this.ticks);
    for (const { event } of this.recent) {
      if (this.hearing.hear(event.thing, EARSHOT, this.heard)) add(event.what, this.heard);
    }
    if (JSON.stringify(lines) !== JSON.stringify(this.lines.peek())) this.lines.value = lines;
  }
}
