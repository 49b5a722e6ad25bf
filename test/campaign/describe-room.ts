import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../src/engine/map/load';
import { openReplay } from '../../src/engine/replay/open';
import { runReplay } from '../../src/engine/replay/run';
import { runRoute } from '../../src/engine/solve/route';
import { newDirector } from '../../src/engine/solve/steps/direct';
import { warnUnreachable } from '../../src/engine/solve/solve';
import { tally } from '../../src/engine/things/tally';
import { changed, furnitureMoved, jammed, type Change } from './changes';
import { Prover } from './prover';
import released from './released-things.json';
import type { Room } from './room';

const MAPS = join(import.meta.dirname, '../../maps/campaign');
const REPLAYS = join(import.meta.dirname, '../replays/campaign');
const FIRST_CHAINED_ROOM = 3;

// One room alone: npx vitest run test/campaign -t 03-linen-closet
export async function describeAct(number: number) {
  const { rooms, acts } = JSON.parse(readFileSync(join(MAPS, 'game.json'), 'utf8'));
  const [first, next] = acts.slice(number - 1).map(({ from }) => rooms.indexOf(from));
  for (const file of rooms.slice(first, next)) {
    const name = file.replace('.json', '');
    describeRoom(name, (await import(`./rooms/${name}.ts`)).default);
  }
}

function describeRoom(
  name: string,
  { chain = [], mechanisms = {}, pieces = {}, leaps = {} }: Room,
) {
  describe(name, { timeout: 300_000 }, () => {
    const text = () => readFileSync(join(MAPS, `${name}.json`), 'utf8');
    const map = loadMap(text());
    let prover: Prover;
    const asItIs = () => (prover ??= new Prover(text()));
    const after = (change: Change) => new Prover(changed(text(), change));

    test('is clean under check', { tags: 'proof' }, () => {
      expect(map.problems).toEqual([]);
      expect(warnUnreachable(map)).toEqual([]);
      expect(asItIs().trapWarnings()).toEqual([]);
    });

    test('can be read: it has areas, a style and at most 30 legend entries', () => {
      const { legend, areas, style } = map.doc!;
      expect(Object.keys(legend).length).toBeLessThanOrEqual(30);
      expect(areas.length).toBeGreaterThan(1);
      expect(style ?? areas.find((area) => area.style)).toBeDefined();
    });

    if (name in released) {
      test('keeps its working things where released saves have them', () => {
        const ids = map.world!.things.map(({ id }) => id);
        expect(released[name].filter((id) => !ids.includes(id))).toEqual([]);
      });
    }

    test('is solved', { tags: 'proof' }, () => {
      const { verdict, reason } = asItIs().solve();
      expect(verdict, reason).toBe('solved');
    });

    test('has a replay that finishes with every gem and secret', { tags: 'proof' }, () => {
      const script = readFileSync(join(REPLAYS, `${name}.replay`), 'utf8');
      const { replay, failure } = openReplay(script, { mapText: text(), direct: newDirector() });
      expect(failure).toBeNull();
      const { world, start, commands } = replay!;
      const holds = commands.filter((command) => command.type === 'hold');
      const { end } = runRoute(world, start, holds);
      expect(end.finished).toBeTruthy();
      for (const counted of ['gems', 'secrets'] as const) {
        const { found, total } = tally(world, end, counted);
        expect(total, counted).toBeGreaterThan(0);
        expect(found, counted).toBe(total);
      }
    });

    test('has a replay that still passes once the furniture is moved', { tags: 'proof' }, () => {
      const script = readFileSync(join(REPLAYS, `${name}.replay`), 'utf8');
      const mapText = changed(text(), furnitureMoved);
      expect(runReplay(script, { mapText, direct: newDirector() }).failure).toBeNull();
    });

    if (map.doc?.deadEnds) {
      test('allows dead ends only because it has crates', () => {
        expect(map.world!.boxes.length).toBeGreaterThan(0);
      });
    } else {
      test('has no trap', { tags: 'proof' }, () => {
        expect(asItIs().traps()).toEqual([]);
      });

      test('cannot be made unwinnable', { tags: 'exhaustive', timeout: 1_800_000 }, () => {
        expect(asItIs().deadEnds()).toEqual([]);
      });

      test('has no ledge that cannot be left', { tags: 'exhaustive', timeout: 1_800_000 }, () => {
        expect(asItIs().deadLedges()).toEqual([]);
      });
    }

    for (const [piece, change] of Object.entries(pieces)) {
      test(`cannot be finished without ${piece}`, () => {
        const { verdict, reason } = after(change).solve();
        expect(verdict, reason).toBe('unsolvable');
      });
    }

    if (name in released && parseInt(name, 10) >= FIRST_CHAINED_ROOM) {
      test('has a chain of three steps or more', () => {
        expect(new Set(chain).size).toBeGreaterThanOrEqual(3);
      });
    }

    chain.slice(1).forEach((later, index) => {
      test(`${later} depends on ${chain[index]}`, { tags: 'proof' }, () => {
        expect(asItIs().canDo(later), 'as it is').toBe(true);
        expect(after(jammed(chain[index])).canDo(later), 'jammed').toBe(false);
      });
    });

    for (const [mechanism, change] of Object.entries(mechanisms)) {
      test(`is not solved without ${mechanism}`, { tags: 'proof' }, () => {
        expect(after(change).solve().verdict).not.toBe('solved');
      });
    }

    for (const [mechanism, change] of Object.entries(leaps)) {
      test(`takes a running jump without ${mechanism}`, { tags: 'proof' }, () => {
        const { verdict, holds } = after(change).solve();
        expect(verdict).toBe('solved');
        expect(holds.some(({ input }) => input.jump && input.run)).toBe(true);
      });
    }
  });
}
