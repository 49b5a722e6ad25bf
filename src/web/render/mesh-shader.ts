import { Shader, type GlProgram } from 'pixi.js';

export class MeshShader {
  readonly shader: Shader;

  constructor(glProgram: GlProgram) {
    this.shader = new Shader({ glProgram });
  }

  destroy(): void {
    this.shader.destroy();
  }
}
