import { TICKS_PER_SECOND } from '../../engine/math/units';
import type { State } from '../../engine/model/state';
import type { Camera } from '../../engine/view/camera';
import { Overlays } from '../../engine/view/overlays';
import { Plane, Polygon } from '../../engine/view/polygon';
import type { Pool } from '../../engine/view/pool';
import type { Slice } from '../../engine/view/slice';
import type { Sprite } from '../../engine/view/sprites';
import type { Material } from '../../engine/world/material';
import type { World } from '../../engine/world/world';
import { Brush } from './brush';
import type { PictureArray } from './picture-array';
import { mapSprite, mapSurface } from './picture-mapping';
import type { PolygonMesh } from './polygon-mesh';
import { ROUND_LAYER } from './shaders';

const FRAMES_PER_SECOND = 10;
/** In cells. A sprite that the eye is inside would only be a blur across the whole screen. */
const NEAREST_SPRITE = 0.06;

/** Turns a frame's sprites and panes into polygons, from the back to the front. */
export class OverlayPainter {
  private readonly overlays = new Overlays();
  private readonly brush = new Brush();
  private readonly polygon = new Polygon();
  private readonly plane = new Plane();

  /** Without pictures it paints the classic look. */
  constructor(
    private readonly pictures: PictureArray | null,
    private readonly mesh: PolygonMesh,
  ) {}

  paint(world: World, state: State, camera: Camera, slices: Pool<Slice>): void {
    this.brush.begin(camera, world.scenery.fogDistance);
    this.polygon.begin(camera);
    const { items, count } = this.overlays.backToFront(state, camera, slices);
    for (let i = 0; i < count; i++) {
      const { sprite, slice } = items[i];
      if (sprite) this.paintSprite(sprite, state.tick);
      else this.paintPane(slice, slice.material as Material);
    }
  }

  private paintSprite(sprite: Sprite, tick: number): void {
    const { brush, polygon, pictures } = this;
    const { look, thing } = sprite;
    if (look.pose === 'upright' && sprite.depth < NEAREST_SPRITE) return;
    if (!sprite.shape(polygon)) return;
    mapSprite(brush, sprite);
    brush.dip(pictures ? look.tint : look.color, sprite.visit.viewpoint);
    brush.layer = ROUND_LAYER;
    if (pictures) {
      const { first, frames } = pictures.layersOf(look.picture);
      // Each thing starts on its own frame, so that a row of candles does not flicker as one.
      const frame = Math.floor((tick * FRAMES_PER_SECOND) / TICKS_PER_SECOND) + (thing?.index ?? 0);
      brush.layer = first + (frame % frames);
    }
    brush.paint(polygon, this.mesh);
  }

  private paintPane(slice: Slice, material: Material): void {
    const { brush, polygon, plane, pictures } = this;
    plane.setFromSlice(slice);
    polygon.outline(slice, 0);
    polygon.layOn(plane, slice.viewpoint);
    mapSurface(brush, slice);
    brush.dip(pictures ? material.tint : material.color, slice.viewpoint);
    brush.layer = pictures ? pictures.layersOf(material.picture).first : 0;
    brush.paint(polygon, this.mesh);
  }
}
