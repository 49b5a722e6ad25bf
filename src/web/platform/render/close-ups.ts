import { ImageSource, Texture, UniformGroup, type Shader } from 'pixi.js';
import type { Lens } from '../../../engine/cast/camera';
import type { Size } from '../../../engine/share/shrink';
import { scaledPicture } from '../own-files';
import { bytesOf, closeUpSlots, planCloseUps, type Need } from './close-up-plan';
import type { Lookup } from './lookups';
import { measureMagnification } from './magnification';
import type { PictureArray, PictureLayers } from './picture-array';
import { pictureBudget } from './picture-budget';
import type { PictureSource } from './picture-files';
import type { PolygonMesh } from './polygon-mesh';
import type { CloseUpTextures, PaintedView } from './room-pictures';
import type { Quality } from './quality';

/** Added to an overlay's layer, to tell it from a surface's. */
const OVERLAY = 1000;
const NO_LAYER = -1;
const MOST_LAYERS = 256;
/** In bytes: more would not be seen. */
const LARGEST_BUDGET = 140e6;
/** A close-up is asked for this many times as far away as it is needed, so that it comes in time. */
const LEAD = 1.5;

/** `closeUp` says whether a layer has one, and if so gives its colour at a point, which is in cells. */
const glslFor = (slots: readonly number[]): string => `
uniform float uCloseUpLayers[${slots.length}];
uniform float uCloseUpScales[${slots.length}];
uniform highp sampler2D ${slots.map((slot) => `uCloseUp${slot}`).join(', ')};

#define READ(picture, scale) textureGrad(picture, point * scale, across * scale, down * scale)

bool closeUp(float layer, vec2 point, out vec4 paint) {
  vec2 across = dFdx(point), down = dFdy(point);
#ifdef overlay
  layer += ${OVERLAY}.0;
#endif
  ${slots
    .map(
      (slot) =>
        `if (layer == uCloseUpLayers[${slot}]) paint = READ(uCloseUp${slot}, uCloseUpScales[${slot}]);`,
    )
    .join('\n  else ')}
  else return false;
  return true;
}`;

interface Held extends Size {
  readonly layers: PictureLayers;
  readonly source: ImageSource;
}

/** The cells along a side of a picture's file. */
const cellsOf = ({ sharp }: PictureSource): number => sharp?.cells ?? 1;

/**
 * Textures of their own for the few pictures that are largest on screen, which the shaders read in
 * place of those pictures' layers. They are decoded from the files as the eye comes near.
 */
export class CloseUps implements CloseUpTextures {
  readonly resources: CloseUpTextures['resources'];
  readonly shaders: Shader[] = [];
  arrival: Promise<void> | null = null;
  private readonly glsl: string;
  private readonly layerNumbers: Float32Array;
  private readonly scales: Float32Array;
  private readonly slots: (Held | null)[];
  /** The pictures that could have one. Each is struck off if its file fails. */
  private readonly candidates: Record<'surfaces' | 'overlays', Set<PictureLayers>>;
  private readonly largest = new Float32Array(MOST_LAYERS);
  private readonly budget: number;
  private isDestroyed = false;

  constructor(
    private readonly surfaces: PictureArray,
    private readonly overlays: PictureArray,
    private readonly quality: Quality,
    private readonly onArrival: () => void,
  ) {
    const size = closeUpSlots(quality);
    const slots = Array.from({ length: size }, (_, slot) => slot);
    this.glsl = glslFor(slots);
    this.slots = slots.map(() => null);
    this.layerNumbers = new Float32Array(size).fill(NO_LAYER);
    this.scales = new Float32Array(size);
    this.resources = {
      closeUps: new UniformGroup({
        uCloseUpLayers: { value: this.layerNumbers, type: 'f32', size },
        uCloseUpScales: { value: this.scales, type: 'f32', size },
      }),
      ...Object.fromEntries(slots.map((slot) => [`uCloseUp${slot}`, Texture.EMPTY.source])),
    };
    const hasFile = ({ source: { own, sharp, frames } }: PictureLayers): boolean =>
      frames === 1 && !!(own ?? (quality === 'high' && sharp));
    this.candidates = {
      // The low tier has no time to filter whole walls.
      surfaces: new Set(quality === 'low' ? [] : surfaces.all.filter(hasFile)),
      overlays: new Set(overlays.all.filter(hasFile)),
    };
    this.budget = Math.min(
      pictureBudget(quality) - surfaces.bytes - overlays.bytes,
      LARGEST_BUDGET,
    );
  }

