import type { LightMap } from '../../light/light-map';
import type { Shader } from './raster';
import { LIGHT_ROW, varyInPerspective, type Target } from './shaders';

/** Goes over the polygons before they are shaded, and tells the light which of its texels will show. */
export class LightScout implements Shader {
  readonly varyings = 6;
  readonly vary = varyInPerspective;
  writesDepth = false;
  private row = 0;

  constructor(
    private readonly target: Target,
    private readonly light: LightMap,
  ) {}

  begin(vertices: Float32Array, corner: number): void {
    this.row = vertices[corner + LIGHT_ROW] | 0;
  }

  shade(y: number, left: number, right: number, values: Float64Array, steps: Float64Array): void {
    const { writesDepth } = this;
    const depths = this.target.nearness;
    const first = y * this.target.pixels.width + left;
    const last = right - left - 1;
    let shows = false;
    for (let i = 0; i <= last && (writesDepth || !shows); i++) {
      const nearness = values[0] + steps[0] * i;
      if (nearness <= depths[first + i]) continue;
      shows = true;
      if (writesDepth) depths[first + i] = nearness;
    }
    if (!shows) return;
    const squares = this.light.squaresToBake(this.row);
    const depth = 1 / (values[0] + steps[0] * last);
    squares?.add(
      values[4] / values[0],
      values[5] / values[0],
      (values[4] + steps[4] * last) * depth,
      (values[5] + steps[5] * last) * depth,
    );
  }
}
