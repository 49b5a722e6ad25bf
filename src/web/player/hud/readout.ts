import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import type { GameEvent, ThingEvent } from '../../../engine/model/events';
import type { Inventory, State } from '../../../engine/model/state';
import { playerSpan } from '../../../engine/model/body';
import { thingInReach } from '../../../engine/sim/reach';
import { kindOf } from '../../../engine/things/registry';
import type { World } from '../../../engine/world/world';
import type { Visit } from '../exhibits/visit';

const TOAST_TICKS = 2.5 * TICKS_PER_SECOND;
const TICKS_PER_LETTER = 3;
/** A label is shown again only after the player has been out of its area for this long. */
const AWAY_TICKS = 10 * TICKS_PER_SECOND;
/** Walking this far, in units, puts a note down. */
const NOTE_RANGE = 800_000;

/** What the HUD shows. Each signal is set every tick, and wakes the page only if it has changed. */
export class Readout {
  readonly prompt = signal<string | null>(null);
  readonly toast = signal('');
  /** The label of the area that the player has just come into. */
  readonly areaLabel = signal('');
  readonly note = signal<ThingEvent | null>(null);
  /** Which of its pages shows, from 0. */
  readonly page = signal(0);
  readonly inventory = signal<Inventory>(new Map());
  /** The time taken, once the room is finished. */
  readonly finishedTicks = signal<number | null>(null);

  /** Set by the view of exhibits, whose code follows the first frame. */
  visit: Visit | null = null;

  private toastTicksLeft = 0;
  private labelTicksLeft = 0;
  /** By label: the last tick that the player was in its area. */
  private readonly lastVisits = new Map<string, number>();
  private noteX = 0;
  private noteY = 0;

  constructor(
    private readonly world: World,
    private readonly state: State,
  ) {
    this.afterTick([], false);
  }

  say(text: string, ticks = TOAST_TICKS + text.length * TICKS_PER_LETTER): void {
    this.toast.value = text;
    this.toastTicksLeft = ticks;
  }

  /** Goes on to the next page of what is being read, or puts it down after the last. */
  turnPage(): void {
    if (++this.page.value >= (this.note.value?.pages?.length ?? 1)) this.note.value = null;
  }

  /** Words from another moment no longer apply. */
  afterSeek(): void {
    this.toast.value = '';
    this.note.value = null;
    this.visit?.close();
    this.areaLabel.value = '';
    this.lastVisits.clear();
    const { label } = playerSpan(this.world, this.state.player).area;
    if (label) this.lastVisits.set(label, this.state.tick);
    this.afterTick([], false);
  }

  afterTick(events: readonly GameEvent[], used: boolean): void {
    const { world, state } = this;
    const { player } = state;
    if (--this.toastTicksLeft === 0) this.toast.value = '';
    this.followArea();

    const wasReading = this.note.value !== null;
    if (wasReading) {
      const walked = Math.hypot(player.x - this.noteX, player.y - this.noteY);
      if (used || walked > NOTE_RANGE || state.finished) this.note.value = null;
    }
    let hasPage = false;
    for (const event of events) {
      if (event.type !== 'thing' || event.text === undefined) continue;
      if (hasPage || !kindOf(event.thing).showsPage) {
        this.say(event.text);
      } else if (!wasReading) {
        hasPage = true;
        this.note.value = event;
        this.page.value = 0;
        this.noteX = player.x;
        this.noteY = player.y;
      }
    }

    const thing = state.finished || this.note.value !== null ? null : thingInReach(world, state);
    this.visit?.afterTick(used, thing !== null || this.note.value !== null);
    const prompt =
      (thing && kindOf(thing).prompt?.(thing, state, world)) ?? this.visit?.prompt ?? null;
    this.prompt.value = this.visit?.opened.peek() ? null : prompt;
    this.inventory.value = state.inventory;
    this.finishedTicks.value = state.finished ? state.tick : null;
  }

  private followArea(): void {
    const { tick, player, finished } = this.state;
    const { label } = playerSpan(this.world, player).area;
    if (--this.labelTicksLeft === 0 || finished) this.areaLabel.value = '';
    if (!label || finished) return;
    if (tick - (this.lastVisits.get(label) ?? -Infinity) > AWAY_TICKS) {
      this.areaLabel.value = label;
      this.labelTicksLeft = TOAST_TICKS + label.length * TICKS_PER_LETTER;
    }
    this.lastVisits.set(label, tick);
  }
}
