import type { Page } from '@playwright/test';
import { loadMap } from '../../../src/engine/map/load';
import { headingInDegrees } from '../../../src/engine/math/angles';
import { toCells } from '../../../src/engine/math/units';
import type { GameEvent } from '../../../src/engine/model/events';
import { RUN_SPEED } from '../../../src/engine/model/rules';
import type { Player } from '../../../src/engine/model/state';
import { startState } from '../../../src/engine/sim/start';
import { step } from '../../../src/engine/sim/step';
import { solve } from '../../../src/engine/solve/solve';
import type { Driver } from './driver';
import { expect } from './fixtures';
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

/** The solver's route as straight legs. */
function legsThrough(map: string) {
  const world = loadMap(map).world!;
  const state = startState(world);
  const legs: Leg[] = [];
  let path = [poseOf(state.player)];
  const end = (then?: Leg['then']) => legs.push({ to: (path = path.slice(-1))[0], then });
  let wasCrouching = 0;
  for (const { ticks, input } of solve(world).holds) {
    if (input.crouch !== wasCrouching) end((wasCrouching = input.crouch) ? 'crouch' : 'stand');
    for (let i = 0; i < ticks && !state.finished; i++) {
      const events: GameEvent[] = [];
      step(world, state, input, events);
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

/** Call before the page is opened. As the site is served, the game is made to tell where the player is. */
export function watchPlayer(page: Page) {
  return page.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(
      /\bsample\(\)\{/g,
      '$&if(this.recorder)window.walker=this.recorder.state.player;',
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
  const pose = async () => poseOf(await page.evaluate<Player>('walker'));
  // Portals turn the map's headings, and not the compass.
  const face = async (heading: number) =>
    driver.turnTo(
      (Math.round(heading - (await pose()).heading + (await place(page)).heading) + 720) % 360,
    );
  const walkTo = async (to: Pose) => {
    const from = await pose();
    const [east, south] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(east, south);
    if (length < 2 * STRAY) return;
    await face((Math.atan2(east, -south) * 180) / Math.PI);
    await driver.walk(1);
    for (let left = length, tries = 0; left > STRAY; tries++) {
      expect(tries, `The walk to ${to.x}, ${to.y} goes on`).toBeLessThan(150);
      await time.pass(Math.max(1, Math.floor(left / toCells(RUN_SPEED))));
      const { x, y } = await pose();
      const hasCrossed = Math.hypot(x - to.x, y - to.y) > left + 0.5;
      if (hasCrossed || (await page.locator('.finished').count())) break;
      left = ((to.x - x) * east + (to.y - y) * south) / length;
    }
    await driver.walk(0);
  };
  const pushOn = async (ticks: number) => {
    await driver.walk(1);
    await time.pass(ticks);
    await driver.walk(0);
  };

  await time.pass(4);
  for (const { to, then } of legsThrough(map)) {
    await walkTo(to);
    const here = await pose();
    const isThere = Math.hypot(here.x - to.x, here.y - to.y) < 0.5;
    if (!then || !isThere || (await page.locator('.finished').count())) continue;
    await face(to.heading);
    // Time enough to be told how to get past.
    if (then === 'jump' || then === 'crouch') await time.pass(12);
    if (then === 'crouch' || then === 'stand') await moves.crouch(then === 'crouch');
    if (then === 'cross') await pushOn(10);
    if (then === 'jump') await moves.jump();
    if (then === 'use') await driver.use();
    if (then === 'use') await time.pass(60);
  }
}
