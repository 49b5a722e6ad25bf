import type { TrimMaker } from '../../../engine/cast/dressing/trim';
import { HINT_HALO, HINT_LOOK } from '../../../engine/cast/hint-looks';
import { picturesOf, type Pictured } from '../../../engine/cast/world-pictures';
import type { World } from '../../../engine/world/world';
import {
  builtInPictureAddress,
  loadPicture,
  skyAddress,
  type FileLocator,
  type PictureFolder,
  type PictureSource,
} from './picture-files';

/** The images that one room needs, and no others. */
export interface RoomPictures {
  readonly surfaces: readonly PictureSource[];
  /** Sprites and panes: whatever is drawn over the surfaces. */
  readonly overlays: readonly PictureSource[];
  /** Whether the overlays, the sky and the trim are still to come. */
  readonly isBare: boolean;
  readonly trimIn?: TrimMaker;
  readonly sky: HTMLImageElement | null;
  /** The names of those that could not be loaded, and so are drawn in a flat colour. */
  readonly missing: readonly string[];
}

export async function loadRoomPictures(
  world: World,
  locate: FileLocator,
  isBare = false,
): Promise<RoomPictures> {
  const { textures, sky } = world.scenery;
  const { surfaces, panes, sprites } = picturesOf(world);
  const load = async (
    folder: PictureFolder,
    name: string,
    color: number,
    isWanted = true,
  ): Promise<PictureSource> => {
    const own = textures.get(name);
    const ownAddress = own?.startsWith('data:') ? own : own && locate(own);
    const image = isWanted
      ? await loadPicture(own ? ownAddress : builtInPictureAddress(folder, name))
      : null;
    return {
      name,
      image,
      color,
      animated: folder === 'sprites',
      additive: name === 'halo' && !own,
    };
  };

  const overlays = new Map<string, Promise<PictureSource>>();
  const addOverlay = (folder: PictureFolder, { picture, color }: Pictured): void => {
    if (!overlays.has(picture)) overlays.set(picture, load(folder, picture, color, !isBare));
  };
  for (const sprite of sprites) addOverlay('sprites', sprite);
  for (const pane of panes) addOverlay('textures', pane);

  // A hint's pictures are not the map's, so its author is not told if they are missing.
  const ownOverlays = overlays.size;
  addOverlay('sprites', HINT_LOOK);
  addOverlay('sprites', HINT_HALO);

  const [surfaceSources, overlaySources, skyImage, trim] = await Promise.all([
    Promise.all(surfaces.map(({ picture, color }) => load('textures', picture, color))),
    Promise.all(overlays.values()),
    isBare ? null : loadPicture(sky && skyAddress(sky)),
    isBare ? null : import('../../../engine/cast/dressing/trim').catch(() => null),
  ]);
  const missing = [...surfaceSources, ...overlaySources.slice(0, ownOverlays)].filter(
    ({ image }) => !image,
  );
  return {
    surfaces: surfaceSources,
    overlays: overlaySources,
    isBare,
    trimIn: trim?.trimIn,
    sky: skyImage,
    missing: [
      ...new Set(missing.map(({ name }) => textures.get(name)?.slice(0, 60) ?? name)),
      ...(sky && !skyImage ? [`of the ${sky} sky`] : []),
      ...(!isBare && !trim && world.scenery.styles.length > 0 ? ['of the trim'] : []),
    ],
  };
}
