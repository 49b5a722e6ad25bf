import type { LightMap } from '../../light/light-map';
import type { Squares } from '../../light/squares';
import type { Shader } from './raster';
import { LIGHT_ROW, varyInPerspective } from './shaders';

/** Goes over the polygons before they are shaded, and tells the light which of its texels will show. */
export class LightScout implements Shader {
  readonly varyings = 6;
  readonly vary = varyInPerspective;
  private squares: Squares | undefined;

  constructor(private readonly light: LightMap) {}

  begin(vertices: Float32Array, corner: number): void {
    this.squares = this.light.squaresToBake(vertices[corner + LIGHT_ROW] | 0);
  }

  shade(_: number, left: number, right: number, values: Float64Array, steps: Float64Array): void {
    const last = right - left - 1;
    const depth = 1 / (values[0] + steps[0] * last);
    this.squares?.add(
      values[4] / values[0],
      values[5] / values[0],
      (values[4] + steps[4] * last) * depth,
      (values[5] + steps[5] * last) * depth,
    );
  }
}
