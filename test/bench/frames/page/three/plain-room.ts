import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { SIDES, STEP_X, STEP_Y, turnSide, type Side } from '../../../../../src/engine/math/sides';
import { faceShade } from '../../../../../src/engine/cast/shading';
import type { Slice } from '../../../../../src/engine/cast/slice';
import type { Material } from '../../../../../src/engine/world/material';
import { columnAt, type World } from '../../../../../src/engine/world/world';
import type { Draw, Setting } from '../contender';
import { aim, filtered, openThree } from './setup';

/** A map of plain walls, one cell high, in three.js: static, unlit, one mesh for each material. */
export function openPlainRoom(canvas: HTMLCanvasElement, setting: Setting): Draw {
  const { world } = setting;
  const { renderer, scene, eye } = openThree(canvas, setting);
  for (const [material, faces] of wallFaces(world)) {
    scene.add(new THREE.Mesh(mergeGeometries(faces), paint(material, setting)));
  }
  const [span] = world.columns.flatMap(({ spans }) => spans);
  for (const surface of ['floor', 'ceiling'] as const) {
    const mesh = new THREE.Mesh(level(world, surface), paint(span[`${surface}Material`], setting));
    // After the walls, so that the depth test rejects what they hide.
    mesh.renderOrder = 1;
    scene.add(mesh);
  }

  return (camera) => {
    aim(eye, camera);
    renderer.render(scene, eye);
  };
}

/** What a cell sees on one side, or null unless it is open and has a wall there. */
function wallAt(world: World, x: number, y: number, side: Side) {
  const { spans, layers } = columnAt(world, x + STEP_X[side], y + STEP_Y[side]);
  if (spans.length > 0 || columnAt(world, x, y).spans.length === 0) return null;
  return layers.find(({ top }) => top > 0)!.material;
}

/** Only the sides of boxes that face an open cell, with each straight run of them as one quad. */
function wallFaces(world: World) {
  const faces = new Map<Material, THREE.BufferGeometry[]>();
  for (let y = 0; y < world.height; y++) {
    for (let x = 0; x < world.width; x++) {
      for (const side of SIDES) {
        const right = turnSide(side, 1);
        const along = (cells: number) =>
          wallAt(world, x + cells * STEP_X[right], y + cells * STEP_Y[right], side);
        const material = along(0);
        if (!material || along(-1) === material) continue;
        let length = 1;
        while (along(length) === material) length++;
        if (!faces.has(material)) faces.set(material, []);
        faces.get(material)!.push(wall(side, length).translate(x, 0, y));
      }
    }
  }
  return faces;
}

function wall(side: Side, length: number) {
  const plane = new THREE.PlaneGeometry(length, 1)
    .translate(length / 2 - 0.5, 0.5, -0.5)
    .rotateY((-side * Math.PI) / 2);
  const { uv } = plane.attributes;
  for (let i = 0; i < uv.count; i++) uv.setX(i, uv.getX(i) * length);
  return shaded(plane, { surface: 'wall', side });
}

/**
 * In four quads. Corners are rounded to a sixteenth of a pixel or so, and with every corner far from
 * the eye, that would shift the picture by enough to pick other texels than the right ones.
 */
function level({ width, height }: World, surface: 'floor' | 'ceiling') {
  const plane = new THREE.PlaneGeometry(width, height, 2, 2)
    .rotateX(surface === 'floor' ? -Math.PI / 2 : Math.PI / 2)
    .translate(width / 2 - 0.5, surface === 'floor' ? 0 : 1, height / 2 - 0.5);
  const { position, uv } = plane.attributes;
  for (let i = 0; i < uv.count; i++) uv.setXY(i, position.getX(i) + 0.5, 0.5 - position.getZ(i));
  return shaded(plane, { surface });
}

function shaded(geometry: THREE.BufferGeometry, face: Partial<Slice>) {
  const shade = faceShade({ ...face, viewpoint: { twist: 0 } } as Slice);
  const colors = new Float32Array(geometry.attributes.position.count * 3).fill(shade);
  return geometry.setAttribute('color', new THREE.BufferAttribute(colors, 3));
}

function paint({ picture, tint }: Material, { pictures, quality }: Setting) {
  const { image } = pictures.surfaces.find(({ name }) => name === picture)!;
  const map = filtered(new THREE.Texture(image), quality);
  return new THREE.MeshBasicMaterial({ map, color: tint, vertexColors: true });
}
