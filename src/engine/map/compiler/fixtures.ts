import { EAST, opposite, SIDE_NAMES, SIDES, SOUTH, turnSide, type Side } from '../../math/sides';
import type { Fixture } from '../../model/kind';
import { STANDING_EYE } from '../../model/rules';
import { NO_SLOT, OWN_WALL, type Layer, type Span } from '../../world/column';
import type { Material } from '../../world/material';
import { barrierIn } from '../../world/regions';
import { isMaterial, unknownMaterial } from '../materials';
import type { Writable } from './build-column';
import type { WorldBuilder } from './world-builder';
import { addPart } from './parts';
import type { HungDoor } from './shapes';
import { blockSolids, panelSolids } from './solids';
import type { Placed } from './things';

type Fitting<Name extends keyof Fixture> = NonNullable<Fixture[Name]>;

/** Builds what a thing adds to its cell. The portals must be in place. */
export function addFixture(builder: WorldBuilder, placed: Placed): void {
  const fixture = placed.kind.fixture?.(placed.thing);
  if (!fixture) return;
  const span = builder.ownSpan(placed.cell);
  if (fixture.panel && placed.hung) hangLeaves(builder, placed, placed.hung, fixture.panel);
  else if (fixture.panel) addPanel(builder, placed, span, fixture.panel);
  if (fixture.lift) addLift(builder, placed, span, fixture.lift);
  if (fixture.hangs) hang(builder, placed, fixture.hangs);
  if (fixture.blockHeight)
    span.solids = [...span.solids, ...blockSolids(span, fixture.blockHeight)];
}

function addPanel(
  builder: WorldBuilder,
  placed: Placed,
  span: Writable<Span>,
  panel: Fitting<'panel'>,
): void {
  if (barrierIn(span))
    return fail(builder, placed, 'shares its cell with another panel. Move one.');
  const material = materialOf(builder, placed, panel.material, panel.tint);
  const facing = panel.axis ? (panel.axis === 'x' ? SOUTH : EAST) : inferFacing(builder, placed);
  if (facing === null) {
    const advice = 'Give it an "axis": "x" to run from west to east, or "y" from north to south.';
    return fail(builder, placed, `does not stand between just two opposite walls. ${advice}`);
  }
  if (panel.gapSlot !== undefined) {
    span.gapSlot = slotOf(placed, panel.gapSlot);
    span.slideSlots = [...span.slideSlots, span.gapSlot];
  }
  span.solids = [...span.solids, ...panelSolids(panel, facing, material, span.gapSlot)];
}

/** In a shape's doorway, a door is as wide as the doorway and lies at the wall's angle. */
function hangLeaves(
  builder: WorldBuilder,
  placed: Placed,
  { leaves, placement }: HungDoor,
  panel: Fitting<'panel'>,
): void {
  if (panel.seeThrough) {
    return fail(
      builder,
      placed,
      `cannot be of ${panel.seeThrough} in a shape's doorway. Choose another "material".`,
    );
  }
  const material = materialOf(builder, placed, panel.material, panel.tint);
  const door = { slot: slotOf(placed, panel.gapSlot as string), thing: placed.thing.index };
  for (const leaf of leaves)
    addPart(builder, leaf, { ...placement, isSolid: true, material, door });
}

function inferFacing(builder: WorldBuilder, { cell, thing: { span } }: Placed): Side | null {
  // A step is solid at the floor too, so if that leaves both ways open, eye level decides.
  for (const z of [span.floor, eyeLevel(span)]) {
    const isPost = (side: Side): boolean =>
      !span.portals?.[side] && builder.wallBeside(cell, side, z) !== null;
    const facings = ([EAST, SOUTH] as const).filter((facing) => {
      const post = turnSide(facing, 1);
      return isPost(post) && isPost(opposite(post));
    });
    if (facings.length < 2) return facings[0] ?? null;
  }
  return null;
}

function addLift(
  builder: WorldBuilder,
  placed: Placed,
  span: Writable<Span>,
  lift: Fitting<'lift'>,
): void {
  if (span.liftSlot !== NO_SLOT) {
    return fail(builder, placed, 'shares its cell with another moving floor. Move one.');
  }
  span.liftSlot = slotOf(placed, lift.slot);
  if (lift.floorMaterial !== undefined) {
    span.floorMaterial = materialOf(builder, placed, lift.floorMaterial);
  }
  const { layers } = builder.ownColumn(placed.cell.x, placed.cell.y);
  const air = layers.find((layer) => layer.span === span) as Writable<Layer>;
  const { wall } = wallsAround(builder, placed)[0] ?? { wall: air };
  air.wallNumber = lift.material === undefined ? wall.wallNumber : OWN_WALL;
  air.material =
    lift.material === undefined ? wall.material : materialOf(builder, placed, lift.material);
}

function hang(builder: WorldBuilder, placed: Placed, { side: wanted }: Fitting<'hangs'>): void {
  const found = wallsAround(builder, placed).find(
    ({ side }) => !wanted || SIDE_NAMES[side] === wanted,
  );
  if (found) placed.thing.side = found.side;
  else if (wanted)
    fail(builder, placed, `has no wall to its ${wanted}. Move it, or change "side".`);
  else fail(builder, placed, 'has no wall to hang on. Move it beside one.');
}

/** Clockwise from north, but with mirrors and portals last. */
function wallsAround(
  builder: WorldBuilder,
  { cell, thing: { span } }: Placed,
): { side: Side; wall: Layer }[] {
  return SIDES.flatMap((side) => {
    const wall = builder.wallBeside(cell, side, eyeLevel(span));
    return wall ? [{ side, wall, rank: span.portals?.[side] ? 2 : Number(wall.mirror) }] : [];
  }).sort((a, b) => a.rank - b.rank);
}

function eyeLevel({ floor, ceiling }: Span): number {
  return floor + Math.min(STANDING_EYE, (ceiling - floor) / 2);
}

function slotOf({ thing, kind }: Placed, name: string): number {
  return thing.slot + Object.keys(kind.state ?? {}).indexOf(name);
}

function materialOf(
  builder: WorldBuilder,
  { path, cell }: Placed,
  name: string,
  tint?: number,
): Material {
  if (!builder.report.isFull && !isMaterial(builder.doc, name)) {
    builder.report.error(path, unknownMaterial(builder.doc, name), [cell.x, cell.y]);
  }
  return builder.materials.get(name, tint);
}

function fail(builder: WorldBuilder, { kind, path, cell }: Placed, fault: string): void {
  builder.report.error(path, `The ${kind.name} ${fault}`, [cell.x, cell.y]);
}
