import { toCells, toUnits } from '../math/units';
import { isWall } from '../map/doc';
import type { Path } from '../map/locate';
import { quote } from '../map/problem';
import type { Finding } from '../map/report';
import type { ThingData } from '../map/write';
import { KINDS } from '../things/registry';
import { buildOf } from './build';
import { changeHeights } from './cells';
import { isSameCell, writtenAt, type CellRef, type Draft } from './draft';
import { hungDoors } from './hung-doors';
import { erase, write } from './fields';
import {
  heightsOf,
  MATERIAL_FIELDS,
  meaningAt,
  meaningOfGlyph,
  sourceOf,
  thingsIn,
  withThings,
} from './meanings';
import { operation, Refusal, type Operation, type Revision, type ThingEntry } from './operation';
import { portalLabel, shifted, thingLabel } from './places';
import { changeThing, removeThing, thingOf, thingsAt } from './things';
import { rewired, targetsOf } from './wires';

type Fields = Record<string, unknown>;

/** A round sees about 100 errors, so this is enough for all the things that a map may have. */
const MOST_ROUNDS = 500;

/**
 * An operation that leaves the map with no new error. What it breaks is mended or removed, and
 * listed in `lost`. It is refused if that would remove its own subject, or if nothing helps.
 */
export function mended(edit: Operation): Operation {
  return operation((revision) => {
    const before = revision.draft;
    const old = buildOf(before).report;
    revision.run(edit);
    // With too many errors to list, there is no telling which are new.
    if (old.isFull) return;
    for (let round = 0; ; round++) {
      const { draft } = revision;
      const errors = newErrors(old.errors, buildOf(draft, before).report.errors);
      if (errors.length === 0) return;
      new Mending(revision).mendAll(errors);
      if (revision.draft === draft || round > MOST_ROUNDS) throw new Refusal(errors[0].message);
    }
  });
}

/** An old error may have moved with its cells, and its advice may have changed. */
function newErrors(old: readonly Finding[], errors: readonly Finding[]): Finding[] {
  const fault = ({ message }: Finding): string => message.split('. ')[0];
  const unmatched = [...old];
  const isNewBy = (key: (error: Finding) => string) => (error: Finding) => {
    const twin = unmatched.findIndex((other) => key(other) === key(error));
    return twin < 0 || !unmatched.splice(twin, 1);
  };
  return errors.filter(isNewBy((error) => `${fault(error)} ${error.cell}`)).filter(isNewBy(fault));
}

/** One round of mending. What it removes may leave new errors for the next. */
class Mending {
  /** Items of `things` and `portals`. They go last, so that the errors' paths stay true. */
  private readonly doomed: Path[] = [];
  private readonly touched = new Set<string>();

  constructor(private readonly revision: Revision) {}

  mendAll(errors: readonly Finding[]): void {
    const { revision, doomed } = this;
    for (const { place, message } of errors) if ('path' in place) this.mend(place.path, message);
    const { thing } = revision;
    erase(revision, doomed);
    if (!thing || !('listed' in thing)) return;
    const earlier = doomed.filter(([list, i]) => list === 'things' && Number(i) < thing.listed);
    revision.thing = { listed: thing.listed - earlier.length };
  }

  private mend(path: Path, message: string): void {
    const { revision } = this;
    const { draft } = revision;
    const [section, key, field] = path;
    const cell = cellAt(path);
    const owner = (cell ? path : path.slice(0, 2)).join();
    if (this.touched.has(owner)) return;
    this.touched.add(owner);

    if (cell) {
      const thing = thingsAt(draft, cell).find(
        ({ ref, data }) => 'cell' in ref && isAbout(data, message),
      );
      if (thing) this.mendThing(thing, path, message);
    } else if (section === 'things') {
      const thing = thingOf(draft, { listed: Number(key) });
      if (thing) this.mendThing(thing, path, message);
    } else if (section === 'legend' && field === 'thing') {
      this.mendEntry(sourceOf(draft, String(key), 'thing'), path, message);
    } else if (owner === revision.subject?.join() && path.at(-1) !== 'style') {
      throw new Refusal(message);
    } else if (section === 'shapes' && path.at(-1) === 'door') {
      const door = hungDoors(draft).find(({ ref }) => 'door' in ref && `${ref.door}` === `${path}`);
      if (door) revision.lose(thingLabel(door));
      erase(revision, [path]);
    } else if (section === 'portals' && draft.doc.portals[Number(key)]) {
      revision.lose(portalLabel(draft.doc.portals[Number(key)]));
      this.doomed.push([section, key]);
    } else if (section === 'start') {
      revision.lose('the start');
      erase(revision, [['start', 'at']]);
    } else if (
      [...MATERIAL_FIELDS, 'material', 'style', 'ambience', 'music'].includes(String(path.at(-1)))
    ) {
      revision.lose(`each use of ${quote(String(writtenAt(draft, path)))}`);
      write(
        revision,
        path,
        section === 'legend' && field === 'wall' ? (draft.doc.wall ?? 1) : undefined,
      );
    }
  }

