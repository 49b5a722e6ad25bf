import { ImageSource, Texture, UniformGroup, type Shader } from 'pixi.js';
import type { Camera } from '../../../engine/cast/camera';
import type { Slice } from '../../../engine/cast/slice';
import type { Size } from '../../../engine/share/shrink';
import { scaledPicture } from '../own-files';
import { bytesOf, CLOSE_UP_SLOTS, planCloseUps, type Need } from './close-up-plan';
import type { Lookup } from './lookups';
import type { PictureArray, PictureLayers } from './picture-array';
import { PICTURE_BUDGET } from './picture-budget';
import type { CloseUpTextures } from './room-pictures';
import type { Quality } from './quality';

/** Added to an overlay's layer, to tell it from a surface's. */
const OVERLAY = 1000;
const NO_LAYER = -1;
/** In cells: about as near as the eye comes to a wall. */
const NEAREST = 0.25;

const SLOTS = Array.from({ length: CLOSE_UP_SLOTS }, (_, slot) => slot);

/** `closeUp` says whether a layer has one, and if so gives its colour at a point. */
const GLSL = `
uniform float uCloseUpLayers[${CLOSE_UP_SLOTS}];
uniform highp sampler2D ${SLOTS.map((slot) => `uCloseUp${slot}`).join(', ')};

bool closeUp(float layer, vec2 point, out vec4 paint) {
  vec2 across = dFdx(point), down = dFdy(point);
#ifdef overlay
  layer += ${OVERLAY}.0;
#endif
  ${SLOTS.map(
    (slot) =>
      `if (layer == uCloseUpLayers[${slot}]) paint = textureGrad(uCloseUp${slot}, point, across, down);`,
  ).join('\n  else ')}
  else return false;
  return true;
}`;

interface Held extends Size {
  readonly layers: PictureLayers;
  readonly source: ImageSource;
}

/**
 * Textures of their own for the few pictures that are largest on screen, which the shaders read in
 * place of those pictures' layers. They are decoded from the files as the eye comes near.
 */
export class CloseUps implements CloseUpTextures {
  readonly glsl = GLSL;
  private readonly layerNumbers = new Float32Array(CLOSE_UP_SLOTS).fill(NO_LAYER);
  readonly resources = {
    closeUps: new UniformGroup({
      uCloseUpLayers: { value: this.layerNumbers, type: 'f32', size: CLOSE_UP_SLOTS },
    }),
    ...Object.fromEntries(SLOTS.map((slot) => [`uCloseUp${slot}`, Texture.EMPTY.source])),
  };
  readonly shaders: Shader[] = [];
  private readonly slots: (Held | null)[] = SLOTS.map(() => null);
  private readonly failed = new Set<PictureLayers>();
  private readonly budget: number;
  private isDecoding = false;
  private isDestroyed = false;

  constructor(
    private readonly surfaces: PictureArray,
    private readonly overlays: PictureArray,
    private readonly quality: Quality,
    private readonly onArrival: () => void,
  ) {
    this.budget = PICTURE_BUDGET - surfaces.bytes - overlays.bytes;
  }

  serves(overlay: boolean): boolean {
    // The low tier has no time to filter whole walls.
    return overlay ? this.overlays.hasOwn : this.surfaces.hasOwn && this.quality !== 'low';
  }

  wrap({ vertex, fragment }: Lookup): Lookup {
    // Below the high tier, a colour is left where it lies in its number.
    const scale = this.quality === 'high' ? 'vec4(1.0)' : 'vec4(0xff, 0xff00, 0xff0000, 1)';
    return {
      vertex: `${vertex.replaceAll('preparePicture(', 'prepareLayer(')}
out vec2 vCloseUp;
void preparePicture() { vCloseUp = aPicture.xy; prepareLayer(); }`,
      fragment: `${fragment.replaceAll(' picture(', ' layerPicture(')}
${GLSL}
in vec2 vCloseUp;
vec4 picture(vec2 point) {
  vec4 paint;
  vec2 moved = vCloseUp + (point - vPicture.xy) * CELLS;
  if (!closeUp(vPaint.a, moved, paint)) return layerPicture(point);
#ifdef glows
  paint.a = layerPicture(point).a;
#endif
  return paint * ${scale};
}`,
    };
  }

