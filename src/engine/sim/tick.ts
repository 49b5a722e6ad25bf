import { roomAround } from '../model/body';
import type { GameEvent } from '../model/events';
import type { Play } from '../model/kind';
import { STEP_HEIGHT } from '../model/rules';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import type { Span } from '../world/column';
import type { Thing } from '../world/thing';
import type { World } from '../world/world';
import { settle } from './footing';

/** One tick in progress: what movement and the things' hooks share. */
export class Tick implements Play {
  constructor(
    readonly world: World,
    readonly state: State,
    readonly events: GameEvent[] | undefined,
  ) {}

  emit(thing: Thing, what: string, text?: string, title?: string): void {
    this.events?.push({ type: 'thing', thing, what, text, title });
  }

  wake(thing: Thing): void {
    addInOrder(this.state.awake, thing.index);
  }

  signal(thing: Thing): void {
    for (const target of thing.targets) addInOrder(this.state.signalled, target.index);
  }

  move(slot: number, value: number): boolean {
    const { slots, player } = this.state;
    const before = slots[slot];
    slots[slot] = value;
    const room = roomAround(this.world, this.state, 0, 0, STEP_HEIGHT);
    if (room) settle(player, room.floor);
    else slots[slot] = before;
    return room !== null;
  }

  enter(span: Span): void {
    for (const thing of span.things) kindOf(thing).onEnter?.(this, thing);
  }
}

/** Things act in the world's order, not the order they woke in, so a restored game runs the same. */
function addInOrder(indexes: number[], index: number): void {
  let place = indexes.length;
  while (place > 0 && indexes[place - 1] > index) place--;
  if (place === 0 || indexes[place - 1] !== index) indexes.splice(place, 0, index);
}
