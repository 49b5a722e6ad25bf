import * as THREE from 'three';
import type { Camera } from '../../../../../src/engine/cast/camera';
import type { Detail } from '../../../../../src/engine/cast/details';
import type { Facet } from '../../../../../src/engine/cast/facets';
import { unlitLevel } from '../../../../../src/engine/cast/shading';
import { chartsOf } from '../../../../../src/engine/light/charts';
import { BRIGHTEST } from '../../../../../src/engine/light/lighting';
import { SMALLEST_TRIM } from '../../../../../src/engine/paint/facet-painter';
import {
  CORNER,
  GLOWS,
  HEADER,
  packFacets,
  SHADES,
  TILE,
} from '../../../../../src/engine/paint/packed-facets';
import type { LayeredPictures, Quality } from '../../../../../src/engine/paint/palette';
import type { Setting } from '../contender';
import type { LightAtlas } from './light-atlas';

/** The cells along a chunk's side. From 2 to 12, three.js's time changes by about a tenth, and is least here. */
const CHUNK_CELLS = 4;
/** Added to a chunk's distance, to give its turn. Walls hide the most, and floors and ceilings nothing. */
const DELAYS = { wall: -1, trim: 0, floor: 1000, ceiling: 1000 };
/** Each picture has a texture of its own here, and so no layer. */
const NO_LAYERS = { layersOf: () => ({ first: 0 }) } as unknown as LayeredPictures;

type Attribute = 'position' | 'normal' | 'color' | 'uv' | 'uv1';

interface Polygon {
  facet: Facet;
  corners: Record<Attribute, number[]>[];
}

export type Part = keyof typeof DELAYS;

/** All of one part and one picture in a square of cells, as a static mesh. */
class Chunk {
  readonly mesh: THREE.Mesh;
  /** For each polygon, from the largest to the smallest: its area, and the indices up to its end. */
  private readonly ends: { area: number; indices: number }[] = [];

  constructor(
    readonly part: Part,
    polygons: Polygon[],
    material: THREE.Material,
  ) {
    const indices: number[] = [];
    const all: Polygon['corners'] = [];
    polygons.sort((a, b) => b.facet.area - a.facet.area || 0);
    for (const { facet, corners } of polygons) {
      const first = all.length;
      for (let i = 2; i < corners.length; i++) indices.push(first, first + i - 1, first + i);
      all.push(...corners);
      this.ends.push({ area: facet.area, indices: indices.length });
    }
    const geometry = new THREE.BufferGeometry().setIndex(indices);
    for (const [name, { length }] of Object.entries(all[0])) {
      const values = all.flatMap((corner) => corner[name as Attribute]);
      geometry.setAttribute(name, new THREE.Float32BufferAttribute(values, length));
    }
    geometry.computeBoundingBox();
    this.mesh = new THREE.Mesh(geometry, material);
  }

  /** Takes its turn by its distance, and leaves out the trim that a tier would at that distance. */
  arrange(eye: THREE.Vector3, { lens }: Camera, quality: Quality) {
    const { mesh, part, ends } = this;
    const away = mesh.geometry.boundingBox!.distanceToPoint(eye);
    mesh.renderOrder = away + DELAYS[part];
    const least = SMALLEST_TRIM[quality] * ((lens.width / 1920 / lens.focal) * away) ** 2;
    let [shown, beyond] = [0, ends.length];
    while (shown < beyond) {
      const middle = (shown + beyond) >> 1;
      if (ends[middle].area < least) beyond = middle;
      else shown = middle + 1;
    }
    mesh.visible = shown > 0;
    if (shown > 0) mesh.geometry.setDrawRange(0, ends[shown - 1].indices);
  }
}

/** Merges the facets of all cells into chunks. The low tier has no `atlas`. */
export function chunksOf(
  cells: Detail[],
  setting: Setting,
  atlas: LightAtlas | null,
  materialFor: (picture: string, part: Part) => THREE.Material,
) {
  const groups = new Map<string, Polygon[]>();
  for (const cell of cells) {
    const square = [cell.x, cell.y].map((place) => Math.floor(place / CHUNK_CELLS));
    for (const polygon of polygonsOf(cell, setting, atlas)) {
      const key = [square, partOf(polygon.facet), polygon.facet.material.picture].join();
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(polygon);
    }
  }
  return [...groups.values()].map((polygons) => {
    const [{ facet }] = polygons;
    return new Chunk(partOf(facet), polygons, materialFor(facet.material.picture, partOf(facet)));
  });
}

function partOf({ area, normal: [, , up] }: Facet): Part {
  return area < Infinity ? 'trim' : up > 0 ? 'floor' : up < 0 ? 'ceiling' : 'wall';
}

/** Shades and places in the light come from Roomcast's own packing of the facets. */
function polygonsOf(cell: Detail, { world, pictures }: Setting, atlas: LightAtlas | null) {
  const { numbers, tiles } = packFacets(cell, NO_LAYERS, atlas && { chartsOf });
  const pictureCells = pictures.fine ? 2 : 1;
  let at = 0;
  return cell.facets.map((facet): Polygon => {
    const tile = numbers[at + TILE];
    const inAtlas = atlas?.placesIn(tile === GLOWS ? null : tiles[tile]);
    const level = atlas ? BRIGHTEST : tile === GLOWS ? 1 : unlitLevel(world.scenery);
    const tint = new THREE.Color(facet.material.tint).multiplyScalar(level * numbers[at + SHADES]);
    const normal = [facet.normal[0], facet.normal[2], facet.normal[1]];
    at += HEADER;
    const corners = facet.vertices.map(() => {
      const [x, y, z, s, t, lightU, lightV] = numbers.subarray(at, (at += CORNER));
      return {
        position: [x, z, y],
        normal,
        color: tint.toArray(),
        uv: [s / pictureCells, t / pictureCells],
        uv1: inAtlas?.(lightU, lightV) ?? [0, 0],
      };
    });
    return { facet, corners: isAnticlockwise(corners) ? corners : corners.reverse() };
  });
}

/** As seen from the front. A facet's corners may go either way round. */
function isAnticlockwise(corners: Polygon['corners']) {
  const points = corners.map(({ position }) => new THREE.Vector3(...position));
  const area = new THREE.Vector3();
  points.forEach((point, i) =>
    area.add(
      points
        .at(i - 1)!
        .clone()
        .cross(point),
    ),
  );
  return area.dot(new THREE.Vector3(...corners[0].normal)) > 0;
}
