import { MOTE_HALO, MOTE_LOOK } from '../../engine/view/motes';
import { PLAYER_LOOK } from '../../engine/view/sprites';
import type { World } from '../../engine/world/world';
import type { PictureSource } from './picture-array';
import {
  builtInPictureAddress,
  loadPicture,
  skyAddress,
  type FileLocator,
  type PictureFolder,
} from './picture-files';

/** The images that one room needs, and no others. */
export interface RoomPictures {
  readonly surfaces: readonly PictureSource[];
  /** Sprites and panes: whatever is drawn over the surfaces. */
  readonly overlays: readonly PictureSource[];
  /** Whether the overlays and the sky are still to come. */
  readonly isBare: boolean;
  readonly sky: HTMLImageElement | null;
  /** The names of those that could not be loaded, and so are drawn in a flat colour. */
  readonly missing: readonly string[];
}

export async function loadRoomPictures(
  world: World,
  locate: FileLocator,
  isBare = false,
): Promise<RoomPictures> {
  const { materials, textures, sky } = world.scenery;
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
  for (const { looks, span } of world.things) {
    for (const look of looks) {
      addOverlay('sprites', look);
      if (look.halo) addOverlay('sprites', look.halo);
    }
    if (span.panel?.seeThrough) addOverlay('textures', span.panel.material);
  }
  if (world.columns.some(({ layers }) => layers.some(({ mirror }) => mirror))) {
    addOverlay('sprites', PLAYER_LOOK);
  }

  // A hint's pictures are not the map's, so its author is not told if they are missing.
  const ownOverlays = overlays.size;
  addOverlay('sprites', MOTE_LOOK);
  addOverlay('sprites', MOTE_HALO);

  const colors = new Map(materials.map(({ picture, color }) => [picture, color]));
  const [surfaceSources, overlaySources, skyImage] = await Promise.all([
    Promise.all([...colors].map(([name, color]) => load('textures', name, color))),
    Promise.all(overlays.values()),
    isBare ? null : loadPicture(sky && skyAddress(sky)),
  ]);
  const missing = [...surfaceSources, ...overlaySources.slice(0, ownOverlays)].filter(
    ({ image }) => !image,
  );
  return {
    surfaces: surfaceSources,
    overlays: overlaySources,
    isBare,
    sky: skyImage,
    missing: [
      ...new Set(missing.map(({ name }) => textures.get(name)?.slice(0, 60) ?? name)),
      ...(sky && !skyImage ? [`of the ${sky} sky`] : []),
    ],
  };
}

interface Pictured {
  readonly picture: string;
  readonly color: number;
}
