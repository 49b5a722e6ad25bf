/** How large each picture is on screen, measured from the polygons that have been painted. */
import type { Lens } from '../../../engine/cast/camera';
import type { PolygonMesh } from './polygon-mesh';

/** Where the numbers of a vertex are; see SURFACE_LAYOUT. */
const [X, Y, DEPTH, S, T, LAYER] = [0, 1, 2, 4, 5, 10];
/** In pixels. A smaller triangle would not be seen to be blurred. */
const SMALLEST_AREA = 32;

type Triangles = Pick<PolygonMesh, 'vertices' | 'indices' | 'indexCount' | 'stride'>;

/**
 * Raises each layer's entry in `largest` to the pixels that one side of its picture would span, where
 * it is most magnified. An entry that is negative is not wanted, and is left as it is.
 */
export function measureMagnification(
  { vertices, indices, indexCount, stride }: Triangles,
  { width, height }: Pick<Lens, 'width' | 'height'>,
  largest: Float32Array,
): void {
  for (let i = 0; i < indexCount; i += 3) {
    const a = indices[i] * stride;
    const layer = vertices[a + LAYER];
    if (!(largest[layer] >= 0)) continue;
    const b = indices[i + 1] * stride;
    const c = indices[i + 2] * stride;
    const onScreen = (areaOf(vertices, a + X, b + X, c + X, Y - X) * width * height) / 4;
    if (onScreen < SMALLEST_AREA) continue;
    const inPicture = areaOf(vertices, a + S, b + S, c + S, T - S);
    if (inPicture === 0) continue;
    // In perspective, a piece of a plane grows on screen as the cube of its nearness.
    const depths = vertices[a + DEPTH] * vertices[b + DEPTH] * vertices[c + DEPTH];
    const nearest = Math.min(vertices[a + DEPTH], vertices[b + DEPTH], vertices[c + DEPTH]);
    const squared = (onScreen * depths) / (inPicture * nearest * nearest * nearest);
    largest[layer] = Math.max(largest[layer], Math.sqrt(squared));
  }
}

/** Of a triangle whose corners start at `a`, `b` and `c`, with their second numbers `next` further on. */
function areaOf(numbers: Float32Array, a: number, b: number, c: number, next: number): number {
  const first = (numbers[b] - numbers[a]) * (numbers[c + next] - numbers[a + next]);
  return Math.abs(first - (numbers[c] - numbers[a]) * (numbers[b + next] - numbers[a + next])) / 2;
}
