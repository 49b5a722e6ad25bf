/** What the plain room and the styled room share. */
import * as THREE from 'three';
import type { Camera } from '../../../../../src/engine/cast/camera';
import { toDegrees, toRadians } from '../../../../../src/engine/math/angles';
import type { Quality } from '../../../../../src/engine/paint/palette';
import type { Setting } from '../contender';

/** Each tier's filters, for near and for far. Roomcast's shaders do the first two tiers' themselves. */
const FILTERS = {
  low: [THREE.NearestFilter, THREE.NearestFilter],
  medium: [THREE.NearestFilter, THREE.NearestMipmapNearestFilter],
  high: [THREE.LinearFilter, THREE.LinearMipmapLinearFilter],
} as const;

// Roomcast converts no colours, so three.js is spared that work too.
THREE.ColorManagement.enabled = false;
// Roomcast's fog curve, which costs no more than the smoothstep that it replaces.
THREE.ShaderChunk.fog_fragment = `
#ifdef USE_FOG
  float clearness = max(1.0 - vFogDepth / fogFar, 0.0);
  gl_FragColor.rgb = mix(fogColor, gl_FragColor.rgb, clearness * clearness);
#endif`;

/** A renderer, an empty static scene with the world's fog, and a camera. */
export function openThree(canvas: HTMLCanvasElement, { world, attributes }: Setting) {
  const context = canvas.getContext('webgl2', { ...attributes, depth: true })!;
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  // The room covers every pixel.
  renderer.autoClearColor = false;

  const { fogColor, fogDistance } = world.scenery;
  const scene = new THREE.Scene();
  scene.fog = new THREE.Fog(fogColor, 0, fogDistance);
  scene.matrixWorldAutoUpdate = false;
  const eye = new THREE.PerspectiveCamera(1, canvas.width / canvas.height, 0.05, fogDistance);
  return { renderer, scene, eye };
}

/** In three.js, y is up and z is the map's y. */
export function aim(eye: THREE.PerspectiveCamera, { x, y, eye: height, heading, lens }: Camera) {
  eye.fov = toDegrees(2 * Math.atan(lens.height / 2 / lens.focal));
  eye.updateProjectionMatrix();
  eye.position.set(x, height, y);
  eye.rotation.y = -toRadians(heading);
}

/** Makes a texture repeat, with a tier's filters. */
export function filtered(texture: THREE.Texture, quality: Quality) {
  [texture.magFilter, texture.minFilter] = FILTERS[quality];
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.generateMipmaps = quality !== 'low';
  texture.needsUpdate = true;
  return texture;
}

/** A square texture of red, green, blue and alpha bytes, with a tier's filters. */
export function textureOf(bytes: Uint8ClampedArray, quality: Quality) {
  const size = Math.sqrt(bytes.length / 4);
  return filtered(new THREE.DataTexture(new Uint8Array(bytes), size, size), quality);
}