  serves(overlay: boolean): boolean {
    return this.candidates[overlay ? 'overlays' : 'surfaces'].size > 0;
  }

  wrap({ vertex, fragment }: Lookup): Lookup {
    // Below the high tier, a colour is left where it lies in its number.
    const scale = this.quality === 'high' ? 'vec4(1.0)' : 'vec4(0xff, 0xff00, 0xff0000, 1)';
    return {
      vertex: `${vertex.replaceAll('preparePicture(', 'prepareLayer(')}
out vec2 vCloseUp;
void preparePicture() { vCloseUp = aPicture.xy; prepareLayer(); }`,
      fragment: `${fragment.replaceAll(' picture(', ' layerPicture(')}
${this.glsl}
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

  follow(lens: Lens, view: PaintedView): void {
    if (this.arrival) return;
    const needs = new Map([
      ...this.needsOf('surfaces', lens, [view.surfaces, view.floors, view.facets]),
      ...this.needsOf('overlays', lens, [view.overlays]),
    ]);
    const plan = planCloseUps(needs, this.budget, this.slots.length);
    for (const [layers, size] of plan) {
      const held = this.slots.find((one) => one?.layers === layers);
      if (held && held.width >= size.width) continue;
      this.arrival = this.decode(layers, size, plan);
      return;
    }
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const held of this.slots) release(held);
  }

  private needsOf(
    array: 'surfaces' | 'overlays',
    lens: Lens,
    meshes: readonly PolygonMesh[],
  ): [PictureLayers, Need][] {
    const { largest } = this;
    const candidates = [...this.candidates[array]];
    if (candidates.length === 0) return [];
    largest.fill(NO_LAYER);
    for (const { first } of candidates) largest[first] = 0;
    for (const mesh of meshes) measureMagnification(mesh, lens, largest);
    const texelsACell = this[array].size / this[array].cells;
    return candidates
      .filter(({ first }) => LEAD * largest[first] > texelsACell)
      .map((layers) => {
        const { source, first } = layers;
        const [size, cells] = [(source.own ?? source.sharp)!, cellsOf(source)];
        return [layers, { size, has: cells * texelsACell, wants: cells * LEAD * largest[first] }];
      });
  }

  private async decode(
    layers: PictureLayers,
    size: Size,
    plan: ReadonlyMap<PictureLayers, Size>,
  ): Promise<void> {
    const { smooth, isSprite } = layers.source;
    const resource = await decoded(layers.source, size).catch(() => null);
    this.arrival = null;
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
    } else for (const candidates of Object.values(this.candidates)) candidates.delete(layers);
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
    const offset = held && this.overlays.all.includes(held.layers) ? OVERLAY : 0;
    this.scales[slot] = held ? 1 / cellsOf(held.layers.source) : 1;
    this.layerNumbers[slot] = held ? held.layers.first + offset : NO_LAYER;
    for (const { resources } of this.shaders) {
      resources[`uCloseUp${slot}`] = held?.source ?? Texture.EMPTY.source;
    }
    release(before);
  }
}

async function decoded({ own, sharp }: PictureSource, size: Size): Promise<ImageBitmap> {
  const file = own?.file ?? (await (await fetch(sharp!.address)).blob());
  return scaledPicture(file, size);
}

function release(held: Held | null): void {
  (held?.source.resource as ImageBitmap | undefined)?.close();
  held?.source.destroy();
}
