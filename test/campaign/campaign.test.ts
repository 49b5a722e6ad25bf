import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../src/engine/map/load';
import { openReplay } from '../../src/engine/replay/open';
import { runRoute } from '../../src/engine/solve/route';
import { reachableSituations, solve, warnUnreachable } from '../../src/engine/solve/solve';
import { tally } from '../../src/engine/things/tally';
import { worldOf } from '../engine/solve/support';
import { rooms as house } from './act-1';
import { rooms as cellars } from './act-2';
import { rooms as observatory } from './act-3';
import { canDo } from './can-do';
import { changed, jammed } from './changes';

const MAPS = join(import.meta.dirname, '../../maps/campaign');
const REPLAYS = join(import.meta.dirname, '../replays/campaign');
const FIRST_CHAINED_ROOM = 3;

const rooms = [...house, ...cellars, ...observatory];

// One room alone: npx vitest run test/campaign -t 03-linen-closet
for (const { name, chain = [], mechanisms = {} } of rooms) {
  describe(name, { timeout: 300_000 }, () => {
    const text = () => readFileSync(join(MAPS, `${name}.json`), 'utf8');

    test('is clean under check', () => {
      const map = loadMap(text());
      expect(map.problems).toEqual([]);
      expect(warnUnreachable(map)).toEqual([]);
    });

    test('is solved', () => {
      const { verdict, reason } = solve(worldOf(text()));
      expect(verdict, reason).toBe('solved');
    });

    test('has a replay that finishes with every gem and secret', () => {
      const script = readFileSync(join(REPLAYS, `${name}.replay`), 'utf8');
      const { replay, failure } = openReplay(script, { mapText: text() });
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

    test('cannot be made unwinnable', () => {
      const world = worldOf(text());
      for (const from of reachableSituations(world)) {
        const { verdict, reason } = solve(world, { from });
        expect(verdict, `From ${from.player.cellX},${from.player.cellY}: ${reason}`).toBe('solved');
      }
    });

    if (parseInt(name, 10) >= FIRST_CHAINED_ROOM) {
      test('has a chain of three steps or more', () => {
        expect(new Set(chain).size).toBeGreaterThanOrEqual(3);
      });
    }

    chain.slice(1).forEach((later, index) => {
      test(`${later} depends on ${chain[index]}`, () => {
        expect(canDo(worldOf(text()), later), 'as it is').toBe(true);
        expect(canDo(worldOf(changed(text(), jammed(chain[index]))), later), 'jammed').toBe(false);
      });
    });

    for (const [mechanism, change] of Object.entries(mechanisms)) {
      test(`is not solved without ${mechanism}`, () => {
        expect(solve(worldOf(changed(text(), change))).verdict).not.toBe('solved');
      });
    }
  });
}

test('every map of the campaign is listed', () => {
  const files = readdirSync(MAPS).filter((file) => file.endsWith('.json'));
  expect(rooms.map(({ name }) => `${name}.json`)).toEqual(files.sort());
});
