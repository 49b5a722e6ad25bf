import { LightMap } from '../../../../src/engine/light/light-map';
import { PolygonMesh } from '../../../../src/web/platform/render/polygon-mesh';
import { Renderer } from '../../../../src/web/platform/render/renderer';

interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
  indexCount: number;
  stride: number;
}

/** Replaces some of an object's methods, and gives a function that puts them back. */
function replace<Owner extends object>(owner: Owner, methods: Partial<Owner> & ThisType<Owner>) {
  const before = Object.keys(methods).map((name) => [name, owner[name as keyof Owner]]);
  Object.assign(owner, methods);
  return () => Object.assign(owner, Object.fromEntries(before));
}

/**
 * Draws with even light in every tile. That asks as much of the GPU as baked light, and spares the
 * baking, which takes longer than the drawing when the eye jumps from view to view.
 */
export function withEvenLight<Result>(draw: () => Result) {
  const restore = replace(LightMap.prototype, {
    tile() {
      return this.full;
    },
    finishFrame: () => undefined,
  });
  const result = draw();
  restore();
  return result;
}

/** What a frame asks of the GPU, which can be counted far sooner than it can be timed. */
export function paintworkOf(drawFrame: () => void) {
  const work = { screenfuls: 0, triangles: 0 };
  function count(this: PolygonMesh) {
    const { vertices, indices, indexCount, stride } = this as unknown as Triangles;
    for (let i = 0; i < indexCount; i += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => indices[i + corner] * stride);
      const across = (vertices[b] - vertices[a]) * (vertices[c + 1] - vertices[a + 1]);
      const back = (vertices[c] - vertices[a]) * (vertices[b + 1] - vertices[a + 1]);
      // The screen runs from -1 to 1 each way.
      work.screenfuls += Math.abs(across - back) / 8;
      work.triangles++;
    }
  }
  const restorers = [
    replace(PolygonMesh.prototype, { finish: count }),
    replace(Renderer.prototype, { render: () => undefined }),
  ];
  withEvenLight(drawFrame);
  for (const restore of restorers) restore();
  return work;
}
