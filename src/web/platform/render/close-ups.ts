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

/** Gives each polygon its close-up: the slot or else -1, the scale, and whether to read the layer. */
const vertexFor = (slots: number): string => `
uniform vec3 uCloseUps[${slots}];
out vec2 vInCloseUp;
flat out vec3 vCloseUp;

void preparePicture() {
  float layer = aPaint.a;
#ifdef overlay
  layer += ${OVERLAY}.0;
#endif
  vCloseUp = vec3(-1.0, 0.0, 1.0);
  for (int slot = 0; slot < ${slots}; slot++) {
    if (uCloseUps[slot].x == layer) vCloseUp = vec3(slot, uCloseUps[slot].yz);
  }
  vInCloseUp = aPicture.xy;
  prepareLayer();
}`;

/**
 * A whole polygon takes one branch, so the filter still knows its neighbours' points, and needs no
 * `textureGrad`, which is four times as slow in software. Some drivers take every branch. They read
 * a single texel in the others, which costs little.
 */
const fragmentFor = (slots: readonly number[], scale: string): string => `
uniform highp sampler2D ${slots.map((slot) => `uCloseUp${slot}`).join(', ')};
in vec2 vInCloseUp;
flat in vec3 vCloseUp;

#define READ(slot, from) if (vCloseUp.x == slot) paint = texture(from, moved * float(vCloseUp.x == slot));

vec4 picture(vec2 point) {
  vec2 moved = (vInCloseUp + (point - vPicture.xy) * CELLS) * vCloseUp.y;
  vec4 paint = vec4(1.0), layer = vec4(1.0);
  ${slots.map((slot) => `READ(${slot}.0, uCloseUp${slot})`).join('\n  ')}
  if (vCloseUp.z > 0.5) layer = layerPicture(point);
#ifdef glows
  paint.a = layer.a;
#endif
  return vCloseUp.x < 0.0 ? layer : paint * ${scale};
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
  /** Three numbers for each slot: its layer, its scale, and 1 if that layer must be read for its glow. */
  private readonly table: Float32Array;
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
    this.slots = slots.map(() => null);
    this.table = new Float32Array(3 * size).fill(NO_LAYER);
    this.resources = {
      closeUps: new UniformGroup({ uCloseUps: { value: this.table, type: 'vec3<f32>', size } }),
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
    const slots = [...this.slots.keys()];
    return {
      vertex: vertex.replaceAll('preparePicture(', 'prepareLayer(') + vertexFor(slots.length),
      fragment: fragment.replaceAll(' picture(', ' layerPicture(') + fragmentFor(slots, scale),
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
    this.table.set(held ? this.rowFor(held.layers) : [NO_LAYER], 3 * slot);
    for (const { resources } of this.shaders) {
      resources[`uCloseUp${slot}`] = held?.source ?? Texture.EMPTY.source;
    }
    release(before);
  }

  private rowFor(layers: PictureLayers): number[] {
    const isOverlay = this.overlays.all.includes(layers);
    return [
      layers.first + (isOverlay ? OVERLAY : 0),
      1 / cellsOf(layers.source),
      Number(!isOverlay && glows(this.surfaces, layers)),
    ];
  }
}

/** Whether any texel of a picture glows. Its file does not say where, but its layer's alpha does. */
function glows({ source, hasGlow }: PictureArray, { first }: PictureLayers): boolean {
  const length = 4 * source.width * source.height;
  const bytes = new Uint8Array((source.resource as Uint8Array).buffer, first * length, length);
  for (let alpha = 3; hasGlow && alpha < length; alpha += 4) if (bytes[alpha] < 255) return true;
  return false;
}

async function decoded({ own, sharp }: PictureSource, size: Size): Promise<ImageBitmap> {
  const file = own?.file ?? (await (await fetch(sharp!.address)).blob());
  return scaledPicture(file, size);
}

function release(held: Held | null): void {
  (held?.source.resource as ImageBitmap | undefined)?.close();
  held?.source.destroy();
}
