import { TICKS_PER_SECOND } from '../../../engine/math/units';
import type { State } from '../../../engine/model/state';
import type { Camera } from '../../../engine/cast/camera';
import { torchBrightness } from '../../../engine/light/torch';
import { findOverlays, type Overlay } from '../../../engine/cast/overlays';
import { Plane, Polygon } from '../../../engine/cast/polygon';
import { unlitLevel } from '../../../engine/cast/shading';
import type { Slice } from '../../../engine/cast/slice';
import type { Sprite } from '../../../engine/cast/sprites';
import type { Material } from '../../../engine/world/material';
import type { World } from '../../../engine/world/world';
import type { Blinds } from './occluders';
import { Brush } from './brush';
import type { Footprint } from './footprint';
import type { Palette } from './palette';
import { mapSprite, mapSurface, placePatch } from './picture-mapping';
import type { PolygonMesh } from './polygon-mesh';

/** In a classic overlay, the layer that asks the shader for a round dot. */
const ROUND_LAYER = -1;
const FRAMES_PER_SECOND = 10;
/** In cells. A sprite that the eye is inside would only be a blur across the whole screen. */
const NEAREST_SPRITE = 0.06;
/** A halo fades out from twice this depth, before it can white out the screen. */
const NEAREST_HALO = 0.6;
/** A sprite is not worth cutting into patches if it would fit on the screen this many times. */
const SMALL = 16;

/** Turns a frame's sprites and panes into polygons, from the back to the front. */
export class OverlayPainter {
  private overlays: readonly Overlay[] = [];
  private readonly brush: Brush;
  private readonly polygon = new Polygon();
  private readonly piece = new Polygon();
  private readonly plane = new Plane();
  private palette!: Palette;
  private world!: World;
  private camera!: Camera;
  private tick = 0;

  constructor(
    private readonly mesh: PolygonMesh,
    private readonly blinds: Blinds,
  ) {
    this.brush = new Brush(blinds);
  }

  /** Finds the frame's overlays, and what they will hide. Surfaces are painted between this and `paint`. */
  arrange(
    palette: Palette,
    world: World,
    state: State,
    camera: Camera,
    slices: readonly Slice[],
  ): void {
    this.brush.begin(camera, world.scenery);
    this.polygon.begin(camera);
    this.palette = palette;
    this.world = world;
    this.camera = camera;
    this.tick = state.tick;
    this.overlays = findOverlays(state, camera, slices);
    this.blinds.begin(camera.lens.width * camera.lens.height);
    for (let i = this.overlays.length - 1; i >= 0 && !this.blinds.isFull; i--) {
      const { sprite } = this.overlays[i];
      if (sprite && this.shapeSolidPart(sprite)) this.blinds.add(this.polygon, i);
    }
  }

  paint(): void {
    for (let i = 0; i < this.overlays.length; i++) {
      this.blinds.order = i;
      const { sprite, slice, depth } = this.overlays[i];
      this.brush.spreadDepth = Math.max(sprite ? sprite.dot.depth : depth, NEAREST_SPRITE);
      if (sprite) this.paintSprite(sprite);
      else this.paintPane(slice, slice.material as Material);
    }
  }

  /** False if it has none, or is drawn from a smaller copy of its picture, whose edges are blurred. */
  private shapeSolidPart(sprite: Sprite): boolean {
    const { brush, polygon, plane, palette } = this;
    const { overlays: pictures } = palette;
    if (!pictures || palette.pictures.isBare || sprite.dot.size < 2 * pictures.size) return false;
    if (sprite.look.pose !== 'upright' || sprite.isHalo || sprite.dot.depth < NEAREST_SPRITE)
      return false;
    const { frames, footprints } = pictures.layersOf(sprite.look.picture);
    const solid = footprints.at(this.frameOf(sprite) % frames)?.solid;
    if (!solid || !sprite.shape(polygon)) return false;
    mapSprite(brush, sprite);
    return polygon.trimTo(placePatch(plane, brush, solid));
  }

