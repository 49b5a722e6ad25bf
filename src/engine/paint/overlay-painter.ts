import { TICKS_PER_SECOND } from '../math/units';
import type { State } from '../model/state';
import type { Camera } from '../cast/camera';
import { torchBrightness } from '../light/falloff';
import { spriteLightOf, type SpriteLight } from '../light/sprite-light';
import { findOverlays, type Overlay } from '../cast/overlays';
import { Plane, Polygon } from '../cast/polygon';
import { unlitLevel } from '../cast/shading';
import type { Slice } from '../cast/slice';
import type { Sprite } from '../cast/sprites';
import type { Material } from '../world/material';
import type { World } from '../world/world';
import type { Occluders } from './occluders';
import { PolygonWriter } from './polygon-writer';
import type { Footprint } from './footprint';
import { mapSurface } from './picture-mapping';
import { mapRibbon, mapSprite, placePatch } from './sprite-mapping';
import type { Mesh, Palette } from './palette';

/** In a classic overlay, the layer that asks the shader for a round dot. */
const ROUND_LAYER = -1;
const FRAMES_PER_SECOND = 10;
/** In cells. A sprite that the eye is inside would only be a blur across the whole screen. */
const NEAREST_SPRITE = 0.06;
/** A halo fades out from twice this depth, before it can white out the screen. */
const NEAREST_HALO = 0.6;
/** A sprite is not worth cutting into patches if it would fit on the screen this many times. */
const SMALL = 16;
const WIDEST_CLASSIC_RIBBON = 0.1;

/** Turns a frame's sprites and panes into polygons, from the back to the front. */
export class OverlayPainter {
  private overlays: readonly Overlay[] = [];
  private readonly writer: PolygonWriter;
  private readonly polygon = new Polygon();
  private readonly piece = new Polygon();
  private readonly plane = new Plane();
  private palette!: Palette;
  private world!: World;
  private camera!: Camera;
  private light: SpriteLight | null = null;
  private tick = 0;

  constructor(
    private readonly mesh: Mesh,
    private readonly occluders: Occluders,
  ) {
    this.writer = new PolygonWriter(occluders);
  }

  /** Finds the frame's overlays, and what they will hide. Surfaces are painted between this and `paint`. */
  arrange(
    palette: Palette,
    world: World,
    state: State,
    camera: Camera,
    slices: readonly Slice[],
  ): void {
    this.writer.begin(camera, world.scenery);
    this.polygon.begin(camera);
    this.palette = palette;
    this.world = world;
    this.camera = camera;
    this.light = palette.light && spriteLightOf(palette.light.map);
    this.tick = state.tick;
    this.overlays = findOverlays(state, camera, slices);
    this.occluders.begin(camera.lens.width * camera.lens.height);
    for (let i = this.overlays.length - 1; i >= 0 && !this.occluders.hasEnoughSprites; i--) {
      const { sprite } = this.overlays[i];
      if (sprite && this.shapeSolidPart(sprite)) this.occluders.addSprite(this.polygon, i);
    }
  }

  paint(): void {
    for (let i = 0; i < this.overlays.length; i++) {
      this.occluders.order = i;
      const { sprite, slice, depth } = this.overlays[i];
      this.writer.spreadDepth = Math.max(sprite ? sprite.dot.depth : depth, NEAREST_SPRITE);
      if (sprite?.runsAlong) this.paintRibbon(sprite);
      else if (sprite) this.paintSprite(sprite);
      else this.paintPane(slice, slice.material as Material);
    }
  }

  /** False if it has none, or is drawn from a smaller copy of its picture, whose edges are blurred. */
  private shapeSolidPart(sprite: Sprite): boolean {
    const { writer, polygon, plane, palette } = this;
    const { overlays: pictures } = palette;
    if (!pictures || sprite.dot.size < 2 * pictures.size) return false;
    if (sprite.plane.kind !== 'facing' || sprite.isHalo || sprite.dot.depth < NEAREST_SPRITE)
      return false;
    const { frames, footprints, source } = pictures.layersFor(sprite.look);
    const solid = footprints.at(this.frameOf(sprite) % frames)?.solid;
    if (!solid || !sprite.shape(polygon)) return false;
    mapSprite(writer, sprite, source.aspect);
    return polygon.trimTo(placePatch(plane, writer, solid));
  }

  /** Each thing starts on its own frame, so that a row of candles does not flicker as one. */
  private frameOf({ thing }: Sprite): number {
    return Math.floor((this.tick * FRAMES_PER_SECOND) / TICKS_PER_SECOND) + (thing?.index ?? 0);
  }

