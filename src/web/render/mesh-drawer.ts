import {
  ExtensionType,
  TextureSource,
  UniformGroup,
  type BindResource,
  type Mesh,
  type MeshPipe,
  type Shader,
  type WebGLRenderer,
} from 'pixi.js';

/**
 * Takes the place of PixiJS's own way to draw a mesh. That one lists a shader's resources afresh for
 * every draw, which makes garbage, and sets transforms that no shader here reads.
 */
export class MeshDrawer {
  static readonly extension = { type: ExtensionType.WebGLPipesAdaptor, name: 'mesh' };
  private readonly resources = new WeakMap<Shader, BindResource[]>();

  init(): void {}
  destroy(): void {}

  execute(pipe: MeshPipe, mesh: Mesh): void {
    const renderer = pipe.renderer as WebGLRenderer;
    const { gl } = renderer;
    const { geometry } = mesh;
    const shader = mesh.shader as Shader;
    if (geometry.indexCount === 0) return;

    this.bind(renderer, shader);
    if (mesh.blendMode === 'none') gl.disable(gl.BLEND);
    else gl.enable(gl.BLEND);
    renderer.geometry.bind(geometry, shader.glProgram);
    renderer.geometry.draw();
  }

  private bind(renderer: WebGLRenderer, shader: Shader): void {
    const resources = this.resources.get(shader);
    // The first time, PixiJS also tells the program which unit each texture is in.
    renderer.shader.bind(shader, resources !== undefined);
    if (!resources) {
      const groups = Object.values(shader.groups);
      this.resources.set(
        shader,
        groups.flatMap((group) => Object.values(group.resources)),
      );
      return;
    }
    for (let i = 0, unit = 0; i < resources.length; i++) {
      const resource = resources[i];
      if (resource instanceof UniformGroup) renderer.shader.updateUniformGroup(resource);
      else if (resource instanceof TextureSource) renderer.texture.bind(resource, unit++);
    }
  }
}