  /** Each thing starts on its own frame, so that a row of candles does not flicker as one. */
  private frameOf({ thing }: Sprite): number {
    return Math.floor((this.tick * FRAMES_PER_SECOND) / TICKS_PER_SECOND) + (thing?.index ?? 0);
  }

  private paintSprite(sprite: Sprite): void {
    const { brush, polygon } = this;
    const pictures = this.palette.overlays;
    const { look } = sprite;
    if (look.pose === 'upright' && sprite.dot.depth < NEAREST_SPRITE) return;
    if (sprite.isHalo && (!pictures || sprite.dot.depth < NEAREST_HALO)) return;
    const layers = pictures?.layersOf(look.picture);
    if (!sprite.shape(polygon)) return;
    mapSprite(brush, sprite);
    brush.dip(pictures ? look.tint : look.color, sprite.window.viewpoint);
    if (!look.glows) this.illuminate(sprite.window, sprite);
    if (sprite.isHalo && sprite.dot.depth < 2 * NEAREST_HALO) {
      const fade = sprite.dot.depth / NEAREST_HALO - 1;
      brush.red *= fade;
      brush.green *= fade;
      brush.blue *= fade;
    }
    const frame = layers ? this.frameOf(sprite) % layers.frames : 0;
    brush.layer = layers ? layers.first + frame : ROUND_LAYER;
    const footprint = layers?.footprints.at(frame);
    if (footprint) this.paintWithin(footprint);
    else brush.paint(polygon, this.mesh);
  }

  private paintWithin({ whole, patches }: Footprint): void {
    const { brush, polygon, piece, plane, mesh } = this;
    const { width, height } = this.camera.lens;
    if (!polygon.trimTo(placePatch(plane, brush, whole))) return;
    if (polygon.pixels() * SMALL < width * height) return brush.paint(polygon, mesh);
    for (let i = 0; i < patches.length; i++) {
      piece.copy(polygon);
      if (piece.trimTo(placePatch(plane, brush, patches[i]))) brush.paint(piece, mesh);
    }
  }

  private paintPane(slice: Slice, material: Material): void {
    const { brush, polygon, plane } = this;
    const pictures = this.palette.overlays;
    plane.setFromSlice(slice);
    polygon.outline(slice, 0);
    polygon.layOn(plane, slice.viewpoint);
    mapSurface(brush, slice);
    brush.dip(pictures ? material.tint : material.color, slice.viewpoint);
    brush.layer = pictures ? pictures.layersOf(material.picture).first : 0;
    this.illuminate(slice, null);
    brush.paint(polygon, this.mesh);
  }

  /** Multiplies the brush by the light on a sprite, or else on a slice's pane. */
  private illuminate({ viewpoint: eye, span, cellX, cellY }: Slice, sprite: Sprite | null): void {
    const { brush } = this;
    const { overlays: pictures, light } = this.palette;
    const { scenery } = this.world;
    if (!light) {
      const level = pictures ? unlitLevel(scenery) : 1;
      brush.red *= level;
      brush.green *= level;
      brush.blue *= level;
      return;
    }
    const thing = sprite ? sprite.thing : span.things[0];
    const { color } = thing
      ? light.sprites.onThing(thing, eye.twist)
      : light.sprites.onPlayer(this.camera);
    const torch = scenery.torch ?? 0;
    // From its centre, as a wide sprite is painted in a piece for each cell.
    const east = (sprite ? sprite.centre[0] : cellX) - eye.x;
    const south = (sprite ? sprite.centre[1] : cellY) - eye.y;
    const torchlight = torchBrightness(east * east + south * south) / 255;
    brush.red *= color[0] + (torch >> 16) * torchlight;
    brush.green *= color[1] + ((torch >> 8) & 255) * torchlight;
    brush.blue *= color[2] + (torch & 255) * torchlight;
  }
}
