import { Buffer, BufferUsage, Geometry, Mesh, GlProgram, type Shader } from 'pixi.js';

/** A shader's source, with some names defined at the top. */
export function program(vertex: string, fragment: string, switches: readonly string[]): GlProgram {
  const header = ['#version 300 es', ...switches.map((name) => `#define ${name}`)].join('\n');
  return GlProgram.from({
    vertex: header + vertex,
    fragment: header + fragment,
    preferredFragmentPrecision: 'highp',
  });
}

/** Each attribute's name and its number of floats, in the order that they are written. */
export type VertexLayout = Readonly<Record<string, 1 | 2 | 3 | 4>>;

const FORMATS = ['float32', 'float32x2', 'float32x3', 'float32x4'] as const;
const FIRST_CAPACITY = 2048;

/** A PixiJS mesh that is filled with convex polygons afresh each frame. */
export class PolygonMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  vertices: Float32Array;
  indices = new Uint32Array(FIRST_CAPACITY * 3);
  indexCount = 0;
  readonly stride: number;
  private vertexCount = 0;
  private readonly vertexBuffer: Buffer;
  private readonly geometry: Geometry;
  /** PixiJS already has so many of the indices. They seldom change from one frame to the next. */
  private indicesSent = 0;

  constructor(layout: VertexLayout, blended: boolean) {
    this.stride = Object.values(layout).reduce<number>((sum, size) => sum + size, 0);
    this.vertices = new Float32Array(FIRST_CAPACITY * this.stride);
    this.vertexBuffer = new Buffer({
      data: this.vertices,
      usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    });
    this.geometry = new Geometry({ attributes: {}, indexBuffer: this.indices });
    let floats = 0;
    for (const [name, size] of Object.entries(layout)) {
      this.geometry.addAttribute(name, {
        buffer: this.vertexBuffer,
        format: FORMATS[size - 1],
        stride: this.stride * Float32Array.BYTES_PER_ELEMENT,
        offset: floats * Float32Array.BYTES_PER_ELEMENT,
      });
      floats += size;
    }
    this.mesh = new Mesh<Geometry, Shader>({ geometry: this.geometry });
    this.mesh.state.blend = blended;
  }

  clear(): void {
    this.vertexCount = this.indexCount = 0;
  }

  /** Makes room for a polygon, and returns where in `vertices` to write its first corner. */
  addPolygon(corners: number): number {
    const first = this.vertexCount;
    this.vertexCount += corners;
    if (this.vertexCount * this.stride > this.vertices.length) this.grow();
    const { indices } = this;
    for (let corner = 2; corner < corners; corner++) {
      const at = this.indexCount;
      if (indices[at] !== first || indices[at + 2] !== first + corner) this.indicesSent = 0;
      indices[this.indexCount++] = first;
      indices[this.indexCount++] = first + corner - 1;
      indices[this.indexCount++] = first + corner;
    }
    return first * this.stride;
  }

  /** Hands the polygons to PixiJS, to be drawn with this shader. */
  finish(shader: Shader, depth: 'write' | 'test' | 'ignore' = 'ignore'): void {
    const { mesh, geometry, indexCount } = this;
    mesh.shader = shader;
    mesh.state.depthTest = depth !== 'ignore';
    mesh.state.depthMask = depth === 'write';
    // PixiJS takes a count of 0 to mean the whole buffer.
    mesh.visible = indexCount > 0;
    if (!mesh.visible) return;
    geometry.indexCount = indexCount;
    if (indexCount > this.indicesSent) {
      geometry.indexBuffer.setDataWithSize(this.indices, indexCount, false);
      this.indicesSent = indexCount;
    }
    this.vertexBuffer.setDataWithSize(this.vertices, this.vertexCount * this.stride, false);
  }

  destroy(): void {
    this.mesh.destroy();
    this.geometry.destroy(true);
  }

  private grow(): void {
    const vertices = new Float32Array(this.vertices.length * 2);
    const indices = new Uint32Array(this.indices.length * 2);
    vertices.set(this.vertices);
    indices.set(this.indices);
    this.vertices = vertices;
    this.indices = indices;
  }
}
