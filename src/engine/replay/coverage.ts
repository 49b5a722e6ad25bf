/** Which things and areas of a map some replays touch. */
import type { GameEvent } from '../model/events';
import { cloneState } from '../model/state';
import { step } from '../sim/step';
import { kindOf } from '../things/registry';
import type { Thing } from '../world/column';
import type { World } from '../world/world';
import { areasAround } from '../model/areas';
import { isOn } from './checks';
import { WrongName } from './names';
import type { Replay } from './open';

/** A thing is touched when it does something, goes on or off, or is named by a check. An area is when it is entered. */
export class Coverage {
  /** By id. */
  readonly untouched: Map<string, Thing>;
  readonly unentered: Set<string>;
  readonly things: number;
  readonly areas: number;

  constructor(world: World) {
    this.untouched = new Map(world.things.filter(canBeTouched).map((thing) => [thing.id, thing]));
    this.unentered = new Set(world.areas.map(({ name }) => name));
    this.things = this.untouched.size;
    this.areas = this.unentered.size;
  }

  /** Takes in one room's part of a replay, up to a line. */
  add({ world, start, commands }: Replay, lastLine = Infinity): void {
    const state = cloneState(start);
    const events: GameEvent[] = [];
    let place = '';
    const noteAreas = (): void => {
      const { cellX, cellY, z } = state.player;
      const here = `${cellX} ${cellY} ${z}`;
      if (this.unentered.size === 0 || here === place) return;
      place = here;
      for (const { name } of areasAround(world, state)) this.unentered.delete(name);
    };
    const noteChange = (index: number): void => {
      const thing = world.things[index];
      for (const one of [thing, ...thing.sources]) {
        if (this.untouched.has(one.id) && isOn(one, state) !== isOn(one, start))
          this.untouched.delete(one.id);
      }
    };

    noteAreas();
    for (const command of commands.filter(({ line }) => line <= lastLine)) {
      if (command.type === 'check' && !command.check.picture) {
        try {
          for (const { id } of command.check.look({ world, state, text: null }).things ?? [])
            this.untouched.delete(id);
        } catch (error) {
          if (!(error instanceof WrongName)) throw error;
        }
      }
      for (let i = 0; command.type === 'hold' && i < command.ticks && !state.finished; i++) {
        const { signalled } = state;
        step(world, state, command.input, events);
        for (const event of events.splice(0))
          if (event.type === 'thing') this.untouched.delete(event.thing.id);
        signalled.forEach(noteChange);
        state.signalled.forEach(noteChange);
        noteAreas();
      }
    }
  }
}

/** Scenery that neither the player nor a wire can work is left out. */
function canBeTouched(thing: Thing): boolean {
  const { onEnter, onUse, prompt, isScenery } = kindOf(thing);
  if (thing.sources.length + thing.targets.length > 0) return true;
  return (
    onEnter !== undefined ||
    (onUse !== undefined && prompt !== undefined && !isScenery?.(thing.fields)) ||
    kindOf(thing).showsPage === true
  );
}
