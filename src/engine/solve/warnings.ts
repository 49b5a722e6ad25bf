import { cellPath, type MapDoc } from '../map/doc';
import type { LoadedMap } from '../map/load';
import type { Path } from '../map/locate';
import type { Problem } from '../map/problem';
import { Report } from '../map/report';
import { cloneState, type State } from '../model/state';
import { Tick } from '../sim/tick';
import { kindOf } from '../things/registry';
import type { Span, Thing } from '../world/column';
import type { World } from '../world/world';
import { boundFrom, mayFinish } from './bound/bound';
import { Explainer } from './bound/cause';
import { mayOrderMatter, whyNoOrderFinishes } from './bound/order';
import { PlainWays } from './bound/plain-ways';
import { Budget } from './budget';
import { addTo, nameOf, Puzzle } from './puzzle';
import { needsCrate } from './pushes/crates';

/** For the search for one-way drops, which is left unfinished on the largest maps. */
const ORDER_WORK = 300_000;
/** One more than a report lists, so that it can say there are more. */
const MOST_WARNINGS = 101;

type Warn = (thing: Thing, message: string) => void;

/** A warning for each thing that the player is meant to reach or use, and cannot. `known` saves making the map's puzzle again. */
export function warnUnreachable({ text, doc, world }: LoadedMap, known?: Puzzle): Problem[] {
  if (!doc || !world?.things.some((thing) => kindOf(thing).onEnter ?? kindOf(thing).onUse))
    return [];
  const puzzle = known ?? new Puzzle(world);
  const report = new Report();
  const warn: Warn = (thing, message) =>
    report.warn(pathOf(doc, thing), message, [thing.x, thing.y]);
  warnCutOff(puzzle, warn);
  warnHidden(puzzle, warn);
  return report.problems(text);
}

/** Warns of the exits and other things to which there is provably no way. */
function warnCutOff(puzzle: Puzzle, warn: Warn): void {
  const { world, goals, start } = puzzle;
  const meant = world.things.filter((thing) => isMeantToBeReached(world, thing, start));
  const ways = new PlainWays(puzzle);
  const isInDoubt = goals.length > 0 && mayOrderMatter(puzzle, ways);
  if (!isInDoubt && meant.every((thing) => ways.reaches(thing))) return;

  const flood = boundFrom(puzzle, start);
  if (flood.isCutShort) return;
  const isCutOff = goals.length > 0 && !mayFinish(flood);
  const lost = meant.filter((thing) => !flood.reaches(thing));
  const mayBeTrap = isInDoubt && !isCutOff && flood.work < ORDER_WORK;
  const trap = mayBeTrap ? whyNoOrderFinishes(puzzle, start, new Budget(ORDER_WORK)) : null;
  if (!isCutOff && !trap && lost.length === 0) return;

  const explainer = new Explainer(flood);
  if (flood.isCutShort) return;
  const cause = isCutOff ? explainer.ofGoals() : trap;
  if (cause) warn(goals[0], `The map cannot be finished. ${cause.reason}.`);
  for (const thing of lost.slice(0, MOST_WARNINGS)) {
    if (cause && thing === goals[0]) continue;
    const barrier = explainer.barrierBefore(thing);
    const why = barrier
      ? `It is behind ${nameOf(barrier)}, which never opens`
      : 'No way leads to it';
    warn(thing, `The player cannot reach ${nameOf(thing)}. ${why}.`);
  }
}

/** Of two things in one cell, `use` takes the first. If that never gives way, it hides the second. */
function warnHidden({ world, start }: Puzzle, warn: Warn): void {
  const works = (thing: Thing, state: State): boolean =>
    Boolean(kindOf(thing).prompt?.(thing, state, world)) &&
    !kindOf(thing).refuses?.(thing, state, world);
  const trial = new Tick(world, cloneState(start), undefined);
  // For each cell, the things so far that work both before and after they are used.
  const lasting = new Map<Span, Thing[]>();
  let warnings = 0;
  for (const thing of world.things) {
    const kind = kindOf(thing);
    if (thing.span.things.length < 2 || !kind.prompt?.(thing, start, world)) continue;
    const hider = lasting.get(thing.span)?.find(({ side }) => side === null || side === thing.side);
    if (!hider && works(thing, start)) {
      kind.onUse?.(trial, thing);
      if (works(thing, trial.state)) addTo(lasting, thing.span, thing);
    } else if (hider && warnings++ < MOST_WARNINGS) {
      const why = `It shares a cell with ${nameOf(hider)}, which "use" takes first`;
      warn(thing, `Another thing hides ${nameOf(thing)}. ${why}. Move one of them.`);
    }
  }
}

/** False for a thing that wires work, as authors hide those on purpose. */
function isMeantToBeReached(world: World, thing: Thing, start: State): boolean {
  const kind = kindOf(thing);
  if (kind.isScenery?.(thing.fields) || thing.sources.length > 0) return false;
  // Sokoban levels have crates that are walled in on their plates.
  if (needsCrate(thing) || !thing.span.things.includes(thing)) return false;
  return kind.onEnter !== undefined || Boolean(kind.prompt?.(thing, start, world));
}

/** Its entry under "things", or else the cell whose legend entry put it there. */
function pathOf(doc: MapDoc, { kind, x, y, storey }: Thing): Path {
  const index = doc.things.findIndex(
    ({ kind: other, at }) =>
      other === kind && at[0] === x && at[1] === y && (at[2] ?? 0) === storey,
  );
  return index >= 0 ? ['things', index, 'at'] : cellPath(doc, x, y, storey);
}
