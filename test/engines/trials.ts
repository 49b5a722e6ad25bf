// Bundled, and run in each engine. It may use nothing but the language itself.
import { generateMap } from '../../src/engine/generate/generate';
import { loadMap } from '../../src/engine/map/load';
import { Random, scramble } from '../../src/engine/math/random';
import type { Side } from '../../src/engine/math/sides';
import type { Intent } from '../../src/engine/replay/intents';
import type { Hold } from '../../src/engine/replay/moves';
import { Recorder } from '../../src/engine/replay/recorder';
import { runReplay } from '../../src/engine/replay/run';
import { takeSnapshot } from '../../src/engine/replay/snapshot';
import { solve } from '../../src/engine/solve/solve';
import { newDirector } from '../../src/engine/solve/steps/direct';
import type { World } from '../../src/engine/world/world';
import { randomShapedMap } from '../support/random-shapes';

export interface Orders {
  readonly count: number;
  readonly examples: readonly { name: string; text: string }[];
}

/** One replay as one engine saw it. The first three are checksums. */
export interface Outcome {
  readonly name: string;
  readonly map: string;
  readonly route: string;
  readonly recording: string;
  readonly state: string;
  readonly replays: boolean;
}

const REPLAYS_TO_A_MAP = 20;
const ODD_SEEDS = [-1, 0.1, -2.5e-7, 1e21, 123456789012345678901234567890n];

const STEPS_TO_A_WALK = 8;

/** Each map has the solver's route, then walks that leave it at some point for random input. The last has steps by intent first. */
export function runTrials({ count, examples }: Orders): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let index = 0; outcomes.length < count; index++) {
    const random = new Random(index);
    const { name, text } = examples[index] ?? generated(index - examples.length, random);
    const world = loadMap(text).world!;
    const { verdict, holds: route } = solve(world);

    for (let walk = 0; walk < REPLAYS_TO_A_MAP && outcomes.length < count; walk++) {
      const isRoute = walk === 0 && verdict === 'solved';
      const lead = route.slice(0, walk === 1 ? 0 : random.between(0, route.length));
      const recorder = new Recorder(world, text);
      play(recorder, isRoute ? route : lead);
      const answers = walk === REPLAYS_TO_A_MAP - 1 ? takeSteps(world, recorder, random) : [];
      if (!isRoute) play(recorder, randomHolds(random));
      const recording = recorder.toText();
      const replayed = runReplay(recording);
      outcomes.push({
        name: `${name}, ${isRoute ? "the solver's route" : `random walk ${walk}`}`,
        map: checksum(text),
        route: checksum(JSON.stringify([verdict, route, answers])),
        recording: checksum(recording),
        state: JSON.stringify(takeSnapshot(world, recorder.state)),
        replays: replayed.ok && (replayed.finished || !isRoute),
      });
    }
  }
  return outcomes;
}

function play(recorder: Recorder, holds: readonly Hold[]) {
  for (const { ticks, input } of holds) {
    for (let tick = 0; tick < ticks; tick++) recorder.step(input);
  }
}

/** Gives each random step's moves, or the reason that it cannot be done. */
function takeSteps(world: World, recorder: Recorder, random: Random) {
  const direct = newDirector();
  return Array.from({ length: STEPS_TO_A_WALK }, () => {
    const name = world.things.length > 0 ? random.pick(world.things).id : 'nothing';
    const [x, y] = [world.width, world.height].map((size) => random.between(0, size - 1));
    const intent = random.pick<Intent>([
      { verb: 'go', to: { x, y } },
      { verb: 'go', to: name, runs: random.chance(0.5) },
      { verb: 'use', name },
      { verb: 'face', towards: name },
      { verb: 'push', name: 'crate', side: random.between(0, 3) as Side },
    ]);
    const answer = direct(intent, world, recorder.state, 1);
    if (!('message' in answer)) play(recorder, answer);
    return answer;
  });
}

function generated(index: number, random: Random) {
  if (index >= ODD_SEEDS.length && index % 3 === 0) {
    return { name: `random shapes ${index}`, text: JSON.stringify(randomShapedMap(random)) };
  }
  if (index >= ODD_SEEDS.length && index % 5 === 0) {
    const puzzle = index % 2 ? 'crates' : 'beams';
    const text = generateMap({ seed: index, width: 12, height: 10, puzzle });
    return { name: `${puzzle} from seed ${index}`, text };
  }
  const seed = ODD_SEEDS[index] ?? index;
  const longest = index % 10 === 0 ? 64 : 32;
  const [width, height] = [random.between(5, longest), random.between(5, longest)];
  return { name: `seed ${seed} at ${width}x${height}`, text: generateMap({ seed, width, height }) };
}

/** About half a minute of play, mostly forwards so that it gets somewhere. */
function randomHolds(random: Random): Pick<Hold, 'ticks' | 'input'>[] {
  const sometimes = (chance: number, most: number) =>
    random.chance(chance) ? random.between(-most, most) : 0;
  return Array.from({ length: 100 }, () => ({
    ticks: random.between(1, 35),
    input: {
      forward: random.chance(0.6) ? 100 : sometimes(0.8, 100),
      strafe: sometimes(0.3, 100),
      turn: sometimes(0.6, 700),
      pitch: sometimes(0.1, 300),
      use: Number(random.chance(0.3)),
      jump: Number(random.chance(0.15)),
      run: Number(random.chance(0.4)),
      crouch: Number(random.chance(0.1)),
    },
  }));
}

function checksum(text: string): string {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = scramble(sum ^ text.charCodeAt(i)) + 1;
  return `${text.length}:${(sum >>> 0).toString(16)}`;
}
