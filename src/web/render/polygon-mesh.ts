import { Buffer, BufferUsage, Geometry, Mesh, State, type Shader } from 'pixi.js';

/** Each attribute's name and its number of floats, in the order that they are written. */
export type VertexLayout = Readonly<Record<string, 1 | 2 | 3 | 4>>;

const FORMATS = ['float32', 'float32x2', 'float32x3', 'float32x4'] as const;
const FIRST_CAPACITY = 2048;

/** One PixiJS mesh that is filled with convex polygons afresh each frame. */
export class PolygonMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  vertices: Float32Array;
  private indices = new Uint32Array(FIRST_CAPACITY * 3);
  private vertexCount = 0;
  private indexCount = 0;
  private readonly stride: number;
  private readonly vertexBuffer: Buffer;

  constructor(layout: VertexLayout, shader: Shader, blended: boolean) {
    this.stride = Object.values(layout).reduce<number>((sum, size) => sum + size, 0);
    this.vertices = new Float32Array(FIRST_CAPACITY * this.stride);
    this.vertexBuffer = new Buffer({
      data: this.vertices,
      usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    });
    const geometry = new Geometry({ attributes: {}, indexBuffer: this.indices });
    let floats = 0;
    for (const [name, size] of Object.entries(layout)) {
      geometry.addAttribute(name, {
        buffer: this.vertexBuffer,
        format: FORMATS[size - 1],
        stride: this.stride * Float32Array.BYTES_PER_ELEMENT,
        offset: floats * Float32Array.BYTES_PER_ELEMENT,
      });
      floats += size;
    }
    this.mesh = new Mesh({ geometry, shader, state: new State() });
    this.mesh.blendMode = blended ? 'normal' : 'none';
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
      indices[this.indexCount++] = first;
      indices[this.indexCount++] = first + corner - 1;
      indices[this.indexCount++] = first + corner;
    }
    return first * this.stride;
  }

  upload(): void {
    const { geometry } = this.mesh;
    geometry.indexCount = this.indexCount;
    if (this.indexCount === 0) return;
    this.vertexBuffer.setDataWithSize(this.vertices, this.vertexCount * this.stride, true);
    geometry.indexBuffer.setDataWithSize(this.indices, this.indexCount, true);
  }

  destroy(): void {
    const { geometry, shader } = this.mesh;
    this.mesh.destroy();
    geometry.destroy(true);
    shader?.destroy();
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
