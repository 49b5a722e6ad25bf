import type { Shader } from 'pixi.js';
import { Lens } from '../../../engine/cast/camera';
import { FanCaster } from '../../../engine/cast/fan/fan-caster';
import { FollowCamera } from '../../../engine/cast/follow-camera';
import { startState } from '../../../engine/sim/start';
import type { Dresser } from '../../../engine/cast/dressing/trim';
import { HINT_HALO, HINT_LOOK } from '../../../engine/cast/hint-looks';
import type { castRay } from '../../../engine/cast/plain-caster';
import type { Ribbons } from '../../../engine/cast/ribbons';
import { picturesOf, type Pictured } from '../../../engine/cast/world-pictures';
import type { Path } from '../../../engine/map/locate';
import type { World } from '../../../engine/world/world';
import type { Lookup } from './lookups';
import type { OverlayPainter } from '../../../engine/paint/overlay-painter';
import type { PictureArray } from './picture-array';
import type { panoramaOf } from './panorama';
import {
  loadPicture,
  textureAddress,
  type FineLayer,
  type PictureFolder,
  type PictureSource,
} from './picture-files';
import type { PolygonMesh } from './polygon-mesh';
import type { Quality } from './quality';
import type { RoomLight } from './room-light';

/** The images that one room needs, and no others. */
export interface RoomPictures {
  readonly surfaces: readonly PictureSource[];
  /** Sprites and panes: whatever is drawn over the surfaces. */
  readonly overlays: readonly PictureSource[];
  /** Absent from bare pictures, whose overlays, sky, trim and lamplight are still to come. */
  readonly RoomLight?: typeof RoomLight;
  readonly OverlayPainter?: typeof OverlayPainter;
  readonly dresser?: Dresser;
  /** The classic look's caster. Until it has come, the fan caster stands in. */
  readonly castRay?: typeof castRay;
  /** Given if the world shows beams or wires. */
  readonly Ribbons?: typeof Ribbons;
  readonly skyName: World['scenery']['sky'];
  readonly sky: HTMLImageElement | null;
  /** It is there whenever the sky is. */
  readonly panoramaOf?: typeof panoramaOf;
  /** The highest tier that they have been refined for. */
  readonly quality: Quality;
  /** A layer for each of `surfaces`, for the tiers above low. */
  readonly fine: readonly FineLayer[] | null;
  /** Whether the map has pictures of its own that may be too large for a layer. */
  readonly hasLarge?: boolean;
  /** Null unless it has, or the built-in pictures have sharp files. */
  readonly closeUps:
    | ((
        surfaces: PictureArray,
        overlays: PictureArray,
        quality: Quality,
        onArrival: () => void,
      ) => CloseUpTextures)
    | null;
  /** The names of the built-in ones that could not be loaded, and so are drawn in a flat colour. */
  readonly missing: readonly string[];
  /** What is wrong with the map's own files. */
  readonly faults: readonly FileFault[];
}

export interface FileFault {
  /** Where the map names the file. */
  readonly at: Path;
  readonly message: string;
}

/** The meshes of a `View` that show pictures. */
export type PaintedView = Readonly<
  Record<'surfaces' | 'floors' | 'facets' | 'overlays', PolygonMesh>
>;

/** What the renderer knows of `CloseUps`, whose code is loaded only for a map that needs it. */
export interface CloseUpTextures {
  /** A shader that reads close-ups takes these resources, and is added to `shaders`. */
  readonly resources: Readonly<Record<string, object>>;
  readonly shaders: Shader[];
  /** Whether the shader of overlays, or else that of surfaces, has any to read. */
  serves(overlay: boolean): boolean;
  /** Makes a lookup read a layer's close-up while it has one. */
  wrap(lookup: Lookup): Lookup;
  /** Begins to decode what a painted view would look sharper with. */
  follow(lens: Lens, view: PaintedView): void;
  /** Null unless one is being decoded. */
  readonly arrival: Promise<void> | null;
  destroy(): void;
}

/** The surfaces' pictures that a wide view from the start shows. */
function inOpeningView(world: World): Set<string | undefined> {
  const state = startState(world);
  const { camera } = new FollowCamera(world, state, new Lens(160, 120, 110));
  return new Set(
    new FanCaster().cast(world, state, camera).map(({ material }) => material?.picture),
  );
}

