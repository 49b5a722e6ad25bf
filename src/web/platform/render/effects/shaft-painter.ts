import { BufferImageSource, Shader } from 'pixi.js';
import { horizonOf, type Camera } from '../../../../engine/cast/camera';
import { mirrorHaze } from '../../../../engine/cast/shading';
import type { Slice } from '../../../../engine/cast/slice';
import {
  ACROSS,
  LEVELS,
  MOST_VOLUMES,
  Shafts,
  VOLUME_BYTES,
} from '../../../../engine/light/shafts';
import type { LightMap } from '../../../../engine/light/light-map';
import { toCells } from '../../../../engine/math/units';
import type { Frame } from '../frame';
import { PolygonMesh, program } from '../polygon-mesh';
import { NEAREST_SORTED } from '../surface-shader';
import type { View } from '../view';

/** In cells: the sheets are this far apart, and fade out between the next two depths. */
const SPACING = 0.1;
const [FADES_FROM, FARTHEST] = [8, 13];
/** How much one cell's depth of sunlit air shines, beside a surface that faces the sun. */
const DUST = 0.25;
/** Work is bounded: sheets past this many in a frame are left out. */
const MOST_SHEETS = 3000;

const LAYOUT = {
  /** x and y on screen, from -1 to 1; the depth; and which volume it shows. */
  aPlace: 4,
  /** The point of the cell's air, from 0 to 1 each way, and how that changes as far as the next sheet. */
  aPoint: 3,
  aStep: 3,
  aColor: 3,
} as const;

const VERTEX = `
in vec4 aPlace;
in vec3 aPoint;
in vec3 aStep;
in vec3 aColor;
uniform float uBrightness;
centroid out vec3 vPoint;
centroid out vec3 vStep;
flat out vec4 vShaft;

void main() {
  gl_Position = vec4(aPlace.xy * aPlace.z, aPlace.z - ${2 * NEAREST_SORTED}, aPlace.z);
  vPoint = aPoint;
  vStep = aStep;
  vShaft = vec4(aColor * uBrightness, aPlace.w);
}`;

const FRAGMENT = `
uniform mediump sampler2D uVolumes;
centroid in vec3 vPoint;
centroid in vec3 vStep;
flat in vec4 vShaft;
out vec4 color;

void main() {
  const vec2 TEXELS = vec2(${ACROSS * LEVELS}, ${ACROSS * MOST_VOLUMES});
  if (vPoint.z < 0.0 || vPoint.z > 1.0) discard;
  // Each pixel looks a little nearer or further, or the sheets would show as bands.
  float noise = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403))) - 0.5;
  // Rounding to a byte is dithered too, and otherwise on each sheet, so that the errors cancel.
  float dither = fract(noise + ${(0.618 / SPACING).toFixed(2)} / gl_FragCoord.w) - 0.5;
  vec3 point = clamp(vPoint + noise * vStep, 0.0, 1.0) * vec3(${ACROSS - 1}, ${ACROSS - 1}, ${LEVELS - 1.001});
  vec2 below = point.xy + 0.5 + vec2(floor(point.z), vShaft.a) * ${ACROSS}.0;
  float sun = mix(
    textureLod(uVolumes, below / TEXELS, 0.0).r,
    textureLod(uVolumes, (below + vec2(${ACROSS}, 0)) / TEXELS, 0.0).r,
    fract(point.z));
  color = vec4(max(vShaft.rgb * sun + dither * (0.9 / 255.0), 0.0), 0.0);
}`;

/**
 * Draws shafts of sunlight as faint sheets that face the eye. Each is cut to its cell, and to the
 * window through which rays saw that, so walls, portals and mirrors hide it rightly.
 */
