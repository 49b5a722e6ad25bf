import { toRadians } from '../../../../engine/math/angles';
import { toCells, toUnits } from '../../../../engine/math/units';
import type { State } from '../../../../engine/model/state';
import { floorOf } from '../../../../engine/world/column';
import { columnAt, type World } from '../../../../engine/world/world';
import type { Shortcut } from '../kit/shortcuts';

export const SCREEN = { width: 640, height: 400 };

/** In cells and degrees. `z` is the height of the feet. */
export interface Stance {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
}

const STRIDE = 0.25;
const TURN = 3;

/** In cells: the floor at a place that is nearest to a height. Null inside a wall. */
export function floorNear(world: World, state: State, { x, y, z }: Stance): number | null {
  const floors = columnAt(world, Math.round(x), Math.round(y))
    .spans.filter((span) => floorOf(span, state.slots) < span.ceiling)
    .map((span) => floorOf(span, state.slots))
    .sort((a, b) => Math.abs(a - toUnits(z)) - Math.abs(b - toUnits(z)));
  return floors.length > 0 ? toCells(floors[0]) : null;
}

/** `move` is given each wanted stance, and may refuse it. */
export function walkingShortcuts(stance: Stance, move: (to: Stance) => void): Shortcut[] {
  const heading = toRadians(stance.heading);
  const walk = (way: number) => (): void =>
    move({
      ...stance,
      x: Number((stance.x + way * STRIDE * Math.sin(heading)).toFixed(3)),
      y: Number((stance.y - way * STRIDE * Math.cos(heading)).toFixed(3)),
    });
  const turn = (way: number) => (): void =>
    move({ ...stance, heading: stance.heading + way * TURN });
  return [
    { label: 'Turn left', code: 'ArrowLeft', act: turn(-1) },
    { label: 'Turn right', code: 'ArrowRight', act: turn(1) },
    { label: 'Forward', code: 'KeyW', act: walk(1) },
    { label: 'Back', code: 'KeyS', act: walk(-1) },
  ];
}
