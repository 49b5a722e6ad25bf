import { indexSize } from '../world/boxes';
import type { World } from '../world/world';
import { listItems } from './compiler/items';
import { joinPortals } from './compiler/portals';
import { sceneryOf } from './compiler/scenery';
import { addFixture } from './compiler/fixtures';
import { addAppearances } from './compiler/appearances';
import { WorldBuilder } from './compiler/world-builder';
import { addShapes } from './compiler/shapes';
import { findStart } from './compiler/start';
import { placeThings, reportFault } from './compiler/things';
import { wireThings } from './compiler/wires';
import { TOO_MANY_LAYERS } from './limits';
import type { Reading } from './read';
import type { Report } from './report';

/** Builds the world, or gives null if the report has any error by the end. */
export function compile({ doc, lostNames }: Reading, report: Report): World | null {
  const builder = new WorldBuilder(doc, report);
  if (builder.stock.isOverdrawn) {
    report.error(['legend'], TOO_MANY_LAYERS);
    return null;
  }
  joinPortals(builder);
  const things = placeThings(builder, addShapes(builder));
  wireThings(builder, things, lostNames);
  listItems(builder, things, lostNames);
  for (const thing of things) addFixture(builder, thing);
  for (const thing of things) reportFault(builder, thing);
  builder.world.slotCount += indexSize(builder.world.boxes.length);
  builder.world.hasShapes = builder.pieces > 0;
  builder.world.hasPrisms ||= builder.world.hasShapes;
  // A box that does not fit cannot be put in place.
  const start = report.hasErrors && builder.world.boxes.length > 0 ? null : findStart(builder);
  if (!start || report.hasErrors) return null;

  addAppearances(builder);
  if (report.hasErrors) return null;
  builder.world.start = start;
  builder.world.scenery = sceneryOf(builder);
  return builder.world;
}
