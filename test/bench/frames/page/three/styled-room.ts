import * as THREE from 'three';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import type { Camera } from '../../../../../src/engine/cast/camera';
import { Details, type Detail } from '../../../../../src/engine/cast/details';
import type { Quality } from '../../../../../src/engine/paint/palette';
import { startState } from '../../../../../src/engine/sim/start';
import { columnAt } from '../../../../../src/engine/world/world';
import type { Draw, Setting } from '../contender';
import { surfacesOf } from './cell-facets';
import { chunksOf, type Part } from './chunks';
import { spritesOf } from './lamps';
import { LightAtlas } from './light-atlas';
import { highMaterial, lowMaterial, mediumMaterial, sharpMapOf } from './materials';
import { aim, openThree } from './setup';

/** A floor whose mean gloss is above this reflects the room. */
const POLISHED = 0.6;
/** The pass halves this, and so finds its glare at the size that Roomcast does. */
const BLOOM_ROWS = 270;
const SMOOTH_EDGES = { samples: 4, resolveDepthBuffer: false };

/** A styled indoor map with one level floor and no things, in three.js, as a tier draws it. */
export async function openStyledRoom(canvas: HTMLCanvasElement, setting: Setting): Promise<Draw> {
  const { quality } = setting;
  const { renderer, scene, eye } = openThree(canvas, setting);
  const reflection = reflectionTarget(canvas);
  const { chunks, sprites, reflects } = await build(setting, reflection.texture);
  scene.add(...[...chunks, ...sprites].map(({ mesh }) => mesh));

  const arrange = (camera: Camera, trim: Quality) => {
    aim(eye, camera);
    for (const chunk of chunks) chunk.arrange(eye.position, camera, trim);
    for (const group of sprites) group.arrange(camera);
  };
  if (quality !== 'high') {
    return (camera) => {
      arrange(camera, quality);
      renderer.render(scene, eye);
    };
  }

  const picture = new THREE.WebGLRenderTarget(canvas.width, canvas.height, SMOOTH_EDGES);
  const bloom = bloomFor(canvas);
  const floors = chunks.filter(({ part }) => part === 'floor');
  return (camera) => {
    if (reflects) {
      arrange(camera, 'low');
      for (const { mesh } of floors) mesh.visible = false;
      eye.position.y *= -1;
      renderer.setRenderTarget(reflection);
      renderer.render(scene, eye);
    }
    arrange(camera, quality);
    renderer.setRenderTarget(picture);
    renderer.render(scene, eye);
    bloom.render(renderer, picture, picture, 0, false);
  };
}

async function build(setting: Setting, reflection: THREE.Texture) {
  const { world, quality, pictures } = setting;
  const sharpMaps = await Promise.all(pictures.surfaces.map(sharpMapOf));
  const state = startState(world);
  const details = new Details(world, pictures.dresser);
  details.beginFrame(state.slots);
  const cells: Detail[] = [];
  for (let y = 0; y < world.height; y++) {
    for (let x = 0; x < world.width; x++) {
      for (const span of columnAt(world, x, y).spans) {
        const cell = details.at(x, y, span);
        cells.push({ ...cell, facets: [...cell.facets, ...surfacesOf(world, state.slots, cell)] });
      }
    }
  }

  const atlas = quality === 'low' ? null : new LightAtlas(details, state);
  const materials = new Map<string, THREE.Material>();
  let reflects = false;
  const newMaterial = (picture: string, part: Part) => {
    const index = pictures.surfaces.findIndex(({ name }) => name === picture);
    if (!atlas) return lowMaterial(pictures.surfaces[index]);
    const layer = pictures.fine![index];
    if (quality === 'medium') return mediumMaterial(layer, atlas);
    const isPolished = part === 'floor' && layer.gloss > POLISHED;
    reflects ||= isPolished;
    return highMaterial(layer, sharpMaps[index], atlas, isPolished ? reflection : undefined);
  };
  const chunks = chunksOf(cells, setting, atlas, (picture, part) => {
    const key = `${picture} ${part}`;
    if (!materials.has(key)) materials.set(key, newMaterial(picture, part));
    return materials.get(key)!;
  });
  const lamps = cells.flatMap(({ lamp }) => lamp ?? []);
  return { chunks, sprites: spritesOf(lamps, setting), reflects };
}

/** Half the canvas's size each way. A level eye sees the floor reflect only the upper half of it. */
function reflectionTarget({ width, height }: HTMLCanvasElement) {
  const target = new THREE.WebGLRenderTarget(width / 2, height / 2, {
    ...SMOOTH_EDGES,
    generateMipmaps: true,
    minFilter: THREE.LinearMipmapLinearFilter,
  });
  target.scissor.set(0, height / 4, width / 2, height / 4);
  target.scissorTest = true;
  return target;
}

/** It also brings the picture to the canvas. Its numbers were chosen to look like Roomcast's. */
function bloomFor({ width, height }: HTMLCanvasElement) {
  const size = new THREE.Vector2((BLOOM_ROWS * width) / height, BLOOM_ROWS);
  const bloom = new UnrealBloomPass(size, 0.04, 0, 0.72);
  bloom.materialHighPassFilter.uniforms.smoothWidth.value = 0.28;
  bloom.renderToScreen = true;
  return bloom;
}
