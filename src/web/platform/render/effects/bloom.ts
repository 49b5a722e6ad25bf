import { CLEAR, Geometry, Mesh, RenderTarget, Shader, TextureSource } from 'pixi.js';
import { program } from '../polygon-mesh';
import type { Renderer } from '../renderer';

/** The glare is worked out this many rows high, so that it looks the same on every screen. */
const GLARE_ROWS = 135;

const VERTEX = `
in vec2 aPosition;
out vec2 vPlace;

void main() {
  vPlace = aPosition;
  gl_Position = vec4(2.0 * aPosition - 1.0, 0.0, 1.0);
}`;

const fragment = (body: string): string => `
uniform mediump sampler2D uPicture;
uniform mediump sampler2D uGlare;
in vec2 vPlace;
out vec4 color;

void main() {
  vec3 sum = vec3(0.0);
  ${body}
  color = vec4(sum, 1.0);
}`;

/** What is near white, from sixteen points under each texel. */
const BRIGHT_PARTS = `
  vec2 texel = vec2(dFdx(vPlace.x), dFdy(vPlace.y));
  for (int i = 0; i < 16; i++) {
    vec3 shown = textureLod(uPicture, vPlace + texel * (vec2(i & 3, i >> 2) - 1.5) / 4.0, 0.0).rgb;
    sum += shown * shown * smoothstep(0.72, 1.0, dot(shown, vec3(0.4, 0.45, 0.15))) / 16.0;
  }`;

/** A spiral of points, each from a mipmap that is as coarse as they are far apart. */
const SPIRAL = Array.from({ length: 24 }, (_, i) => {
  const radius = 0.7 * 2 ** (i / 5);
  const offset = [Math.cos(2.4 * i), Math.sin(2.4 * i)].map((part) => (radius * part).toFixed(3));
  return `vec3(${offset.join()}, ${(Math.log2(radius) + 0.2).toFixed(3)})`;
});

const SPREAD = `
  const vec3 SPIRAL[] = vec3[](${SPIRAL.join()});
  vec2 texel = 1.0 / vec2(textureSize(uGlare, 0));
  for (int i = 0; i < ${SPIRAL.length}; i++) {
    sum += textureLod(uGlare, vPlace + texel * SPIRAL[i].xy, SPIRAL[i].z).rgb;
  }
  sum /= ${SPIRAL.length}.0;`;

/** A screen blend, which never clips. A broad white area is paper and not a lamp, so it gets no glare. */
const COMBINE = `
  vec3 shown = textureLod(uPicture, vPlace, 0.0).rgb;
  vec3 glare = textureLod(uGlare, vPlace, 0.0).rgb;
  float rest = 1.0 - max(glare.r, max(glare.g, glare.b));
  sum = shown + 0.9 * rest * rest * rest * glare * (1.0 - shown);`;

/** Brings a picture to the canvas, with a soft glare round whatever is near white. */
export class Bloom {
  private readonly bright: TextureSource;
  private readonly spread: TextureSource;
  private readonly wholeScreen = new Geometry({
    attributes: { aPosition: [0, 0, 2, 0, 0, 2] },
    indexBuffer: [0, 1, 2],
  });
  private readonly passes: { mesh: Mesh<Geometry, Shader>; target?: RenderTarget }[];

  constructor(picture: TextureSource) {
    const width = Math.min(
      4 * GLARE_ROWS,
      Math.ceil((GLARE_ROWS * picture.width) / picture.height),
    );
    const small = { width, height: GLARE_ROWS, format: 'rgba8unorm' } as const;
    const bright = (this.bright = new TextureSource({ ...small, autoGenerateMipmaps: true }));
    const spread = (this.spread = new TextureSource(small));
    this.passes = [
      this.pass(BRIGHT_PARTS, { uPicture: picture }, bright),
      this.pass(SPREAD, { uGlare: bright }, spread),
      this.pass(COMBINE, { uPicture: picture, uGlare: spread }),
    ];
  }

  render(renderer: Renderer): void {
    for (const { mesh, target } of this.passes) {
      renderer.render({ container: mesh, target, clear: CLEAR.NONE });
      target?.colorTexture.updateMipmaps();
    }
  }

  destroy(): void {
    for (const { mesh, target } of this.passes) {
      mesh.shader?.destroy();
      mesh.destroy();
      target?.destroy();
    }
    this.wholeScreen.destroy(true);
    this.bright.destroy();
    this.spread.destroy();
  }

  private pass(
    body: string,
    resources: Record<string, TextureSource>,
    output?: TextureSource,
  ): Bloom['passes'][number] {
    const shader = new Shader({ glProgram: program(VERTEX, fragment(body), []), resources });
    const mesh = new Mesh({ geometry: this.wholeScreen, shader });
    mesh.state.blend = false;
    return { mesh, target: output && new RenderTarget({ colorTextures: [output] }) };
  }
}
