import { EAST, opposite, SIDE_NAMES, SIDES, SOUTH, turnSide, type Side } from '../../math/sides';
import type { Shape } from '../../model/kind';
import { STANDING_EYE } from '../../model/rules';
import { NO_SLOT, type Layer, type Span } from '../../world/column';
import type { Material } from '../../world/material';
import { barrierIn } from '../../world/regions';
import { isMaterial, unknownMaterial } from '../materials';
import type { Writable } from './build-column';
import type { Site } from './site';
import { blockSolids, panelSolids } from './solids';
import type { Placed } from './things';

type Part<Name extends keyof Shape> = NonNullable<Shape[Name]>;

/** Builds what a thing adds to its cell. The portals must be in place. */
export function addShape(site: Site, placed: Placed): void {
  const shape = placed.kind.shape?.(placed.thing);
  if (!shape) return;
  const span = site.ownSpan(placed.spot);
  if (shape.panel) addPanel(site, placed, span, shape.panel);
  if (shape.lift) addLift(site, placed, span, shape.lift);
  if (shape.hangs) hang(site, placed, shape.hangs);
  if (shape.blockHeight) span.solids = [...span.solids, ...blockSolids(span, shape.blockHeight)];
}

function addPanel(site: Site, placed: Placed, span: Writable<Span>, panel: Part<'panel'>): void {
  if (barrierIn(span)) return fail(site, placed, 'shares its cell with another panel. Move one.');
  const material = materialOf(site, placed, panel.material, panel.tint);
  const facing = panel.axis ? (panel.axis === 'x' ? SOUTH : EAST) : inferFacing(site, placed);
  if (facing === null) {
    const advice = 'Give it an "axis": "x" to run from west to east, or "y" from north to south.';
    return fail(site, placed, `does not stand between just two opposite walls. ${advice}`);
  }
  if (panel.gapSlot !== undefined) span.gapSlot = slotOf(placed, panel.gapSlot);
  span.solids = [...span.solids, ...panelSolids(panel, facing, material)];
}

function inferFacing(site: Site, { spot, thing: { span } }: Placed): Side | null {
  // A step is solid at the floor too, so if that leaves both ways open, eye level decides.
  for (const z of [span.floor, eyeLevel(span)]) {
    const isPost = (side: Side): boolean =>
      !span.portals?.[side] && site.wallBeside(spot, side, z) !== null;
    const facings = ([EAST, SOUTH] as const).filter((facing) => {
      const post = turnSide(facing, 1);
      return isPost(post) && isPost(opposite(post));
    });
    if (facings.length < 2) return facings[0] ?? null;
  }
  return null;
}

function addLift(site: Site, placed: Placed, span: Writable<Span>, lift: Part<'lift'>): void {
  if (span.liftSlot !== NO_SLOT) {
    return fail(site, placed, 'shares its cell with another moving floor. Move one.');
  }
  span.liftSlot = slotOf(placed, lift.slot);
  if (lift.floorMaterial !== undefined) {
    span.floorMaterial = materialOf(site, placed, lift.floorMaterial);
  }
  const { layers } = site.ownColumn(placed.spot.x, placed.spot.y);
  const air = layers.find((layer) => layer.span === span) as Writable<Layer>;
  air.material =
    lift.material === undefined
      ? (wallsAround(site, placed)[0]?.wall.material ?? air.material)
      : materialOf(site, placed, lift.material);
}

function hang(site: Site, placed: Placed, { side: wanted }: Part<'hangs'>): void {
  const found = wallsAround(site, placed).find(
    ({ side }) => !wanted || SIDE_NAMES[side] === wanted,
  );
  if (found) placed.thing.side = found.side;
  else if (wanted) fail(site, placed, `has no wall to its ${wanted}. Move it, or change "side".`);
  else fail(site, placed, 'has no wall to hang on. Move it beside one.');
}

/** Clockwise from north, but with mirrors and portals last. */
function wallsAround(site: Site, { spot, thing: { span } }: Placed): { side: Side; wall: Layer }[] {
  return SIDES.flatMap((side) => {
    const wall = site.wallBeside(spot, side, eyeLevel(span));
    return wall ? [{ side, wall, rank: span.portals?.[side] ? 2 : Number(wall.mirror) }] : [];
  }).sort((a, b) => a.rank - b.rank);
}

function eyeLevel({ floor, ceiling }: Span): number {
  return floor + Math.min(STANDING_EYE, (ceiling - floor) / 2);
}

function slotOf({ thing, kind }: Placed, name: string): number {
  return thing.slot + Object.keys(kind.state ?? {}).indexOf(name);
}

function materialOf(site: Site, { path, spot }: Placed, name: string, tint?: number): Material {
  if (!site.report.isFull && !isMaterial(site.doc, name)) {
    site.report.error(path, unknownMaterial(site.doc, name), [spot.x, spot.y]);
  }
  return site.materials.get(name, tint);
}

function fail(site: Site, { kind, path, spot }: Placed, fault: string): void {
  site.report.error(path, `The ${kind.name} ${fault}`, [spot.x, spot.y]);
}