  follow(camera: Camera, slices: readonly Slice[]): void {
    if (this.isDecoding) return;
    const plan = planCloseUps(this.needsOf(camera, slices), this.budget);
    for (const [layers, size] of plan) {
      const held = this.slots.find((one) => one?.layers === layers);
      if (!held || held.width < size.width) return void this.decode(layers, size, plan);
    }
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const held of this.slots) release(held);
  }

  private needsOf({ lens }: Camera, slices: readonly Slice[]): Map<PictureLayers, Need> {
    const { surfaces, overlays } = this;
    const servesSurfaces = this.serves(false);
    const needs = new Map<PictureLayers, Need>();
    const add = (array: PictureArray, layers: PictureLayers | undefined, wants: number): void => {
      const { own, frames } = layers?.source ?? {};
      if (!layers || !own || frames !== 1 || this.failed.has(layers)) return;
      if (wants <= (needs.get(layers)?.wants ?? 0)) return;
      needs.set(layers, { size: own, has: array.size / array.cells, wants });
    };
    for (const { surface, material, span, cellX, cellY, viewpoint: eye } of slices) {
      const distance = Math.max(NEAREST, Math.hypot(cellX - eye.x, cellY - eye.y) - 0.25);
      const pixelsACell = lens.focal / distance;
      if (material && servesSurfaces)
        add(surfaces, surfaces.layersOf(material.picture), pixelsACell);
      if (surface !== 'cell') continue;
      for (const prism of servesSurfaces ? span.prisms : []) {
        if (prism.material) add(surfaces, surfaces.layersOf(prism.material.picture), pixelsACell);
      }
      for (const { thing } of span.appearances) {
        for (const look of thing.looks)
          add(overlays, overlays.layersFor(look), look.size * pixelsACell);
      }
    }
    return needs;
  }

  private async decode(
    layers: PictureLayers,
    size: Size,
    plan: ReadonlyMap<PictureLayers, Size>,
  ): Promise<void> {
    const { own, smooth, isSprite } = layers.source;
    this.isDecoding = true;
    const resource = await scaledPicture(own!.file, size).catch(() => null);
    this.isDecoding = false;
    if (this.isDestroyed) return resource?.close();
    if (resource) {
      const source = new ImageSource({
        resource,
        alphaMode: 'premultiplied-alpha',
        addressMode: isSprite ? 'clamp-to-edge' : 'repeat',
        autoGenerateMipmaps: true,
        scaleMode: 'linear',
        ...(smooth ? { maxAnisotropy: this.quality === 'high' ? 8 : 1 } : { magFilter: 'nearest' }),
      });
      this.makeRoom(layers, size, plan);
      this.put(this.slots.indexOf(null), { ...size, layers, source });
    } else this.failed.add(layers);
    this.onArrival();
  }

  /** What is out of the plan, or larger than planned, stays until its slot or its bytes are needed. */
  private makeRoom(
    layers: PictureLayers,
    size: Size,
    plan: ReadonlyMap<PictureLayers, Size>,
  ): void {
    const { slots } = this;
    const smaller = slots.findIndex((held) => held?.layers === layers);
    if (smaller >= 0) this.put(smaller, null);
    const isFull = (): boolean =>
      !slots.includes(null) ||
      slots.reduce((sum, held) => sum + (held ? bytesOf(held) : 0), bytesOf(size)) > this.budget;
    const isUnplanned = (held: Held): boolean => !plan.has(held.layers);
    const isOversized = (held: Held): boolean => held.width > plan.get(held.layers)!.width;
    for (const isSpare of [isUnplanned, isOversized]) {
      for (const [slot, held] of slots.entries()) {
        if (held && isFull() && isSpare(held)) this.put(slot, null);
      }
    }
  }

  private put(slot: number, held: Held | null): void {
    const before = this.slots[slot];
    this.slots[slot] = held;
    const offset = held?.layers.source.isSprite ? OVERLAY : 0;
    this.layerNumbers[slot] = held ? held.layers.first + offset : NO_LAYER;
    for (const { resources } of this.shaders) {
      resources[`uCloseUp${slot}`] = held?.source ?? Texture.EMPTY.source;
    }
    release(before);
  }
}

function release(held: Held | null): void {
  (held?.source.resource as ImageBitmap | undefined)?.close();
  held?.source.destroy();
}
