import { Container, ImageSource, Shader, Texture, UniformGroup } from 'pixi.js';
import type { State } from '../../engine/model/state';
import type { Camera } from '../../engine/view/camera';
import { Caster } from '../../engine/view/caster';
import type { World } from '../../engine/world/world';
import { OverlayPainter } from './overlay-painter';
import { PictureArray, type Filtering } from './picture-array';
import { PolygonMesh } from './polygon-mesh';
import type { Quality, Style } from './quality';
import type { RoomPictures } from './room-pictures';
import { SKY_LAYOUT, skyProgram, SURFACE_LAYOUT, surfaceProgram } from './shaders';
import { SurfacePainter } from './surface-painter';

const FILTERING: Record<Quality, Filtering> = {
  low: { magFilter: 'nearest', minFilter: 'nearest' },
  medium: {
    magFilter: 'nearest',
    minFilter: 'nearest',
    mipmapFilter: 'nearest',
    autoGenerateMipmaps: true,
  },
  high: {
    magFilter: 'linear',
    minFilter: 'linear',
    mipmapFilter: 'linear',
    autoGenerateMipmaps: true,
    maxAnisotropy: 4,
  },
};

/** One room in one style, as three PixiJS meshes: surfaces, sky, and what is drawn over them. */
export class RoomScene {
  readonly root = new Container();
  private readonly caster = new Caster();
  private readonly meshes: PolygonMesh[];
  private readonly surfacePainter: SurfacePainter;
  private readonly overlayPainter: OverlayPainter;
  private readonly textures: { destroy(): void }[] = [];
  private readonly fog = new Float32Array(3);
  private readonly classic: boolean;

  constructor(pictures: RoomPictures, { quality, look }: Style) {
    const classic = (this.classic = look === 'classic');
    const scenery = new UniformGroup({ uFog: { value: this.fog, type: 'vec3<f32>' } });
    const paintedMesh = (array: PictureArray | null, overlay: boolean): PolygonMesh => {
      const crispTexels = quality === 'high' && !overlay;
      const glProgram = surfaceProgram({ classic, overlay, crispTexels });
      const resources = array ? { scenery, uPictures: array.source } : { scenery };
      if (array) this.textures.push(array.source);
      return new PolygonMesh(SURFACE_LAYOUT, new Shader({ glProgram, resources }), overlay);
    };
    const surfaceArray = classic ? null : new PictureArray(pictures.surfaces, FILTERING[quality]);
    const overlayArray = classic ? null : new PictureArray(pictures.overlays, FILTERING[quality]);
    const surfaces = paintedMesh(surfaceArray, false);
    const overlays = paintedMesh(overlayArray, true);

    const panorama =
      pictures.sky && new ImageSource({ resource: pictures.sky, addressModeU: 'repeat' });
    if (panorama) this.textures.push(panorama);
    const resources = { scenery, uPanorama: panorama ?? Texture.WHITE.source };
    const skyShader = new Shader({ glProgram: skyProgram(classic), resources });
    const sky = new PolygonMesh(SKY_LAYOUT, skyShader, false);

    this.meshes = [sky, surfaces, overlays];
    this.root.addChild(...this.meshes.map(({ mesh }) => mesh));
    this.surfacePainter = new SurfacePainter(surfaceArray, surfaces, sky);
    this.overlayPainter = new OverlayPainter(overlayArray, overlays);
  }

  get triangles(): number {
    return this.meshes.reduce((sum, mesh) => sum + mesh.triangles, 0);
  }

  /** Casts the view and fills the meshes with it. */
  update(world: World, state: State, camera: Camera): void {
    const { caster, meshes, fog } = this;
    if (this.classic) caster.castEveryColumn(world, state, camera);
    else caster.castJoined(world, state, camera);

    const { fogColor } = world.scenery;
    for (let i = 0; i < 3; i++) fog[i] = ((fogColor >> (16 - 8 * i)) & 255) / 255;
    for (let i = 0; i < meshes.length; i++) meshes[i].clear();
    this.surfacePainter.paint(world, camera, caster.slices);
    this.overlayPainter.paint(world, state, camera, caster.slices);
    for (let i = 0; i < meshes.length; i++) meshes[i].upload();
  }

  destroy(): void {
    for (const mesh of this.meshes) mesh.destroy();
    for (const texture of this.textures) texture.destroy();
    this.root.destroy();
  }
}
