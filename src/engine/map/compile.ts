import type { World } from '../world/world';
import { joinPortals } from './compiler/portals';
import { sceneryOf } from './compiler/scenery';
import { addShape } from './compiler/shapes';
import { addAppearances } from './compiler/appearances';
import { Site } from './compiler/site';
import { findStart } from './compiler/start';
import { placeThings, reportFault } from './compiler/things';
import { wireThings } from './compiler/wires';
import { TOO_MANY_LAYERS } from './limits';
import type { Reading } from './read';
import type { Report } from './report';

/** Builds the world, or gives null if the report has any error by the end. */
export function compile({ doc, lostNames }: Reading, report: Report): World | null {
  const site = new Site(doc, report);
  if (site.stock.isOverdrawn) {
    report.error(['legend'], TOO_MANY_LAYERS);
    return null;
  }
  joinPortals(site);
  const things = placeThings(site);
  wireThings(site, things, lostNames);
  for (const thing of things) {
    addShape(site, thing);
    reportFault(site, thing);
  }
  const start = findStart(site);
  if (!start || report.hasErrors) return null;

  addAppearances(site);
  site.world.start = start;
  site.world.scenery = sceneryOf(site);
  return site.world;
}
