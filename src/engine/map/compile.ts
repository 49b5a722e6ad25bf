import type { World } from '../world/world';
import { TOO_MANY_LAYERS } from './limits';
import { joinPortals } from './portals';
import type { Reading } from './read';
import type { Report } from './report';
import { sceneryOf } from './scenery';
import { addShape } from './shapes';
import { addSights } from './sights';
import { Site } from './site';
import { findStart } from './start';
import { placeThings, reportFault } from './things';
import { wireThings } from './wires';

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

  addSights(site);
  site.world.start = start;
  site.world.scenery = sceneryOf(site);
  return site.world;
}
