import type { Draw, Setting } from './contender';

const VERTEX = `#version 300 es
out vec2 place;
void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(place * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform mediump sampler2D picture;
in vec2 place;
out vec4 color;
void main() {
  color = texture(picture, place);
}`;

/** The least that a textured frame can cost: bare WebGL, and one unfiltered lookup for each pixel, whatever the tier. */
export function openQuad(canvas: HTMLCanvasElement, setting: Setting): Draw {
  const gl = canvas.getContext('webgl2', setting.attributes)!;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  const image = setting.pictures.surfaces[0].image!;
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);

  return () => gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}
