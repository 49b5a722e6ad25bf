import { unshaded } from './falloff';
import { FLAME_POINTS, type Light, type Shadows } from './shadows';
import type { Spot } from './spot';
import { FINE, TILE_SIDE, TILE_TEXELS, type Contribution, type Facing } from './tile';

/** Shadows are first found at every fourth texel, then in between only where those differ. */
const COARSEST_STEP = 4;
/** By step: neighbours that differ by less than this are simply averaged. */
const TOLERANCE = [0, 0.3, 0.05];
const UNKNOWN = -1;

const amounts = new Float32Array(TILE_TEXELS);
const shares = new Float32Array(TILE_TEXELS);

/** Works out what one light gives each texel of a tile that has been laid out. */
export function bake(
  contribution: Contribution,
  finish: number,
  facing: Facing,
  spots: readonly Spot[],
  shadows: Shadows,
): void {
  const { light } = contribution;
  contribution.finish = finish;
  contribution.watch.clear();
  shadows.watch = contribution.watch;
  shadows.ownPostShades = true;
  for (let texel = 0; texel < TILE_TEXELS; texel++) {
    amounts[texel] = spots[texel].span ? unshaded(spots[texel], facing, light) : 0;
  }

  shares.fill(UNKNOWN);
  for (let step = COARSEST_STEP; step >= 1; step >>= 1) {
    const tolerance = finish === FINE ? (TOLERANCE[step] ?? 0) : Infinity;
    for (let row = 0; row < TILE_SIDE; row += step) {
      for (let column = 0; column < TILE_SIDE; column += step) {
        const texel = row * TILE_SIDE + column;
        if (shares[texel] !== UNKNOWN || amounts[texel] === 0) continue;
        const across = step < COARSEST_STEP ? column & step : 0;
        const down = step < COARSEST_STEP ? (row & step) * TILE_SIDE : 0;
        if (!averageNeighbours(texel, across, down, tolerance)) {
          shares[texel] = measure(spots[texel], light, finish === FINE, shadows);
        }
      }
    }
  }

  let total = 0;
  for (let texel = 0; texel < TILE_TEXELS; texel++) {
    total += amounts[texel] *= Math.max(0, shares[texel]);
  }
  if (total > 0) contribution.amounts ??= new Float32Array(TILE_TEXELS);
  contribution.amounts?.set(amounts);
}

/** Fills a texel from the two or four known ones around it. False if they disagree or are missing. */
function averageNeighbours(
  texel: number,
  across: number,
  down: number,
  tolerance: number,
): boolean {
  let least = Infinity;
  let most = -Infinity;
  let sum = 0;
  let known = 0;
  for (let corner = 0; corner < 4; corner++) {
    const share = shares[texel + (corner & 1 ? across : -across) + (corner & 2 ? down : -down)];
    if (share === UNKNOWN) continue;
    least = Math.min(least, share);
    most = Math.max(most, share);
    sum += share;
    known++;
  }
  if (known === 0 || most - least > tolerance) return false;
  shares[texel] = sum / known;
  return true;
}

/** The flame's outermost points are tried first. If they agree, the spot is not in a soft edge. */
function measure(spot: Spot, light: Light, soft: boolean, shadows: Shadows): number {
  if (!soft) return shadows.share(spot, light, 0);
  const first = shadows.share(spot, light, 1);
  let sum = first;
  for (let point = 2; point < FLAME_POINTS; point++) {
    if (point === 5 && sum === first * 4) return first;
    sum += shadows.share(spot, light, point);
  }
  return sum / (FLAME_POINTS - 1);
}
