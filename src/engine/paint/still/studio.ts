import { DEFAULT_FOV, Lens, type Camera } from '../../cast/camera';
import { Details } from '../../cast/details';
import { DRESSER } from '../../cast/dressing/trim';
import { FollowCamera } from '../../cast/follow-camera';
import { Ribbons } from '../../cast/ribbons';
import { LightMap } from '../../light/light-map';
import { lightingOf } from '../../light/lighting';
import type { State } from '../../model/state';
import type { World } from '../../world/world';
import { FacetPainter } from '../facet-painter';
import { Occluders } from '../occluders';
import { OverlayPainter } from '../overlay-painter';
import { PolygonWriter } from '../polygon-writer';
import { SurfacePainter } from '../surface-painter';
import { TileSplitter } from '../tile-splitter';
import { castJoined } from './columns';
import { loadStillPictures, type PictureReader } from './layers';
import { blankPixels, STILL_SIZE, wordOf, type Pixels } from './pixels';
import { Polygons, rasterize } from './raster';
import { LightScout } from './scout';
import { OverlayShader, SURFACE_STRIDE, SurfaceShader } from './shaders';
import { SKY_STRIDE, SkyShader } from './sky';
import { Visibility } from './visibility';

/** Draws still pictures of one room with no GPU: the plain caster, the game's own painters, and then every pixel by hand. */
export class Studio {
  private readonly light: LightMap;
  private readonly details: Details;
  private readonly ribbons: Ribbons;
  private readonly sky = new Polygons(SKY_STRIDE);
  /** Facets, and then surfaces. */
  private readonly opaque = new Polygons(SURFACE_STRIDE);
  private readonly overlays = new Polygons(SURFACE_STRIDE);
  private readonly occluders = new Occluders();
  private readonly writer = new PolygonWriter(this.occluders);
  /** It keeps each cell's facets packed from one picture to the next. */
  private readonly facetPainter = new FacetPainter(
    this.opaque,
    this.opaque,
    this.writer,
    this.occluders,
  );

  private constructor(
    private readonly world: World,
    private readonly pictures: Awaited<ReturnType<typeof loadStillPictures>>,
  ) {
    this.light = new LightMap(world);
    this.details = new Details(world, DRESSER);
    this.ribbons = new Ribbons(world);
  }

  static async open(world: World, reader: PictureReader): Promise<Studio> {
    return new Studio(world, await loadStillPictures(world, reader));
  }

  /** What the player sees. */
  drawView(state: State, { width, height } = STILL_SIZE): Pixels {
    return this.draw(
      state,
      new FollowCamera(this.world, state, new Lens(width, height, DEFAULT_FOV)).camera,
    );
  }

  draw(state: State, eye: Camera): Pixels {
    const { world, light, details, ribbons, pictures } = this;
    ribbons.follow(state);
    details.beginFrame(state.slots);
    light.beginStill(state, details);
    const camera = { details, ribbons, ...eye };
    const slices = castJoined(world, state, camera);

    const { sky, opaque, overlays } = this;
    for (const mesh of [sky, opaque, overlays]) mesh.clear();
    const palette = { light: { map: light, Splitter: TileSplitter }, ...pictures };
    const { occluders, writer } = this;
    const overlayPainter = new OverlayPainter(overlays, occluders);
    overlayPainter.arrange(palette, world, state, camera, slices);
    this.facetPainter.paint(pictures.surfaces, light, details, camera, slices, 'medium');
    const facets = opaque.count;
    new SurfacePainter(opaque, sky, writer, occluders).paint(palette, world, camera, slices);
    overlayPainter.paint();

    const { width, height } = camera.lens;
    const pixels = blankPixels(width, height);
    const { fogColor } = world.scenery;
    const fog = wordOf(fogColor >> 16, (fogColor >> 8) & 255, fogColor & 255);
    new Uint32Array(pixels.data.buffer).fill(fog);
    const target = {
      pixels,
      nearness: new Float32Array(width * height),
      lens: camera.lens,
      scenery: world.scenery,
    };
    const { sky: panorama, layers } = pictures.surfaces;
    if (panorama) rasterize(sky, pixels, new SkyShader(target, panorama));
    const visibility = new Visibility(opaque, facets, target);
    visibility.shade(new LightScout(light));
    light.finishStill();
    visibility.shade(
      new SurfaceShader(target, layers, light.atlas.squares, lightingOf(world).bright),
    );
    rasterize(overlays, pixels, new OverlayShader(target, pictures.overlays.layers));
    return pixels;
  }
}
