import { BufferImageSource, Texture, UniformGroup, type Shader, type TextureSource } from 'pixi.js';
import { displayHeading, type Camera } from '../../../../engine/cast/camera';
import { upsideDown } from '../../../../engine/cast/reflections';
import type { Slice } from '../../../../engine/cast/slice';
import { toRadians } from '../../../../engine/math/angles';
import type { Material } from '../../../../engine/world/material';
import type { Frame } from '../frame';
import type { PictureArray } from '../picture-array';
import type { RoomResources } from '../room-resources';
import { materialVariant } from './material-shader';
import { WaterUniforms } from './water';

/** A floor whose mean gloss is above this reflects the room. */
const POLISHED = 0.6;
const MOST_LAYERS = 256;

const isWater = ({ footstep }: Material): boolean => footstep === 'water';

/** Lets a shader work out the ray through each pixel. */
class EyeUniforms {
  private readonly lens = new Float32Array(3);
  private readonly forward = new Float32Array(2);
  readonly group = new UniformGroup({
    uLens: { value: this.lens, type: 'vec3<f32>' },
    uForward: { value: this.forward, type: 'vec2<f32>' },
  });

  update(camera: Camera): void {
    const { width, height, focal } = camera.lens;
    const heading = toRadians(displayHeading(camera));
    this.lens.set([width / 2 / focal, height / 2 / focal, Math.tan(toRadians(camera.pitch))]);
    this.forward.set([Math.sin(heading), -Math.cos(heading)]);
  }
}

/** The shaders that give one room's materials their relief, gloss, glow and waves. */
export class Materials {
  /** They own the shaders. */
  readonly resources: RoomResources;
  readonly surfaceShader: Shader;
  /** For floors that reflect, and for the surfaces that show in them. */
  readonly floorShader: Shader;
  readonly reflectedShader: Shader;
  readonly isFine: boolean;
  private readonly pictures: PictureArray;
  private readonly kinds: BufferImageSource;
  private readonly water = new WaterUniforms();
  private readonly eye = new EyeUniforms();
  private readonly reflectedEye = new EyeUniforms();

  constructor(frame: Frame) {
    const resources = (this.resources = frame.resources);
    const fine = (this.isFine = resources.mode.quality === 'high');
    const { relief } = (this.pictures = resources.surfaces as PictureArray);
    this.kinds = kindsOfLayers(frame, this.pictures);
    const has = {
      fine,
      relief: relief !== null,
      water: frame.world.scenery.materials.some(isWater),
    };
    const shaderFor = (eye: EyeUniforms, reflects: boolean): Shader =>
      resources.variantShader(materialVariant({ ...has, reflects }), {
        eye: eye.group,
        water: this.water.group,
        ...(fine && { uKinds: this.kinds }),
        ...(relief && { uRelief: relief }),
        ...(reflects && { uReflection: Texture.EMPTY.source }),
      });
    this.surfaceShader = fine ? shaderFor(this.eye, false) : resources.surfaceShader;
    this.reflectedShader = fine ? shaderFor(this.reflectedEye, false) : resources.surfaceShader;
    this.floorShader = shaderFor(this.eye, true);
  }

  reflects({ surface, material }: Slice): boolean {
    if (surface !== 'floor' || !material) return false;
    if (isWater(material)) return true;
    return this.isFine && this.pictures.layersOf(material.picture).gloss > POLISHED;
  }

  update(frame: Frame): void {
    this.eye.update(frame.camera);
    this.reflectedEye.update(upsideDown(frame.camera));
    this.water.update(frame);
  }

  /** Names the picture that floors and water show. */
  reflect(reflection: TextureSource): void {
    this.floorShader.resources.uReflection = reflection;
  }

  destroy(): void {
    this.kinds.destroy();
  }
}

/** A texel for each layer. Red says that it is water, and green that it is built in and so may be weathered. */
function kindsOfLayers({ world: { scenery } }: Frame, pictures: PictureArray): BufferImageSource {
  const bytes = new Uint8Array(4 * MOST_LAYERS);
  for (const material of scenery.materials) {
    const kind = [isWater(material), !scenery.textures.has(material.picture)];
    bytes.set(
      kind.map((is) => (is ? 255 : 0)),
      4 * pictures.layersOf(material.picture).first,
    );
  }
  return new BufferImageSource({
    resource: bytes,
    width: MOST_LAYERS,
    height: 1,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
}
