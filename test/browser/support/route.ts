import type { Page } from '@playwright/test';
import { loadMap } from '../../../src/engine/map/load';
import { headingInDegrees } from '../../../src/engine/math/angles';
import { toCells } from '../../../src/engine/math/units';
import type { GameEvent } from '../../../src/engine/model/events';
import { RUN_SPEED } from '../../../src/engine/model/rules';
import { cloneState, type Player, type State } from '../../../src/engine/model/state';
import type { World } from '../../../src/engine/world/world';
import { step } from '../../../src/engine/sim/step';
import { solve } from '../../../src/engine/solve/solve';
import type { Driver } from './driver';
import { place } from './game';
import type { SteppedTime } from './stepped-time';

export interface Moves {
  jump(): Promise<void>;
  crouch(isDown: boolean): Promise<void>;
}

const poseOf = ({ x, y, heading }: Player) => ({
  x: toCells(x),
  y: toCells(y),
  heading: headingInDegrees(heading),
});
type Pose = ReturnType<typeof poseOf>;

/** A straight walk, and what is done at its end. */
interface Leg {
  to: Pose;
  then?: 'use' | 'jump' | 'crouch' | 'stand' | 'cross';
}

/** In cells: how far a leg may stray from the solver's way. */
const STRAY = 0.04;

/** The solver's route as straight legs, as far as the next thing that is picked up. */
function legsFrom(world: World, state: State, isCrouching: boolean): Leg[] {
  const legs: Leg[] = [];
  let path = [poseOf(state.player)];
  const end = (then?: Leg['then']) => legs.push({ to: (path = path.slice(-1))[0], then });
  let wasCrouching = Number(isCrouching);
  for (const { ticks, input } of solve(world, { from: cloneState(state) }).holds) {
    if (input.crouch !== wasCrouching) end(input.crouch ? 'crouch' : 'stand');
    wasCrouching = input.crouch;
    for (let i = 0; i < ticks && !state.finished; i++) {
      const events: GameEvent[] = [];
      const held = state.inventory.size;
      step(world, state, input, events);
      // The solver only grazes a key's cell, which a device may miss.
      const { cellX: x, cellY: y } = state.player;
      if (state.inventory.size > held)
        return [...legs, { to: path.at(-1)! }, { to: { x, y, heading: 0 } }];
      const [from, to] = [path[0], poseOf(state.player)];
      const strays = ({ x, y }: Pose) =>
        Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) >
        STRAY * Math.hypot(to.x - from.x, to.y - from.y);
      if (events.some(({ type }) => type === 'jump')) end('jump');
      if (events.some(({ type }) => type === 'portal') || state.finished) {
        end('cross');
        path = [];
      } else if (path.some(strays)) end();
      path.push(to);
      if (input.use) end('use');
    }
  }
  return legs;
}

/** A device is less exact than the solver, which is asked again whenever the walk has gone astray. */
const MOST_PLANS = 20;

async function stateIn(page: Page): Promise<State> {
  const state = await page.evaluate<State & { held: [string, number][] }>(
    '({ ...played, held: [...played.inventory] })',
  );
  return { ...state, inventory: new Map(state.held) };
}

/** Call before the page is opened. As the site is served, the game is made to tell where the player is. */
export function watchPlayer(page: Page) {
  return page.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(
      /\bsample\(\)\{/g,
      '$&if(this.recorder)window.played=this.recorder.state;',
    );
    await route.fulfill({ response, body });
  });
}

/** Steers along the solver's route with one device's real input, until the room is finished. */
export async function followRoute(
  page: Page,
  map: string,
  time: SteppedTime,
  driver: Driver,
  moves: Moves,
) {
  const pose = async () => poseOf(await page.evaluate<Player>('played.player'));
  // Portals turn the map's headings, and not the compass.
  const face = async (heading: number) =>
    driver.turnTo(
      (Math.round(heading - (await pose()).heading + (await place(page)).heading) + 720) % 360,
    );
  const isOver = () => page.evaluate<boolean>('played.finished');
  /** False if it is stopped on the way. */
  const walkTo = async (to: Pose, jumps: boolean) => {
    const from = await pose();
    const [east, south] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(east, south);
    if (length > 2 * STRAY) await face((Math.atan2(east, -south) * 180) / Math.PI);
    if (jumps) await moves.jump();
    if (length <= 2 * STRAY) return true;
    await driver.walk(1);
    let stops = 0;
    for (let left = length; left > STRAY && stops < 4;) {
      await time.pass(stops > 0 ? 6 : Math.max(1, Math.floor(left / toCells(RUN_SPEED))));
      const { x, y } = await pose();
      const hasCrossed = Math.hypot(x - to.x, y - to.y) > left + 0.5;
      if (hasCrossed || (await isOver())) break;
      const before = left;
      left = ((to.x - x) * east + (to.y - y) * south) / length;
      stops = before - left < 0.01 ? stops + 1 : 0;
    }
    await driver.walk(0);
    return stops < 4;
  };

  const world = loadMap(map).world!;
  let isCrouching = false;
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    await time.pass(30);
    if (await isOver()) return;
    let jumps = false;
    for (const { to, then } of legsFrom(world, await stateIn(page), isCrouching)) {
      if (!(await walkTo(to, jumps)) || (await isOver())) break;
      jumps = then === 'jump';
      const here = await pose();
      if (Math.hypot(here.x - to.x, here.y - to.y) > 0.5) break;
      if (then) await face(to.heading);
      // Time enough to be told how to get past.
      if (then === 'jump' || then === 'crouch') await time.pass(12);
      if (then === 'crouch' || then === 'stand')
        await moves.crouch((isCrouching = then === 'crouch'));
      if (then === 'use') await driver.use();
      if (then === 'cross') await driver.walk(1);
      if (then === 'use' || then === 'cross') await time.pass(then === 'use' ? 60 : 6);
      if (then === 'cross') await driver.walk(0);
    }
  }
}
