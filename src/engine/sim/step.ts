import type { GameEvent } from '../model/events';
import type { Input } from '../model/input';
import type { State } from '../model/state';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';
import { movePlayer } from './movement';
import { thingInReach } from './reach';
import { Tick } from './tick';

/**
 * Advances the state by one tick, in place. The same world, state and input give the same result
 * in every JavaScript engine. What happened is added to `events`, if that is given.
 */
export function step(world: World, state: State, input: Input, events?: GameEvent[]): void {
  if (state.finished) return;
  const tick = new Tick(world, state, events);
  state.tick++;
  tick.noteTouch();
  if (state.signalled.length > 0) deliverSignals(tick);
  if (state.finished) return;
  movePlayer(tick, input);
  if (input.use && !state.finished) {
    const thing = thingInReach(world, state);
    if (thing) kindOf(thing).onUse?.(tick, thing);
  }
  if (state.awake.length > 0) runAwakeThings(tick);
  tick.announceReshaping();
  tick.enterIfNewlyTouching();
}

/** Every wire is read before any thing reacts, so a loop of wires takes a tick for each hop. */
function deliverSignals(tick: Tick): void {
  const { world, state } = tick;
  const targets = state.signalled.map((index) => world.things[index]);
  const liveWires = targets.map(
    (target) => target.sources.filter((source) => tick.isLive(source, target)).length,
  );
  state.signalled = [];
  targets.forEach((thing, i) => kindOf(thing).onSignal?.(tick, thing, liveWires[i]));
}

function runAwakeThings(tick: Tick): void {
  const { world, state } = tick;
  const awake = state.awake;
  state.awake = [];
  for (const index of awake) {
    const thing = world.things[index];
    if (kindOf(thing).onTick?.(tick, thing)) tick.wake(thing);
  }
}