  private paintSprite(sprite: Sprite): void {
    const { writer, polygon } = this;
    const pictures = this.palette.overlays;
    const { look } = sprite;
    if (look.pose === 'upright' && sprite.dot.depth < NEAREST_SPRITE) return;
    if (sprite.isHalo && (!pictures || sprite.dot.depth < NEAREST_HALO)) return;
    const layers = pictures?.layersFor(look);
    if (!sprite.shape(polygon)) return;
    mapSprite(writer, sprite, layers?.source.aspect);
    writer.setColor(pictures ? look.tint : look.color, sprite.window.viewpoint);
    if (!look.glows) this.illuminate(sprite.window, sprite);
    // Brighter light would clip the highlights of an author's photograph.
    if (layers?.source.own)
      writer.scaleColor(1 / Math.max(1, writer.red, writer.green, writer.blue));
    if (sprite.isHalo && sprite.dot.depth < 2 * NEAREST_HALO) {
      writer.scaleColor(sprite.dot.depth / NEAREST_HALO - 1);
    }
    const frame = layers ? this.frameOf(sprite) % layers.frames : 0;
    writer.layer = layers ? layers.first + frame : ROUND_LAYER;
    const footprint = layers?.footprints.at(frame);
    if (footprint) this.paintWithin(footprint);
    else writer.paint(polygon, this.mesh);
  }

  /** The classic look, which has no glow, shows only the thin lines. */
  private paintRibbon(sprite: Sprite): void {
    const { writer, polygon } = this;
    const pictures = this.palette.overlays;
    const { look } = sprite;
    if ((!pictures && look.size > WIDEST_CLASSIC_RIBBON) || !sprite.shape(polygon)) return;
    mapRibbon(writer, sprite);
    writer.setColor(look.tint, sprite.window.viewpoint);
    writer.layer = pictures ? pictures.layersFor(look).first : ROUND_LAYER;
    // Every piece reads the same copy of the picture, or they would not match at their ends.
    writer.spreadDepth = polygon.distance * NEAREST_SPRITE;
    writer.paint(polygon, this.mesh);
  }

  private paintWithin({ whole, patches }: Footprint): void {
    const { writer, polygon, piece, plane, mesh } = this;
    const { width, height } = this.camera.lens;
    if (!polygon.trimTo(placePatch(plane, writer, whole))) return;
    if (polygon.pixels() * SMALL < width * height) return writer.paint(polygon, mesh);
    for (let i = 0; i < patches.length; i++) {
      piece.copy(polygon);
      if (piece.trimTo(placePatch(plane, writer, patches[i]))) writer.paint(piece, mesh);
    }
  }

  private paintPane(slice: Slice, material: Material): void {
    const { writer, polygon, plane } = this;
    const pictures = this.palette.overlays;
    plane.setFromSlice(slice);
    polygon.outline(slice, 0);
    polygon.layOn(plane, slice.viewpoint);
    mapSurface(writer, slice);
    writer.setColor(pictures ? material.tint : material.color, slice.viewpoint);
    writer.layer = pictures ? pictures.layersOf(material.picture).first : 0;
    this.illuminate(slice, null);
    writer.paint(polygon, this.mesh);
  }

  /** Multiplies the writer by the light on a sprite, or else on a slice's pane. */
  private illuminate({ viewpoint: eye, span, cellX, cellY }: Slice, sprite: Sprite | null): void {
    const { writer, light } = this;
    const pictures = this.palette.overlays;
    const { scenery } = this.world;
    if (!light) {
      return writer.scaleColor(pictures ? unlitLevel(scenery) : 1);
    }
    const thing = sprite ? sprite.thing : span.things[0];
    const { camera } = this;
    const { color } = thing
      ? light.onThing(thing, eye.twist, camera.ribbons)
      : light.onPlayer(camera);
    const torch = scenery.torch ?? 0;
    // From its centre, as a wide sprite is painted in a piece for each cell.
    const east = (sprite ? sprite.centre[0] : cellX) - eye.x;
    const south = (sprite ? sprite.centre[1] : cellY) - eye.y;
    const torchlight = torchBrightness(east * east + south * south) / 255;
    writer.red *= color[0] + (torch >> 16) * torchlight;
    writer.green *= color[1] + ((torch >> 8) & 255) * torchlight;
    writer.blue *= color[2] + (torch & 255) * torchlight;
  }
}