export class ShaftPainter {
  private readonly sheets = new PolygonMesh(LAYOUT, true);
  /** Null where there is no sun, or on a tier that has no shafts. */
  private shafts: Shafts | null = null;
  private readonly volumes = new BufferImageSource({
    resource: new Uint8Array(VOLUME_BYTES * MOST_VOLUMES),
    width: ACROSS * LEVELS,
    height: ACROSS * MOST_VOLUMES,
    format: 'r8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
  private readonly shader = new Shader({
    glProgram: program(VERTEX, FRAGMENT, []),
    resources: { uVolumes: this.volumes, shafts: { uBrightness: { value: 1, type: 'f32' } } },
  });
  private readonly color = [0.5, 0.5, 0.5];

  constructor() {
    this.sheets.mesh.blendMode = 'screen';
  }

  /** What a camera must be given, so that the cells which shafts cross get windows. */
  shaftsIn(map: LightMap | undefined): Shafts | undefined {
    const { shafts } = this;
    return shafts && shafts.map === map && !shafts.isEmpty ? shafts : undefined;
  }

  paint({ resources, camera }: Frame, slices: readonly Slice[], view: View): void {
    const map = resources.light?.map as LightMap;
    const hasShafts = resources.mode.quality === 'high' && map.sources.daylight.suns.length > 0;
    if (!hasShafts) this.shafts = null;
    else if (this.shafts?.map !== map)
      this.volumes.resource = (this.shafts = new Shafts(map)).bytes;
    const { shafts } = this;
    this.sheets.clear();
    if (shafts) {
      shafts.update(camera);
      for (const volume of shafts.changed)
        this.volumes.update(volume * VOLUME_BYTES, (volume + 1) * VOLUME_BYTES);
      this.shader.resources.shafts.uniforms.uBrightness =
        resources.scenery.group.uniforms.uBrightness;
      let left = MOST_SHEETS;
      for (const slice of slices) {
        if (slice.surface === 'cell' && left > 0) left -= this.paintCell(shafts, camera, slice);
      }
    }
    this.sheets.finish(this.shader, view.depth);
    view.insert(this.sheets);
  }

  destroy(): void {
    this.sheets.destroy();
    this.shader.destroy();
    this.volumes.destroy();
  }

  /** Gives how many sheets it drew. They lie at the same depths in every cell, and so meet. */
  private paintCell(shafts: Shafts, camera: Camera, window: Slice): number {
    const { viewpoint: eye, cellX, cellY, span } = window;
    const volume = shafts.volumeOf(cellX, cellY, span, eye.twist);
    if (volume < 0) return 0;
    const { scenery } = shafts.map.world;
    const [sun] = shafts.map.sources.daylight.suns;
    const middle = (cellX - eye.x) * eye.forwardX + (cellY - eye.y) * eye.forwardY;
    const half = (Math.abs(eye.forwardX) + Math.abs(eye.forwardY)) / 2;
    const first = Math.max(1, Math.ceil((middle - half) / SPACING));
    const last = Math.floor(Math.min(middle + half, FARTHEST) / SPACING);
    for (let sheet = first; sheet <= last; sheet++) {
      const depth = sheet * SPACING;
      const fog = Math.max(0, depth - scenery.fogStart) / (scenery.fogDistance - scenery.fogStart);
      const clearness = Math.max(0, 1 - fog - mirrorHaze(eye)) ** 2;
      // The air at the eye is left out too, or standing in a shaft would veil the whole view.
      const nearness = Math.min(1, depth, (FARTHEST - depth) / (FARTHEST - FADES_FROM));
      for (let part = 0; part < 3; part++) {
        this.color[part] = Math.sqrt(sun.color[part]) * DUST * SPACING * clearness * nearness;
      }
      this.writeSheet(camera, window, depth, volume);
    }
    return Math.max(0, last - first + 1);
  }

  private writeSheet(camera: Camera, window: Slice, depth: number, volume: number): void {
    const { width, height, focal, columnWidth } = camera.lens;
    const { viewpoint: eye, span } = window;
    // The sheet's middle, from the cell's centre, and how far to its right the sheet begins and ends.
    const x = eye.x + eye.forwardX * depth - window.cellX;
    const y = eye.y + eye.forwardY * depth - window.cellY;
    const toRight = (column: number): number =>
      ((column * columnWidth - width / 2) * depth) / focal;
    const [byX, byY] = [1 / (eye.rightX || Number.EPSILON), 1 / (eye.rightY || Number.EPSILON)];
    const from = Math.max(
      toRight(window.firstColumn),
      -x * byX - Math.abs(byX) / 2,
      -y * byY - Math.abs(byY) / 2,
    );
    const to = Math.min(
      toRight(window.lastColumn + 1),
      -x * byX + Math.abs(byX) / 2,
      -y * byY + Math.abs(byY) / 2,
    );
    if (from >= to) return;

    const horizon = horizonOf(camera);
    const [floor, tallness] = [toCells(span.floor), toCells(span.ceiling - span.floor)];
    let at = this.sheets.addPolygon(4);
    const { vertices } = this.sheets;
    for (let corner = 0; corner < 4; corner++) {
      const right = corner === 0 || corner === 3 ? from : to;
      const across = width / 2 + (right * focal) / depth;
      const columns = across / columnWidth - window.firstColumn - 0.5;
      const down =
        corner < 2
          ? window.top + window.topSlope * columns
          : window.bottom + window.bottomSlope * columns;
      const rise = (horizon - down) / focal;
      vertices[at++] = (2 * across) / width - 1;
      vertices[at++] = 1 - (2 * down) / height;
      vertices[at++] = depth;
      vertices[at++] = volume;
      vertices[at++] = x + eye.rightX * right + 0.5;
      vertices[at++] = y + eye.rightY * right + 0.5;
      vertices[at++] = (eye.z + rise * depth - floor) / tallness;
      vertices[at++] = (eye.forwardX + (eye.rightX * right) / depth) * SPACING;
      vertices[at++] = (eye.forwardY + (eye.rightY * right) / depth) * SPACING;
      vertices[at++] = (rise * SPACING) / tallness;
      for (const part of this.color) vertices[at++] = part;
    }
  }
}
