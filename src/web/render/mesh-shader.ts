import { Shader, TextureSource, UniformGroup, type GlProgram, type WebGLRenderer } from 'pixi.js';

type Resource = UniformGroup | TextureSource;

/** A PixiJS shader that is bound without garbage, and owns its textures. */
export class MeshShader {
  private readonly shader: Shader;
  private readonly resources: Resource[];
  private hasBeenBound = false;

  constructor(
    readonly glProgram: GlProgram,
    resources: Record<string, Resource> = {},
  ) {
    this.shader = new Shader({ glProgram, resources });
    this.resources = Object.values(resources);
  }

  /** PixiJS lists a shader's resources afresh each time that it sets them, so it does so only once. */
  bind(renderer: WebGLRenderer): void {
    const { resources, hasBeenBound } = this;
    renderer.shader.bind(this.shader, hasBeenBound);
    this.hasBeenBound = true;
    for (let i = 0, unit = 0; hasBeenBound && i < resources.length; i++) {
      const resource = resources[i];
      if (resource instanceof UniformGroup) renderer.shader.updateUniformGroup(resource);
      else renderer.texture.bind(resource, unit++);
    }
  }

  destroy(): void {
    this.shader.destroy();
    for (const resource of this.resources)
      if (resource instanceof TextureSource) resource.destroy();
  }
}
