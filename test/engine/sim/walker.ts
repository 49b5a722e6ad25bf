import { loadMap } from '../../../src/engine/map/load';
import type { Random } from '../../../src/engine/math/random';
import type { GameEvent } from '../../../src/engine/model/events';
import { NO_INPUT, type Input } from '../../../src/engine/model/input';
import { slotsOf } from '../../../src/engine/replay/observe';
import { thingInReach } from '../../../src/engine/sim/reach';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { kindOf } from '../../../src/engine/things/registry';

export function worldOf(map: unknown) {
  const { world, problems } = loadMap(typeof map === 'string' ? map : JSON.stringify(map));
  if (!world) throw new Error(problems.map(({ message }) => message).join('\n'));
  return world;
}

/** A player on a map, who reports in cells and degrees. */
export class Walker {
  readonly world;
  readonly state;
  readonly events: GameEvent[] = [];

  constructor(map: unknown) {
    this.world = worldOf(map);
    this.state = startState(this.world);
  }

  hold(ticks: number, input: Partial<Input> = {}) {
    const whole = { ...NO_INPUT, ...input };
    for (let i = 0; i < ticks; i++) step(this.world, this.state, whole, this.events);
    return this;
  }

  get at() {
    return [this.state.player.x / 1e6, this.state.player.y / 1e6];
  }

  get z() {
    return this.state.player.z / 1e6;
  }

  get heading() {
    return this.state.player.heading / 100;
  }

  /** What `use` would do now. */
  get prompt() {
    const thing = thingInReach(this.world, this.state);
    return thing && kindOf(thing).prompt!(thing, this.state, this.world);
  }

  get reports() {
    return this.events.filter((event) => event.type === 'thing');
  }

  get sounds() {
    return this.reports.map(({ what }) => what);
  }

  /** A slot of the first thing of a kind, by its name. */
  slot(kind: string, name: string) {
    const thing = this.world.things.find((thing) => thing.kind === kind)!;
    return this.state.slots[slotsOf(thing).find((slot) => slot.name === name)!.slot];
  }

  count(type: GameEvent['type']) {
    return this.events.filter((event) => event.type === type).length;
  }
}

/** One input for each tick, held for a moment at a time, as a restless player would. */
export function randomInputs(random: Random, ticks: number) {
  const inputs: Input[] = [];
  const stick = () => random.pick([100, 100, -100, 0, random.between(-100, 100)]);
  while (inputs.length < ticks) {
    const input = {
      forward: stick(),
      strafe: random.chance(0.5) ? stick() : 0,
      turn: random.pick([0, 0, 0, 4500, random.between(-600, 600)]),
      pitch: random.between(-50, 50),
      use: Number(random.chance(0.2)),
      jump: Number(random.chance(0.3)),
      run: Number(random.chance(0.5)),
      crouch: Number(random.chance(0.3)),
    };
    inputs.push(...Array(input.turn === 4500 ? 1 : random.between(1, 30)).fill(input));
  }
  return inputs.slice(0, ticks);
}
