import { PolygonMesh } from '../../../../src/web/platform/render/polygon-mesh';

interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
  indexCount: number;
  stride: number;
}

/** What a frame asks of the GPU, which can be counted far sooner than it can be timed. */
export function paintworkOf(drawFrame: () => void) {
  const work = { screenfuls: 0, triangles: 0 };
  const { finish } = PolygonMesh.prototype;
  PolygonMesh.prototype.finish = function () {
    this.mesh.visible = false;
    const { vertices, indices, indexCount, stride } = this as unknown as Triangles;
    for (let i = 0; i < indexCount; i += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => indices[i + corner] * stride);
      const across = (vertices[b] - vertices[a]) * (vertices[c + 1] - vertices[a + 1]);
      const back = (vertices[c] - vertices[a]) * (vertices[b + 1] - vertices[a + 1]);
      // The screen runs from -1 to 1 each way.
      work.screenfuls += Math.abs(across - back) / 8;
      work.triangles++;
    }
  };
  drawFrame();
  PolygonMesh.prototype.finish = finish;
  return work;
}
