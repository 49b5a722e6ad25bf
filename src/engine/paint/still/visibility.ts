import { ScreenPolygon, type Polygons, type Shader } from './raster';
import { DEPTH, type Target } from './shaders';

/** The numbers of a run: its row, its first pixel, the one after its last, and its polygon's next run. */
const [ROW, LEFT, RIGHT, NEXT, RUN_STRIDE] = [0, 1, 2, 3, 4];
const NONE = -1;

/**
 * A visibility buffer. It finds which opaque polygon shows in each pixel before any is shaded, so
 * that no pixel is shaded twice, and no light is baked for what is hidden.
 */
export class Visibility {
  private readonly runs: number[] = [];
  /** By polygon: where the first of its runs is in `runs`. */
  private readonly firstRuns: Int32Array;

  /** The mesh begins with so many facets. Only they write their depth into the target. */
  constructor(
    private readonly mesh: Polygons,
    facets: number,
    private readonly target: Target,
  ) {
    const depthTest = new DepthTest(target);
    const polygon = new ScreenPolygon(mesh, target.pixels, depthTest);
    for (let i = 0; i < mesh.count; i++) {
      depthTest.polygon = i;
      depthTest.writesDepth = i < facets;
      if (polygon.take(i)) polygon.shadeAll();
    }
    this.firstRuns = new Int32Array(mesh.count).fill(NONE);
    for (let y = target.pixels.height - 1; y >= 0; y--) this.findRuns(depthTest.shown, y);
  }

  /** Shades the pixels that show, polygon by polygon. */
  shade(shader: Shader): void {
    const { runs, firstRuns } = this;
    const polygon = new ScreenPolygon(this.mesh, this.target.pixels, shader);
    for (let i = 0; i < firstRuns.length; i++) {
      if (firstRuns[i] === NONE || !polygon.take(i)) continue;
      for (let run = firstRuns[i]; run !== NONE; run = runs[run + NEXT])
        polygon.shade(runs[run + ROW], runs[run + LEFT], runs[run + RIGHT]);
    }
  }

  /** Divides a row into runs of pixels that show one polygon. */
  private findRuns(shown: Int32Array, y: number): void {
    const { runs, firstRuns } = this;
    const { width } = this.target.pixels;
    const row = y * width;
    for (let left = 0, right = 0; left < width; left = right) {
      const polygon = shown[row + left];
      while (right < width && shown[row + right] === polygon) right++;
      if (polygon === NONE) continue;
      runs.push(y, left, right, firstRuns[polygon]);
      firstRuns[polygon] = runs.length - RUN_STRIDE;
    }
  }
}

/** Gives each pixel to a polygon, unless a facet is nearer there. */
class DepthTest implements Shader {
  readonly varyings = 1;
  /** By pixel: the polygon that shows. */
  readonly shown: Int32Array;
  polygon = 0;
  writesDepth = false;

  constructor(private readonly target: Target) {
    this.shown = new Int32Array(target.nearness.length).fill(NONE);
  }

  begin(): void {}

  vary(vertices: Float32Array, corner: number, into: Float64Array, at: number): void {
    into[at] = 1 / vertices[corner + DEPTH];
  }

  shade(y: number, left: number, right: number, values: Float64Array, steps: Float64Array): void {
    const { shown, polygon, writesDepth } = this;
    const { nearness: depths, pixels } = this.target;
    const step = steps[0];
    let nearness = values[0];
    for (let at = y * pixels.width + left, end = at + right - left; at < end; at++) {
      if (nearness > depths[at]) {
        shown[at] = polygon;
        if (writesDepth) depths[at] = nearness;
      }
      nearness += step;
    }
  }
}