  private mendThing(thing: ThingEntry, path: Path, message: string): void {
    const { revision } = this;
    const { ref, cell, data } = thing;
    const subject = revision.thing;
    const ceiling = this.headroomWanted(message);
    if (ceiling) return revision.run(changeHeights([cell], { ceiling }));
    const lacksAxis = data.axis === undefined && message.includes('"axis"');
    const fields = lacksAxis
      ? { axis: likelyAxis(revision.draft, cell) }
      : this.remedy(data, thingLabel(thing), path, message);
    if (fields) {
      revision.run(changeThing(ref, fields));
      revision.thing = subject;
      return;
    }
    if (JSON.stringify(ref) === JSON.stringify(subject)) throw new Refusal(message);
    revision.lose(thingLabel(thing));
    if ('listed' in ref) return void this.doomed.push(['things', ref.listed]);
    revision.run(removeThing(ref));
    if (
      'nth' in ref &&
      subject &&
      'cell' in subject &&
      isSameCell(subject.cell, cell) &&
      subject.nth > ref.nth
    )
      revision.thing = { cell, nth: subject.nth - 1 };
  }

  /** A fault in a legend entry is in all its cells, so the entry is mended. */
  private mendEntry(glyph: string, path: Path, message: string): void {
    const meaning = meaningOfGlyph(this.revision.draft, glyph) ?? {};
    const things = thingsIn(meaning);
    const nth = typeof path[3] === 'number' ? path[3] : 0;
    if (!things[nth]) return;
    const wanted = this.headroomWanted(message);
    if (wanted) {
      const ceiling = toCells(
        toUnits(heightsOf(this.revision.draft.doc, meaning).ceiling + wanted),
      );
      return write(this.revision, ['legend', glyph, 'ceiling'], ceiling);
    }
    const label = `the ${things[nth].kind} of ${quote(glyph)}`;
    const fields = this.remedy(things[nth], label, path, message);
    if (!fields) this.revision.lose(label);
    things.splice(nth, 1, ...(fields ? [{ ...things[nth], ...fields }] : []));
    write(this.revision, ['legend', glyph, 'thing'], withThings(meaning, things).thing);
  }

  /** How far an error asks for the ceiling to be raised, as a lift's does. 0 for any other. */
  private headroomWanted(message: string): number {
    const wanted = Number(/"ceiling" by ([\d.]+)/.exec(message)?.[1] ?? 0);
    if (wanted) this.revision.note = 'Raised the ceiling to make room for a lift.';
    return wanted;
  }

  /** The fields to set on a thing that has an error, or null if it has to go. */
  private remedy(data: ThingData, label: string, path: Path, message: string): Fields | null {
    const last = path[path.length - 1];
    if (path.includes('targets')) {
      const names = targetsOf(data);
      const dead = names[typeof last === 'number' ? last : 0];
      this.revision.lose(`a wire from ${label}`);
      return rewired(data, (name) => (name === dead ? [] : [name]));
    }
    if (data.side !== undefined && message.includes('"side"')) return { side: undefined };
    if (hasUnknownMaterial(data, message)) {
      this.revision.lose(`each use of ${quote(String(data.material))}`);
      return { material: undefined };
    }
    // A kind with no built-in pictures to choose from has a sprite to go back to.
    if (last === 'picture' && !KINDS.get(data.kind)?.pictures) {
      this.revision.lose(`each use of ${quote(String(data.picture))}`);
      return { picture: undefined };
    }
    if (typeof last === 'number' || ['at', 'picture', 'sound'].includes(last)) return null;
    throw new Refusal(message);
  }
}

/** The cell that a path leads to, if it leads into a grid. */
function cellAt(path: Path): CellRef | null {
  const [y, x] = path.slice(-2);
  const isInGrid = path.length === 2 || path.at(-3) === 'grid';
  if (!isInGrid || typeof x !== 'number' || typeof y !== 'number') return null;
  return { x, y, storey: path[0] === 'storeys' ? Number(path[1]) : 0 };
}

function isAbout(data: ThingData, message: string): boolean {
  return message.startsWith(`The ${data.kind} `) || hasUnknownMaterial(data, message);
}

function hasUnknownMaterial({ material }: ThingData, message: string): boolean {
  return typeof material === 'string' && message.startsWith(`Unknown material ${quote(material)}`);
}

/** A panel runs the way in which it meets the most walls. */
export function likelyAxis(draft: Draft, cell: CellRef): 'x' | 'y' {
  const wall = (dx: number, dy: number): number =>
    Number(isWall(meaningAt(draft, shifted(cell, dx, dy)) ?? { wall: 1 }));
  return wall(0, -1) + wall(0, 1) > wall(-1, 0) + wall(1, 0) ? 'y' : 'x';
}
