import { EAST, opposite, SIDE_NAMES, SIDES, SOUTH, turnSide, type Side } from '../../math/sides';
import { toCells, toUnits } from '../../math/units';
import type { Fixture } from '../../model/kind';
import type { Part, Point } from '../../model/part';
import { STANDING_EYE } from '../../model/rules';
import { kindOf } from '../../things/registry';
import {
  NO_SLOT,
  OWN_WALL,
  isOffCentre,
  towards,
  type Layer,
  type Span,
  type Thing,
} from '../../world/column';
import type { Material } from '../../world/material';
import { barrierIn } from '../../world/halves';
import { makeSolid, overlaps } from '../../world/solid';
import { isMaterial, multiply, unknownMaterial } from '../materials';
import { addSolids, appended, type Writable } from './build-column';
import type { WorldBuilder } from './world-builder';
import { boxPrisms, framePrisms } from './models';
import { addPart, type PartsPlacement } from './parts';
import { shapeFaces, type HangingPlace } from './shape-faces';
import type { HungDoor } from './shapes';
import { BLOCK_OUTLINE, mirrorSolids, panelSolids, shadowPost } from './solids';
import type { Placed } from './things';

type Fitting<Name extends keyof Fixture> = NonNullable<Fixture[Name]>;

/** A thing hangs on the wall of the lowest rank. These come after those of `wallsAround`. */
const SLANTED_RANK = 3;
const HIDDEN_RANK = 4;
/** A box's boards are darker than its battens. */
const BOARD_TINT = 0xc4b8ac;
const FRAME_METAL = ['paint', 0xd0a048] as const;

/** Builds what a thing adds to its cell. The portals must be in place. */
export function addFixture(builder: WorldBuilder, placed: Placed): void {
  const fixture = placed.kind.fixture?.(placed.thing);
  if (!fixture) return;
  const span = builder.ownSpan(placed.cell);
  if (fixture.panel && placed.hung) hangLeaves(builder, placed, placed.hung, fixture.panel);
  else if (fixture.panel) addPanel(builder, placed, span, fixture.panel);
  if (fixture.lift) addLift(builder, placed, span, fixture.lift);
  if (fixture.hangs) hang(builder, placed, fixture.hangs);
  if (fixture.box) addBox(builder, placed, span, fixture.box);
  if (fixture.mirror) addMirror(builder, placed, span, fixture.mirror);
  if (fixture.blockHeight) addBlock(builder, placed, span, fixture.blockHeight);
  for (const part of fixture.parts ?? []) {
    if (!builder.isOverLimit) addPart(builder, part, placementOf(placed));
  }
}

/** Raises a thing onto the furniture at its place. Every fixture must be in place. */
export function restOnFurniture(thing: Writable<Thing>): void {
  if (thing.span.prisms.length === 0 || !kindOf(thing).fixture?.(thing).rests) return;
  thing.offset = { ...thing.offset, z: furnitureTop(thing) };
}

function placementOf({ thing, path }: Placed): PartsPlacement {
  const { x, y, storey, offset, span } = thing;
  const origin = [toUnits(x + offset.x), toUnits(y + offset.y), span.floor] as const;
  return { storey, origin, isSolid: true, path };
}

function addBox(
  builder: WorldBuilder,
  placed: Placed,
  span: Writable<Span>,
  box: Fitting<'box'>,
): void {
  const { world } = builder;
  const { thing } = placed;
  const battens = materialOf(builder, placed, box.material, box.tint);
  const height = toUnits(box.height);
  // Boxes are mostly alike, and mostly share one model.
  const last = world.boxes.at(-1);
  const prisms =
    last?.height === height && last.prisms[0].material === battens
      ? last.prisms
      : boxPrisms(
          box.height,
          battens,
          box.boards
            ? materialOf(builder, placed, box.boards)
            : builder.materials.get(box.material, multiply(box.tint, BOARD_TINT)),
        );
  world.hasPrisms = true;
  span.things = span.things.filter((other) => other !== thing);
  world.boxes = appended(world.boxes, {
    index: world.boxes.length,
    thing,
    height,
    prisms,
  });
}