/** Loads the built-in pictures, or if bare only those of the opening view. The map's own are left pending. */
export async function loadRoomPictures(world: World, isBare = false): Promise<RoomPictures> {
  const { textures, sky } = world.scenery;
  const { surfaces, panes, sprites } = picturesOf(world);
  const [addresses, footprints, panoramas] = isBare
    ? []
    : await Promise.all([
        import('./picture-addresses'),
        import('../../../engine/paint/footprint'),
        import('./panorama'),
      ]).catch(() => []);
  const load = async (
    folder: PictureFolder,
    { picture: name, color, isStill }: Pictured,
    isWanted = true,
  ): Promise<PictureSource> => {
    const isPending = textures.has(name);
    const isSprite = folder === 'sprites';
    const address = isSprite
      ? addresses?.builtInPictureAddress(folder, name)
      : textureAddress(name);
    const image = isWanted && !isPending ? await loadPicture(address) : null;
    return {
      name,
      image,
      color,
      isPending,
      isSprite,
      mayBeRow: isSprite && !isStill,
      frames: image && isSprite ? Math.ceil(image.width / image.height) : 1,
      aspect: 1,
      smooth: true,
      footprintOf: isSprite ? footprints?.footprintOf : undefined,
      additive: name === 'halo' && !isPending,
    };
  };

  const overlays = new Map<string, Promise<PictureSource>>();
  const addOverlay = (folder: PictureFolder, pictured: Pictured): void => {
    const key = `${pictured.isStill ?? false} ${pictured.picture}`;
    if (!overlays.has(key)) overlays.set(key, load(folder, pictured, !isBare));
  };
  for (const sprite of sprites) addOverlay('sprites', sprite);
  for (const pane of panes) addOverlay('textures', pane);

  // A hint's pictures are not the map's, so its author is not told if they are missing.
  const ownOverlays = overlays.size;
  addOverlay('sprites', HINT_LOOK);
  addOverlay('sprites', HINT_HALO);

  const hasRibbons = world.scenery.showsWires || world.things.some(({ kind }) => kind === 'beam');
  const opening = isBare ? inOpeningView(world) : undefined;
  const [surfaceSources, overlaySources, skyImage, trim, ribbons, painter, plainCaster, light] =
    await Promise.all([
      Promise.all(
        surfaces.map((surface) => load('textures', surface, opening?.has(surface.picture))),
      ),
      Promise.all(overlays.values()),
      loadPicture(sky && addresses?.skyAddress(sky)),
      isBare ? null : import('../../../engine/cast/dressing/trim').catch(() => null),
      isBare || !hasRibbons ? null : import('../../../engine/cast/ribbons').catch(() => null),
      isBare ? null : import('../../../engine/paint/overlay-painter').catch(() => null),
      isBare ? null : import('../../../engine/cast/plain-caster').catch(() => null),
      isBare ? null : import('./room-light').catch(() => null),
    ]);
  const missing = [...surfaceSources, ...overlaySources.slice(0, ownOverlays)].filter(
    ({ image, isPending }) => !image && !isPending,
  );
  return {
    surfaces: surfaceSources,
    overlays: overlaySources,
    RoomLight: light?.RoomLight,
    OverlayPainter: painter?.OverlayPainter,
    dresser: trim?.DRESSER,
    castRay: plainCaster?.castRay,
    Ribbons: ribbons?.Ribbons,
    skyName: sky,
    sky: skyImage,
    panoramaOf: panoramas?.panoramaOf,
    quality: 'low',
    fine: null,
    closeUps: null,
    missing: [
      ...new Set(missing.map(({ name }) => name)),
      ...(sky && !skyImage ? [`of the ${sky} sky`] : []),
      ...(!isBare && !painter ? ['of the sprites and panes'] : []),
      ...(!isBare && !light ? ['of the lamplight'] : []),
      ...(!isBare && hasRibbons && !ribbons ? ['of the beams and wires'] : []),
      ...(!isBare && !trim && world.scenery.styles.length > 0 ? ['of the trim'] : []),
    ],
    faults: [],
  };
}
