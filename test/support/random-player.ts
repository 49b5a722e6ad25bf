// A player who knows nothing of the solver, and so can be set against its verdicts.
import { Random } from '../../src/engine/math/random';
import { CELL, DEGREE, FULL_TURN } from '../../src/engine/math/units';
import { NO_INPUT, type Input } from '../../src/engine/model/input';
import { cloneState, type State } from '../../src/engine/model/state';
import { startState } from '../../src/engine/sim/start';
import { step } from '../../src/engine/sim/step';
import type { World } from '../../src/engine/world/world';

interface PlayOptions {
  /** By default, the map's start. It is left as it is. */
  from?: State;
  ticks?: number;
}

/**
 * Plays in short bursts: it runs at some thing or in any direction, and jumps, crouches, waits and
 * presses `use` by chance. It keeps a save of each new situation, and often goes back to a little
 * tried one. It yields the state after every tick: clone one to keep it. It stops once it finishes.
 */
export function* playAtRandom(
  world: World,
  seed: number,
  { from = startState(world), ticks = 20_000 }: PlayOptions = {},
): Generator<State> {
  const random = new Random(seed);
  const saves = [{ state: from, tries: 0 }];
  const seen = new Set<string>();
  let state = cloneState(from);

  for (let left = ticks; left > 0 && !state.finished;) {
    if (random.chance(0.25)) {
      const few = [random.pick(saves), random.pick(saves), random.pick(saves.slice(-8))];
      const [save] = few.sort((a, b) => a.tries - b.tries);
      save.tries++;
      state = cloneState(save.state);
    }
    const { input, turn, uses } = randomBurst(world, state, random);
    for (let i = 0, length = random.between(4, 50); i < length && !state.finished; i++, left--) {
      const use = Number(uses && random.chance(0.1));
      step(world, state, { ...input, turn: i === 0 ? turn : input.turn, use });
      yield state;
    }
    const { cellX, cellY, z } = state.player;
    const situation = [cellX, cellY, Math.round(z / CELL), ...state.slots.map(Math.sign)].join();
    if (!seen.has(situation)) saves.push({ state: cloneState(state), tries: 0 });
    seen.add(situation);
  }
}

export function finishesAtRandom(world: World, seed: number, options?: PlayOptions): boolean {
  for (const { finished } of playAtRandom(world, seed, options)) if (finished) return true;
  return false;
}

function randomBurst({ things }: World, { player }: State, random: Random) {
  const near = things.filter(({ x, y }) => Math.hypot(x - player.cellX, y - player.cellY) < 6);
  const aim = near.length > 0 && random.chance(0.6) ? random.pick(near) : null;
  const heading = aim
    ? (Math.atan2(aim.x * CELL - player.x, player.y - aim.y * CELL) / (2 * Math.PI)) * FULL_TURN
    : random.pick([random.between(0, 3) * 90, random.between(0, 359)]) * DEGREE;
  const input: Input = {
    ...NO_INPUT,
    forward: random.pick([100, 100, 100, 100, 100, -100, 0]),
    strafe: random.pick([0, 0, 0, 0, 100, -100]),
    turn: random.pick([0, 0, 0, 0, 300, -300]),
    run: Number(random.chance(0.8)),
    jump: Number(random.chance(0.3)),
    crouch: Number(random.chance(0.2)),
  };
  return { input, turn: Math.round(heading) - player.heading, uses: random.chance(0.5) };
}