function addMirror(
  builder: WorldBuilder,
  placed: Placed,
  span: Writable<Span>,
  mirror: Fitting<'mirror'>,
): void {
  if (span.slideSlots.length > 0 || barrierIn(span)) {
    return fail(builder, placed, 'shares its cell with a panel or another reflector. Move one.');
  }
  const slot = slotOf(placed, mirror.slot);
  span.slideSlots = [slot];
  const metal = builder.materials.get(...FRAME_METAL);
  const frames = ([-1, 1] as const).flatMap((slant, value) =>
    framePrisms(slant, toCells(span.ceiling - span.floor), metal).map((prism) => ({
      when: { slot, value },
      ...prism,
    })),
  );
  addSolids(span, ...mirrorSolids(slot, metal));
  span.prisms = [...span.prisms, ...frames];
  builder.world.hasPrisms = true;
}

function addBlock(
  builder: WorldBuilder,
  placed: Placed,
  span: Writable<Span>,
  wanted: number,
): void {
  const { thing } = placed;
  const height = wanted === Infinity ? toCells(span.ceiling - span.floor) : wanted;
  if (isOffCentre(thing)) {
    const outline = BLOCK_OUTLINE.map(([x, y]): Point => [toCells(x), toCells(y)]);
    const block: Part = { outline, bottom: 0, top: height, stops: 'bodies', isUnseen: true };
    addPart(builder, block, placementOf(placed));
  } else {
    const block = makeSolid(BLOCK_OUTLINE, { top: toUnits(height), stops: { bodies: true } });
    addSolids(span, block);
  }
  if (thing.looks.length > 0) addSolids(span, shadowPost(thing));
}

/** In cells: the highest top of furniture at a thing's place that is below the eye. Otherwise 0. */
function furnitureTop({ span, offset }: Thing): number {
  const [x, y] = [toUnits(offset.x), toUnits(offset.y)];
  // Of all solids, only the main parts of furniture have sides and stop nothing but light.
  const tops = span.solids
    .filter(({ isShape, stops }) => isShape && !stops.bodies && !stops.sight)
    .filter((solid) => solid.top <= STANDING_EYE && overlaps(solid, x, y, 1));
  return toCells(tops.reduce((highest, { top }) => Math.max(highest, top), 0));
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
  addSolids(span, ...panelSolids(panel, facing, material, span.gapSlot));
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

/** A thing keeps its place along the wall, and goes straight to the wall from there. */
function hang(builder: WorldBuilder, placed: Placed, { side: wanted }: Fitting<'hangs'>): void {
  const { thing } = placed;
  const { span, offset } = thing;
  const sides = SIDES.filter((side) => !wanted || SIDE_NAMES[side] === wanted);
  const hasShapes = span.solids.some(({ isShape, stops }) => isShape && stops.sight);
  const faces = hasShapes ? shapeFaces(thing, eyeLevel(span), sides) : null;
  const ofCell = wallsAround(builder, placed)
    .filter(({ side }) => sides.includes(side))
    .map(({ side, rank }) => {
      const toWall = towards(side);
      const [x, y] = [toWall.x / 2 || offset.x, toWall.y / 2 || offset.y];
      return { side, toWall, x, y, rank: faces?.hidden.includes(side) ? HIDDEN_RANK : rank };
    });
  const distance = ({ x, y }: HangingPlace): number =>
    Math.abs(x - offset.x) + Math.abs(y - offset.y);
  const found = [
    ...(faces?.square ?? []).map((face) => ({ ...face, rank: 0 })),
    ...(faces?.slanted ?? []).map((face) => ({ ...face, rank: SLANTED_RANK })),
    ...ofCell,
  ]
    .sort((a, b) => a.rank - b.rank || distance(a) - distance(b))
    .at(0);
  if (found) {
    const { side, toWall, x, y } = found;
    thing.side = side;
    thing.toWall = toWall;
    thing.offset = { ...offset, x: x - toWall.x / 2, y: y - toWall.y / 2 };
  } else if (wanted) {
    fail(builder, placed, `has no wall to its ${wanted}. Move it, or change "side".`);
  } else {
    const advice = "Move it beside one, or into a cell that a shape's wall passes through.";
    fail(builder, placed, `has no wall to hang on. ${advice}`);
  }
}

/** Clockwise from north, but with mirrors and portals last. */
function wallsAround(
  builder: WorldBuilder,
  { cell, thing: { span } }: Placed,
): { side: Side; wall: Layer; rank: number }[] {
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
