import { describe, expect, it } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { startState } from '../../../src/engine/sim/start';
import { solve } from '../../../src/engine/solve/solve';
import { Lens } from '../../../src/engine/cast/camera';
import { FanCaster } from '../../../src/engine/cast/fan/fan-caster';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { HintLights } from '../../../src/engine/cast/hint-lights';
import { Polygon } from '../../../src/engine/cast/polygon';
import { SpriteFinder } from '../../../src/engine/cast/sprites';
import { Hint } from '../../../src/web/player/hints/hint';

/** The dots along a map's route, and those of them that show from its start. */
function trailOf(map: object) {
  const world = loadMap(JSON.stringify({ start: { at: [0, 0], heading: 90 }, ...map })).world!;
  const state = startState(world);
  const hintLights = new HintLights(world, solve(world).trail.places);
  const camera = { ...new FollowCamera(world, state, new Lens(320, 180, 80)).camera, hintLights };
  const polygon = new Polygon();
  polygon.begin(camera);
  const shown = new SpriteFinder()
    .find(state, camera, new FanCaster().cast(world, state, camera))
    .filter((sprite) => !sprite.thing && !sprite.isHalo && sprite.shape(polygon));
  return { hintLights, shown };
}

describe('a trail', () => {
  const bend = { grid: ['....', '###.', '###.', '###.'], things: [{ kind: 'exit', at: [3, 3] }] };

  it('shows in every plain cell ahead, and not behind a wall', () => {
    const cells = trailOf(bend).shown.map(({ window }) => `${window.cellX},${window.cellY}`);
    expect(cells).toEqual(expect.arrayContaining(['1,0', '2,0', '3,0']));
    expect(cells).not.toContain('3,2');
  });

  it('runs straight on through a portal that turns', () => {
    const { shown } = trailOf({
      grid: ['..#.', '###.', '###.'],
      portals: [{ from: { at: [1, 0], side: 'east' }, to: { at: [3, 0], side: 'north' } }],
      things: [{ kind: 'exit', at: [3, 2] }],
    });
    expect(shown.filter(({ window }) => window.cellX === 3).length).toBeGreaterThanOrEqual(9);
    for (const { dot } of shown) expect(dot.x).toBeCloseTo(160);
  });

  it('fades away', () => {
    const hint = new Hint(trailOf(bend).hintLights, 100);
    const [bright, fading] = [700, 1470].map((tick) => hint.at(tick)!.all[0].look.size);
    expect(fading).toBeLessThan(bright / 4);
    expect([hint.at(99), hint.at(1500)]).toEqual([undefined, undefined]);
  });
});
