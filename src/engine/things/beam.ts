import * as z from 'zod/mini';
import { SIDE_NAMES, SIDES, STEP_X, STEP_Y, type Side } from '../math/sides';
import { toCells } from '../math/units';
import { colorField, colorValue } from '../model/fields';
import { defineKind, FLAG, type Kind } from '../model/kind';
import type { State } from '../model/state';
import type { CellAir } from '../world/boxes';
import { floorOf, NO_SLOT, type Thing } from '../world/column';
import { cross } from '../world/cross';
import { Line } from '../world/line';
import type { Solid } from '../world/solid';
import type { World } from '../world/world';
import { wiresField } from './parts/fields';
import { look, shining } from './parts/looks';
import { isWired, POWERED, powerChanged, tooFewWires } from './parts/wiring';

/** In cells, above the floor where it starts. */
export const BEAM_HEIGHT = 0.4;
/** A beam ends after so many stretches, as portals can make a loop that never repeats. */
const MOST_STRETCHES = 2048;

const fields = z.strictObject({
  toward: z.enum(SIDE_NAMES),
  color: z._default(colorField(), '#ff5a3c'),
  wires: wiresField,
});

export type Beam = Thing<z.output<typeof fields>>;

export const beam: Kind = defineKind({
  name: 'beam',
  most: 500,
  sounds: ['beam-on', 'beam-off'],
  fields,
  gameplay: ['toward', 'wires'],
  state: { powered: POWERED },
  ranges: () => [FLAG],
  behaviour: () => ({}),

  fault: tooFewWires,
  looks({ color }) {
    const hue = colorValue(color);
    return [
      look('beam-off', hue, 0.5, 0.25),
      shining(look('beam', hue, 0.5, 0.25), hue, 0.4, BEAM_HEIGHT),
    ];
  },
  currentLook: (thing, state) => Number(isShining(thing, state)),
  isActive: isShining,

  onSignal(play, thing, liveWires) {
    if (!powerChanged(play, thing, thing.slot, liveWires)) return;
    play.emit(thing, isShining(thing, play.state) ? 'beam-on' : 'beam-off');
    play.reshape(thing);
  },
});

function isShining(thing: Thing, { slots }: State): boolean {
  return !isWired(thing) || slots[thing.slot] === 1;
}

/** A straight part of a beam, within one cell. Lengths are in cells. */
export interface Stretch extends CellAir {
  readonly toward: Side;
  /** Where it begins and ends, measured that way from the cell's centre: from -0.5 to 0.5. */
  readonly from: number;
  readonly to: number;
  readonly z: number;
}

const line = new Line();

/** A beam's way as things stand, by the same stepping as sight. It is empty while the beam is off. */
export function traceBeam(world: World, state: State, thing: Beam): Stretch[] {
  const stretches: Stretch[] = [];
  if (!isShining(thing, state)) return stretches;
  const { slots } = state;
  const first = SIDE_NAMES.indexOf(thing.fields.toward) as Side;
  const startZ = toCells(floorOf(thing.span, slots)) + BEAM_HEIGHT;
  line.from(thing.x, thing.y, thing.span, 0, 0, startZ).along(STEP_X[first], STEP_Y[first], 0);

  // A beam that has just been reflected starts on the mirror, and must not meet it again.
  for (let after = -Infinity; stretches.length < MOST_STRETCHES;) {
    const { cellX: x, cellY: y, span, exitSide: toward, startZ: z, deltaX, deltaY } = line;
    const hit = line.firstHit(world, slots, stopsBeams, after);
    const centre = line.exit - 0.5;
    const [from, to] = [line.entry - centre, (hit?.t ?? line.exit) - centre];
    const isBack = stretches.length > 0 && span === thing.span && toward === first && z === startZ;
    if (to > from)
      stretches.push({ x, y, span, toward, z, from, to: isBack ? Math.min(to, 0) : to });
    const mirror = hit?.solid.mirror;
    if (isBack || (hit ? !mirror : !line.advance(world, slots))) break;
    after = mirror ? 0 : -Infinity;
    if (mirror) {
      line.from(x, y, span, 0, 0, z);
      line.along(mirror.directionX(deltaX, deltaY), mirror.directionY(deltaX, deltaY), 0);
    }
  }
  return stretches;
}

/** Furniture lets sight past its outline, but it casts a shadow. */
function stopsBeams({ stops, isShape }: Solid): boolean {
  return stops.sight || (isShape && stops.light === 1);
}

interface Beams {
  readonly all: readonly Beam[];
  /** Every cell that any of them could ever cross or end against, as y * width + x. */
  readonly cells: ReadonlySet<number>;
  /** The beams, and the doors, lifts and reflectors in those cells. */
  readonly inTheWay: readonly Thing[];
}

const known = new WeakMap<World, Beams>();

export function beamsOf(world: World): Beams {
  let beams = known.get(world);
  if (!beams) {
    const all = world.things.filter((thing): thing is Beam => thing.kind === beam.name);
    const cells = cellsInReach(world, all);
    const inTheWay = world.things.filter(
      ({ kind, x, y, span }) =>
        cells.has(y * world.width + x) &&
        (kind === beam.name || span.slideSlots.length > 0 || span.liftSlot !== NO_SLOT),
    );
    known.set(world, (beams = { all, cells, inTheWay }));
  }
  return beams;
}

/** With every floor down and every door open, at any height, and every reflector either way round. */
function cellsInReach(world: World, beams: readonly Beam[]): Set<number> {
  const atRest = new Int32Array(beams.length > 0 ? world.slotCount : 0);
  const cells = new Set<number>();
  const tried = new Set<number>();
  const open = beams.map((one): [CellAir, Side] => [
    one,
    SIDE_NAMES.indexOf(one.fields.toward) as Side,
  ]);
  for (let next = open.pop(); next; next = open.pop()) {
    const [{ x, y, span }, toward] = next;
    const cell = y * world.width + x;
    cells.add(cell);
    for (const side of span.solids.some(({ mirror }) => mirror) ? SIDES : [toward]) {
      const key = (span.index * world.cells.length + cell) * SIDES.length + side;
      if (tried.size === tried.add(key).size) continue;
      for (const face of cross(world, atRest, x, y, span, side).faces) {
        if (face.span && !face.mirror) open.push([face as CellAir, face.passage.side(side)]);
      }
    }
  }
  return cells;
}
