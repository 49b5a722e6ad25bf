import { loadMap } from '../../../../engine/map/load';
import { toRadians, wrap } from '../../../../engine/math/angles';
import type { Pixel } from '../../../../engine/math/perspective';
import {
  apparentSize,
  depthAlongHeading,
  groundDistance,
  pointBearing,
  screenX,
  screenY,
} from '../../../../engine/math/projection';
import { horizonOf, type Camera } from '../../../../engine/cast/camera';
import type { World } from '../../../../engine/world/world';
import { PAINTED_WALLS } from '../grid/strips';

export const SIDE = 7;
export const OPEN = '0';
export const DOT = 'o';
/** What a cell can hold, in the order that pressing it goes through. */
export const ENTRIES = `${OPEN}123${DOT}`;
/** Row by row, a character a cell. It must have somewhere to stand. */
export const MATRIX_PATTERN = /^(?=.*[0o])[0-3o]{49}$/;
export const FIRST_MATRIX = [
  '1111111',
  '1000001',
  '1020031',
  '1000o01',
  '1000001',
  '1000001',
  '1111111',
].join('');

const DOT_LOOK = { height: 0.8, size: 0.25, color: '#ffd27a' };

export const cellOf = (index: number): Pixel => ({ x: index % SIDE, y: Math.floor(index / SIDE) });
export const indexOf = ({ x, y }: Pixel): number => Math.round(y) * SIDE + Math.round(x);
export const isWall = (entry: string): boolean => entry !== OPEN && entry !== DOT;

export function worldOf(matrix: string): World {
  const grid = matrix.match(new RegExp(`.{${SIDE}}`, 'g'));
  const legend = { ...PAINTED_WALLS, [DOT]: { thing: { kind: 'dot', ...DOT_LOOK } } };
  const { x, y } = cellOf([...matrix].findIndex((entry) => !isWall(entry)));
  return loadMap(JSON.stringify({ legend, start: { at: [x, y] }, grid })).world!;
}

/** The point that is followed, and the height of the thing that it belongs to. */
interface Target extends Pixel {
  readonly z: number;
  readonly size: number;
  readonly isDot: boolean;
}

/** A dot's centre, or the middle of the top of the wall's face that is turned most to the eye. */
export function targetOf(matrix: string, index: number, eye: Pixel): Target {
  const { x, y } = cellOf(index);
  if (matrix[index] === DOT) return { x, y, z: DOT_LOOK.height, size: DOT_LOOK.size, isDot: true };
  const [dx, dy] = [eye.x - x, eye.y - y];
  const faces = [
    { x: Math.sign(dx), y: 0, lean: Math.abs(dx) },
    { x: 0, y: Math.sign(dy), lean: Math.abs(dy) },
  ].sort((a, b) => b.lean - a.lean);
  const isBare = (face: (typeof faces)[number]): boolean =>
    face.lean > 0.5 && !isWall(matrix[indexOf({ x: x + face.x, y: y + face.y })]);
  const face = faces.find(isBare) ?? faces[0];
  return { x: x + face.x / 2, y: y + face.y / 2, z: 1, size: 1, isDot: false };
}

/** Each number on the way from the matrix to the screen. Angles are in radians. */
export interface Sighting {
  readonly target: Target;
  readonly dx: number;
  readonly dy: number;
  readonly dz: number;
  readonly ground: number;
  readonly bearing: number;
  readonly depth: number;
  readonly base: number;
  readonly size: number;
  /** Null behind the eye. */
  readonly pixel: Pixel | null;
}

export function sight(camera: Camera, target: Target): Sighting {
  const { width, focal } = camera.lens;
  const [dx, dy, dz] = [target.x - camera.x, target.y - camera.y, target.z - camera.eye];
  const ground = groundDistance(dx, dy);
  const turned = ground === 0 ? 0 : pointBearing(dx, dy, toRadians(camera.heading));
  const bearing = wrap(turned + Math.PI, 2 * Math.PI) - Math.PI;
  const depth = depthAlongHeading(ground, bearing);
  const base = focal * target.size;
  const pixel = {
    x: screenX(bearing, width, focal),
    y: screenY(dz, depth, horizonOf(camera), focal),
  };
  return {
    target,
    dx,
    dy,
    dz,
    ground,
    bearing,
    depth,
    base,
    size: apparentSize(base, depth),
    pixel: Math.cos(bearing) > 1e-9 ? pixel : null,
  };
}
