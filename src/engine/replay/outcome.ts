// A replay's outcome is whether it finishes, and what it finds. Renewing must not hide a change.

import { printable } from '../map/problem';
import { cloneState, type State } from '../model/state';
import { KINDS } from '../things/registry';
import { isFound } from '../things/tally';
import { isThingField, PLAYER_FIELDS, watchedByName } from './observe';
import type { Replay } from './open';
import { playHold } from './unfold';

interface OutcomeChange {
  readonly line: number;
  readonly tick: number;
  readonly message: string;
}

/** The last value that a replay's checkpoints give a field, and the state at that checkpoint. */
interface Claim {
  readonly line: number;
  readonly value: string;
  readonly state: State;
}

type Claims = ReadonlyMap<string, Claim>;

/** The checkpoint fields that tell what the player holds. */
const HELD_FIELDS = ['keys', 'gems'];
const MOST_CHANGES = 10;

/** How the outcome of a replay's input differs from what its checkpoints say. */
export function outcomeChanges(replay: Replay, hasMapChanged: boolean): OutcomeChange[] {
  const { world, commands } = replay;
  const claims = new Map<string, Claim>();
  const end = cloneState(replay.start);
  let last: Omit<Claim, 'value'> | undefined;
  for (const command of commands) {
    if (command.type === 'hold') playHold(world, end, command);
    if (command.type !== 'checkpoint') continue;
    last = { line: command.line, state: cloneState(end) };
    for (const [name, value] of command.checkpoint) claims.set(name, { ...last, value });
  }
  if (!last) return [];

  const changes: OutcomeChange[] = [];
  const add = ({ line, state }: Omit<Claim, 'value'>, message: string): void =>
    void changes.push({ line, tick: state.tick, message: printable(message) });

  const finish = claims.get('finished');
  if (finish?.value === '1' && !end.finished) add(finish, 'The walk no longer reaches the exit.');
  for (const name of HELD_FIELDS) {
    const claim = claims.get(name);
    const actual = claim && PLAYER_FIELDS[name](claim.state);
    if (!claim || actual === claim.value) continue;
    add(claim, `The walk ends with ${name}=${actual}, where it had ${name}=${claim.value}.`);
  }
  for (const message of findsChanged(replay, claims, last.state)) add(last, message);

  // Things come and go when a map changes. Otherwise, a name that is not in the map is a mistake.
  if (!hasMapChanged) {
    const known = watchedByName(world);
    for (const [name, claim] of claims) {
      if (isThingField(name) && !known.has(name)) add(claim, `The map has no ${name}.`);
    }
  }
  return changes.slice(0, MOST_CHANGES);
}

/** Compares the things that are counted, such as secrets. One may move, if it is still found. */
function findsChanged({ world, script }: Replay, claims: Claims, state: State): string[] {
  return [...KINDS.values()].flatMap(({ name: kind, tally, state: slots = {} }) => {
    if (!tally) return [];
    const field = `.${Object.keys(slots)[tally.slot]}`.toLowerCase();
    const things = world.things.filter((thing) => thing.kind === kind);
    const changed = things.flatMap((thing) => {
      const claim = claims.get(thing.id + field);
      if (!claim || (claim.value === '1') === isFound(thing, state)) return [];
      return claim.value === '1'
        ? `The walk no longer finds ${thing.id}.`
        : `The walk finds ${thing.id}, which it did not before.`;
    });

    const found = things.filter((thing) => isFound(thing, state)).length;
    const before = [...claims].filter(
      ([name, { value }]) => name.startsWith(`${kind}@`) && name.endsWith(field) && value === '1',
    ).length;
    // A recording names every thing, but a typed checkpoint may name only some.
    const agrees = script.fingerprint ? found === before : found >= before;
    if (agrees || changed.length > 0) return changed;
    return `The number of ${tally.name} found is ${found}, where it was ${before}.`;
  });
}
