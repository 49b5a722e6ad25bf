import * as THREE from 'three';
import type { Camera } from '../../../../../src/engine/cast/camera';
import { lookOf } from '../../../../../src/engine/map/dressing/lamp-look';
import type { StyleLamp } from '../../../../../src/engine/map/dressing/lamp-plan';
import { toRadians } from '../../../../../src/engine/math/angles';
import { STEP_X, STEP_Y } from '../../../../../src/engine/math/sides';
import { clamp, toCells } from '../../../../../src/engine/math/units';
import { footprintOf } from '../../../../../src/engine/paint/footprint';
import { WALL_STANDOFF, type Look } from '../../../../../src/engine/world/look';
import { PictureFrame } from '../../../../../src/web/platform/render/picture-frame';
import type { Setting } from '../contender';
import { textureOf } from './setup';

/** In cells: a halo fades out from twice this depth. */
const NEAREST_HALO = 0.6;

const matrix = new THREE.Matrix4();
const color = new THREE.Color();

/** Every copy of one lamp's picture, or of its halo, as one draw call. */
class Sprites {
  readonly mesh: THREE.InstancedMesh;
  private readonly isHalo: boolean;

  constructor(
    private readonly look: Look,
    private readonly lamps: StyleLamp[],
    private readonly setting: Setting,
  ) {
    const source = setting.pictures.overlays.find(({ name }) => name === look.picture)!;
    const { height } = source.image!;
    const bytes = new PictureFrame(height).paint(source);
    const material = new THREE.MeshBasicMaterial({
      map: textureOf(bytes, setting.quality),
      transparent: true,
      depthWrite: false,
      fog: false,
      // The colours are multiplied by alpha already, and a halo's alpha is 0.
      blending: THREE.CustomBlending,
      blendSrc: THREE.OneFactor,
    });
    this.isHalo = source.additive;
    this.mesh = new THREE.InstancedMesh(quadRound(bytes, height, look), material, lamps.length);
    this.mesh.frustumCulled = false;
    // A halo lies over a lamp on a wall, and behind one that hangs.
    this.mesh.renderOrder = look.pose === 'wall' ? 0 : this.isHalo ? 1 : 2;
  }

  /** Turns those that are ahead to face the eye, and dims them by their depth. */
  arrange(camera: Camera) {
    const { look, mesh } = this;
    const heading = toRadians(camera.heading);
    const toWall = look.pose === 'wall' ? 0.48 : 0.5 - WALL_STANDOFF / 2;
    mesh.count = 0;
    for (const lamp of this.lamps) {
      const { side, span } = lamp;
      const x = lamp.x + (side === null ? 0 : STEP_X[side] * toWall);
      const y = lamp.y + (side === null ? 0 : STEP_Y[side] * toWall);
      const z = look.fromCeiling
        ? toCells(span.ceiling) - look.height
        : toCells(span.floor) + look.height;
      const depth = (x - camera.x) * Math.sin(heading) - (y - camera.y) * Math.cos(heading);
      const fade = this.isHalo ? clamp(depth / NEAREST_HALO - 1, 0, 1) : 1;
      if (depth < 0 || fade === 0) continue;
      const clearness = (1 - depth / this.setting.world.scenery.fogDistance) ** 2;
      const turn = look.pose === 'wall' ? (side! * Math.PI) / 2 : heading;
      mesh.setMatrixAt(mesh.count, matrix.makeRotationY(-turn).setPosition(x, z, y));
      mesh.setColorAt(mesh.count++, color.set(look.tint).multiplyScalar(fade * clearness));
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}

/** A quad that leaves out the clear margins of a picture. */
function quadRound(bytes: Uint8ClampedArray, side: number, { size }: Look) {
  const { left, top, right, bottom } = footprintOf(bytes, side).whole;
  const quad = new THREE.PlaneGeometry(right - left, bottom - top);
  quad.translate((left + right - 1) / 2, (1 - top - bottom) / 2, 0);
  const { position, uv } = quad.attributes;
  for (let i = 0; i < uv.count; i++) uv.setXY(i, 0.5 + position.getX(i), 0.5 - position.getY(i));
  return quad.scale(size, size, 1);
}

/** The pictures and halos of a style's lamps. */
export function spritesOf(lamps: StyleLamp[], setting: Setting) {
  return [...new Set(lamps.map(({ design }) => design))].flatMap((design) => {
    const body = lookOf(design)!;
    const alike = lamps.filter((lamp) => lamp.design === design);
    return (body.halo ? [body, body.halo] : [body]).map(
      (look) => new Sprites(look, alike, setting),
    );
  });
}
