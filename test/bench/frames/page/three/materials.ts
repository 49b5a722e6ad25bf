/** three.js's stock materials for each tier, with the few chunks of their shaders that are replaced. */
import * as THREE from 'three';
import type {
  FineLayer,
  PictureSource,
} from '../../../../../src/web/platform/render/picture-files';
import { PictureFrame } from '../../../../../src/web/platform/render/picture-frame';
import type { LightAtlas } from './light-atlas';
import { mapsOf } from './relief-maps';
import { filtered, textureOf } from './setup';

/** three.js's own tone mapping works only on the canvas, and has neither of Roomcast's curves. */
const MEDIUM_TONE_CURVE = `
  gl_FragColor.rgb = min(gl_FragColor.rgb, min(0.27 + 0.57 * gl_FragColor.rgb, 0.7 + 0.15 * gl_FragColor.rgb));`;
const HIGH_TONE_CURVE = `
  vec3 over = max(gl_FragColor.rgb - 0.55, 0.0);
  gl_FragColor.rgb += 0.45 * (1.0 - exp(-over / 0.45)) - over;`;

/**
 * A stock light map has no direction, and so would show neither relief nor gloss. Here a share of it
 * is a directional light. That share is halved, as the colours are square roots of amounts of light.
 */
const DIRECTIONAL_LIGHT_MAP = `
  material.diffuseColor *= 2.0 * texelSpecular.g;
  vec3 baked = texture2D(lightMap, vLightMapUv).rgb * lightMapIntensity;
  vec3 way = mat3(viewMatrix) * (texture2D(lightWays, vLightMapUv).xzy * 2.0 - 1.0);
  float share = 0.5 * min(1.15 * length(way), 0.85);
  directLight.direction = normalize(way);
  float onFlat = max(dot(nonPerturbedNormal, directLight.direction), 0.0);
  directLight.color = baked * (share / (onFlat + 0.12));
  RE_Direct(directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight);
  irradiance += baked - directLight.color * onFlat;
  totalEmissiveRadiance += diffuseColor.rgb * (0.3 * texelSpecular.b);`;

/** Highlights and the sheen of a bright ceiling are added as amounts of light, as in Roomcast. */
const GLEAM = `
  float overhead = smoothstep(-0.05, 0.7, (reflect(-geometryViewDir, normal) * mat3(viewMatrix)).y);
  float glancing = pow3(1.0 - saturate(dot(normal, geometryViewDir)));
  float sheen = pow2(specularStrength) * mix(0.08, 1.0, glancing) * (0.04 + 0.5 * overhead);
  vec3 gleam = baked * (3.5 * reflectedLight.directSpecular + 5.8 * sheen * specular * baked);
  outgoingLight = sqrt(pow2(outgoingLight - reflectedLight.directSpecular) + gleam);`;

/** Roomcast's blur and Fresnel curve. The reflected view is upside down. */
const REFLECTION = `
  float blur = 0.055 * pow2(1.0 - specularStrength) + 0.0005;
  vec2 reflectionSize = vec2(textureSize(reflection, 0));
  float level = log2(0.6 * blur * reflectionSize.y);
  vec2 place = vec2(0.0, 1.0) + vec2(0.5, -0.5) * gl_FragCoord.xy / reflectionSize;
  vec3 seen = vec3(0.0);
  for (float i = -2.0; i <= 2.0; i++) {
    seen += (3.0 - abs(i)) / 9.0 * textureLod(reflection, place + vec2(0.0, i * blur), level).rgb;
  }
  float polish = 0.7 * smoothstep(0.35, 0.85, specularStrength) * mix(0.04, 1.0, glancing);
  seen *= seen;
  seen *= 1.0 + 2.5 * seen * seen * (1.0 - polish);
  gl_FragColor.rgb = sqrt(pow2(gl_FragColor.rgb) * (1.0 - 0.65 * polish) + seen * polish);`;

/** three.js divides a light map by this. */
const LIGHT_MAP_INTENSITY = Math.PI;
const ANISOTROPY = 8;

export function lowMaterial(source: PictureSource) {
  const map = textureOf(new PictureFrame(source.image!.height).paint(source), 'low');
  return new THREE.MeshBasicMaterial({ map, vertexColors: true });
}

export function mediumMaterial(layer: FineLayer, atlas: LightAtlas) {
  const material = new THREE.MeshBasicMaterial({
    map: textureOf(layer.embossed(), 'medium'),
    vertexColors: true,
    lightMap: atlas.light,
    lightMapIntensity: LIGHT_MAP_INTENSITY,
  });
  return withChunks(material, { tonemapping_fragment: MEDIUM_TONE_CURVE });
}

/** The sharpest file of a picture, which Roomcast reads from close by. Null if it has none. */
export async function sharpMapOf({ sharp }: PictureSource) {
  if (!sharp) return null;
  const texture = filtered(await new THREE.TextureLoader().loadAsync(sharp.address), 'high');
  texture.flipY = false;
  // A fine picture spans two cells.
  texture.repeat.setScalar(2 / sharp.cells);
  return texture;
}

/** A polished floor is given the `reflection` of the room. */
export function highMaterial(
  layer: FineLayer,
  sharpMap: THREE.Texture | null,
  atlas: LightAtlas,
  reflection?: THREE.Texture,
) {
  const { normal, specular } = mapsOf(layer);
  const material = new THREE.MeshPhongMaterial({
    map: Object.assign(sharpMap ?? textureOf(layer.colors, 'high'), { anisotropy: ANISOTROPY }),
    normalMap: textureOf(normal, 'high'),
    specularMap: textureOf(specular, 'high'),
    // A reflection shows the lamps themselves.
    specular: new THREE.Color().setScalar(reflection ? 0.02 : 0.07),
    shininess: 2 ** (2.5 + 6 * layer.gloss),
    vertexColors: true,
    lightMap: atlas.light,
    lightMapIntensity: LIGHT_MAP_INTENSITY,
  });
  return withChunks(
    material,
    {
      lights_fragment_maps: DIRECTIONAL_LIGHT_MAP,
      envmap_fragment: GLEAM,
      tonemapping_fragment: HIGH_TONE_CURVE,
      ...(reflection && { dithering_fragment: REFLECTION }),
    },
    { lightWays: atlas.ways, ...(reflection && { reflection }) },
  );
}

/** Replaces chunks of a material's fragment shader, and gives it more textures to read. */
function withChunks(
  material: THREE.Material,
  chunks: Record<string, string>,
  textures: Record<string, THREE.Texture> = {},
) {
  material.customProgramCacheKey = () => Object.keys(chunks).join();
  material.onBeforeCompile = (shader) => {
    for (const [name, code] of Object.entries(chunks)) {
      shader.fragmentShader = shader.fragmentShader.replace(`#include <${name}>`, code);
    }
    for (const [name, value] of Object.entries(textures)) {
      shader.fragmentShader = `uniform sampler2D ${name};\n${shader.fragmentShader}`;
      shader.uniforms[name] = { value };
    }
  };
  return material;
}
