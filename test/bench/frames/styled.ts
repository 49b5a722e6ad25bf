import { QUALITIES } from '../../../src/engine/paint/palette';
import { FULL_HD, measurePage } from '../harness/browser';
import type { Row } from '../harness/report';
import { RACE_NOTES, rowsOfRace } from './race';
import { STYLED } from './scenes';

/** Comparing the pictures draws every frame once, which is all the warming up that high has time for. */
const SCHEDULES = {
  low: { warmUp: 1, rounds: 5 },
  medium: { warmUp: 1, rounds: 5 },
  high: { warmUp: 0, rounds: 2 },
};
const TARGETS = { 'three.js': 0.5, quad: Infinity };

const METHOD = [
  `Times are per frame: the median of walks along the camera path, taken in turns after one or ` +
    `two to warm up. There are ${QUALITIES.map((tier) => `${SCHEDULES[tier].rounds} on ${tier}`).join(', ')}.`,
  `three.js has every cell's walls and trim, merged by picture into chunks of 4x4 cells. They are culled to the ` +
    `frustum and drawn nearest first, and a far chunk leaves out trim by Roomcast's rule for size. ` +
    `Nothing is culled for being behind a wall. Lamps are instanced quads.`,
  `It has Roomcast's pictures, filters, baked light, fog and tone curve. Its light is baked before ` +
    `the race, so its flames cannot waver, and a ceiling cuts off a lamp's halo. Roomcast also ` +
    `leaves out trim that is seen aslant.`,
  `Low and medium use MeshBasicMaterial, and medium adds a light map.`,
  `High uses MeshPhongMaterial with normal and specular maps, and a few lines added for the ` +
    `light map's direction and for sheen. The floor reflects a second view at half size. Both views have four ` +
    `samples a pixel, and UnrealBloomPass works at the size of Roomcast's bloom.`,
  `On high, Roomcast has the close-ups that the path asks for, and three.js has each surface's sharpest file.`,
  `On high, three.js does less for each pixel: it has no parallax, shadows within the relief, ` +
    `grain or weathering, and its hollows are darkened in advance. Its bloom takes one ` +
    `more full-screen pass than Roomcast's.`,
];

export default function styled() {
  return measurePage(new URL('page', import.meta.url), async (page) => {
    const rows: Row[] = [];
    for (const quality of QUALITIES) {
      const scene = { ...STYLED, quality, targets: TARGETS, scriptTarget: undefined };
      rows.push(
        ...(await rowsOfRace(page, { scene, size: FULL_HD, schedule: SCHEDULES[quality] })),
      );
    }
    return { rows, notes: [...METHOD, ...RACE_NOTES] };
  });
}
