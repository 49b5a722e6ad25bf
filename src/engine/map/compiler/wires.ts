import type { Thing } from '../../world/column';
import { fieldPath, type MapDoc, type ThingDoc } from '../doc';
import { MAX_WIRES, TOO_MANY_WIRES } from '../limits';
import type { Path } from '../locate';
import { quote } from '../problem';
import { suggestion } from '../suggest';
import type { WorldBuilder } from './world-builder';
import { appended } from './build-column';
import type { Placed } from './things';

/** Joins each thing to the things that it names. */
export function wireThings(
  builder: WorldBuilder,
  all: Placed[],
  lostNames: ReadonlySet<string>,
): void {
  const named = new Map<string, Placed[]>();
  for (const placed of all) {
    const { name } = placed.doc;
    if (name === undefined) continue;
    if (!named.has(name)) named.set(name, []);
    named.get(name)?.push(placed);
  }
  // A listed thing that found no cell has been reported already.
  const excused = new Set([...lostNames, ...builder.doc.things.map((doc) => doc.name)]);

  // A legend entry is one piece of text however many cells use it, so it is looked up once.
  const targetsOf = new Map<ThingDoc, Placed[]>();
  let wires = 0;
  for (const source of all) {
    if (!source.kind.targets || builder.report.isFull) continue;
    const targets = targetsOf.get(source.doc) ?? findTargets(builder, source, named, excused);
    targetsOf.set(source.doc, targets);
    wires += targets.length;
    if (wires > MAX_WIRES) {
      return builder.report.error(source.path, TOO_MANY_WIRES, [source.cell.x, source.cell.y]);
    }
    for (const target of targets) join(source, target);
  }
  for (const target of all) {
    for (const name of new Set(target.kind.sources?.(target.doc.fields))) {
      for (const source of findSources(builder, target, name, named, excused)) {
        if (!target.thing.sources.includes(source.thing)) join(source, target);
      }
    }
  }
}

function join({ thing: source }: Placed, { thing: target }: Placed): void {
  source.targets = appended<Thing>(source.targets, target);
  target.sources = appended<Thing>(target.sources, source);
}

function findSources(
  builder: WorldBuilder,
  target: Placed,
  name: string,
  named: ReadonlyMap<string, Placed[]>,
  excused: ReadonlySet<string | undefined>,
): Placed[] {
  const bearers = named.get(name) ?? [];
  const sources = bearers.filter(({ kind }) => kind.isOn);
  if (sources.length > 0 || (bearers.length === 0 && excused.has(name)) || builder.report.isFull)
    return sources;
  const fault = bearers.length
    ? `${quote(name)} is a ${bearers[0].kind.name}, which has no wire to go live. Name a switch, a plate or the like.`
    : `Nothing is named ${quote(name)}. ${suggestion(name, [...named.keys()])}`;
  builder.report.error(pathOfName(builder.doc, target, name), fault, [
    target.cell.x,
    target.cell.y,
  ]);
  return [];
}

function findTargets(
  builder: WorldBuilder,
  source: Placed,
  named: ReadonlyMap<string, Placed[]>,
  excused: ReadonlySet<string | undefined>,
): Placed[] {
  const names = [...new Set(source.kind.targets?.(source.doc.fields))];
  const targets = names.flatMap((name) => {
    const bearers = named.get(name) ?? [];
    const listeners = bearers.filter(({ kind }) => kind.onSignal);
    const isExcused = bearers.length === 0 && excused.has(name);
    if (listeners.length > 0 || isExcused || builder.report.isFull) return listeners;

    const choices = [...named].filter(([, things]) => things.some(({ kind }) => kind.onSignal));
    const offered = choices.map(([other]) => other);
    const fault = bearers.length
      ? `${quote(name)} is a ${bearers[0].kind.name}, which does not answer to a wire.`
      : `Nothing is named ${quote(name)}.`;
    const advice = suggestion(name, offered) || 'Give that "name" to the thing it should work.';
    const { x, y } = source.cell;
    builder.report.error(pathOfName(builder.doc, source, name), `${fault} ${advice}`, [x, y]);
    return [];
  });
  return targets.sort((a, b) => a.thing.index - b.thing.index);
}

/** Where a thing's fields give that name: in `things`, or in the legend. */
function pathOfName(map: MapDoc, { doc, path }: Placed, name: string): Path {
  for (const [field, value] of Object.entries(doc.fields)) {
    const names = [value].flat();
    if (!names.includes(name)) continue;
    const item = names.length > 1 ? [names.indexOf(name)] : [];
    return [...fieldPath(map, doc, path, field), ...item];
  }
  return path;
}
