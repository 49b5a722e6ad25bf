import { colorValue } from '../model/fields';
import type { Sky } from '../world/built-in-materials';
import { FARTHEST_SIGHT, type Scenery, type World } from '../world/world';
import { joinPortals } from './portals';
import type { Reading } from './read';
import type { Report } from './report';
import { addShape } from './shapes';
import { addSights } from './sights';
import { Site } from './site';
import { findStart } from './start';
import { placeThings } from './things';
import { wireThings } from './wires';

const INDOOR_FOG = 0x0f0b09;
const HORIZONS: Record<Sky, number> = { day: 0xc4d6e4, dusk: 0xc98f74, night: 0x141b2e };

/** Builds the world, or gives null if the report has any error by the end. */
export function compile({ doc, lostNames }: Reading, report: Report): World | null {
  const site = new Site(doc, report);
  joinPortals(site);
  const things = placeThings(site);
  for (const thing of things) addShape(site, thing);
  wireThings(site, things, lostNames);
  const start = findStart(site);
  if (!start || report.hasErrors) return null;

  addSights(site);
  site.world.start = start;
  site.world.scenery = sceneryOf(site);
  return site.world;
}

function sceneryOf({ doc, world, materials }: Site): Scenery {
  const isOpen = world.columns.some(({ spans }) => spans.at(-1)?.sky);
  const sky = isOpen ? (doc.sky ?? 'day') : null;
  const usualFog = sky ? HORIZONS[sky] : INDOOR_FOG;
  return {
    materials: materials.all,
    textures: new Map(Object.entries(doc.textures).map(([name, { image }]) => [name, image])),
    sky,
    fogColor: doc.fog?.color === undefined ? usualFog : colorValue(doc.fog.color),
    fogDistance: doc.fog?.distance ?? FARTHEST_SIGHT,
  };
}
