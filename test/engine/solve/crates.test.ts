import { describe, expect, test } from 'vitest';
import { importMap } from '../../../src/engine/import/import-map';
import { loadMap } from '../../../src/engine/map/load';
import { Random, shuffled } from '../../../src/engine/math/random';
import { NO_INPUT } from '../../../src/engine/model/input';
import { cloneState } from '../../../src/engine/model/state';
import { step } from '../../../src/engine/sim/step';
import { boundFrom, seedOf } from '../../../src/engine/solve/bound/bound';
import { Puzzle } from '../../../src/engine/solve/puzzle';
import { placeOfCrate } from '../../../src/engine/solve/pushes/crates';
import { warnUnreachable } from '../../../src/engine/solve/solve';
import { findTraps } from '../../../src/engine/solve/traps/find-traps';
import { corridor, room, solved, textsOf, verdictOf, worldOf } from './support';
import { Budget } from '../../../src/engine/solve/budget';
import { searchBoard } from '../../../src/engine/solve/pushes/board-search';
import { levelIn, movesFor } from '../../../src/engine/solve/pushes/level';
import { playPushes } from '../../../src/engine/solve/search/play';
import { terrainIn } from '../../../src/engine/solve/search/situation';
import { forecast } from '../../../src/engine/solve/walk/forecast';

const level = (...rows: string[]) => importMap(rows.join('\n'), { fileName: 'a.sok' }).text!;

/** The fewest pushes, by trying every step of the player with no pruning. Null if there is no way. */
function oracle(rows: string[]): number | null {
  const [width, text] = [rows[0].length, rows.join('')];
  const find = (marks: string) => [...text].flatMap((mark, i) => (marks.includes(mark) ? i : []));
  const goals = find('.*+');
  const seen = new Set<string>();
  let layer = [[...find('@+'), ...find('$*')]];
  for (let pushes = 0; layer.length > 0; pushes++) {
    const next = [];
    for (const [player, ...boxes] of layer) {
      if (seen.size === seen.add(`${player} ${boxes.sort()}`).size) continue;
      const placed = boxes.filter((box) => goals.includes(box)).length;
      if (placed === Math.min(boxes.length, goals.length)) return pushes;
      for (const way of [-width, 1, width, -1]) {
        const [to, far] = [player + way, player + 2 * way];
        if (text[to] === '#') continue;
        if (!boxes.includes(to)) layer.push([to, ...boxes]);
        else if (text[far] !== '#' && !boxes.includes(far))
          next.push([to, ...boxes.map((box) => (box === to ? far : box))]);
      }
    }
    layer = next;
  }
  return null;
}

/** Boxes start away from the outer walls, or hardly any level could be solved. */
function randomLevel(random: Random): string[] {
  const [width, height] = [7, 6];
  const depth = (i: number) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y);
  };
  const cells = shuffled([...Array(width * height).keys()], random).filter((i) => depth(i) > 0);
  const boxes = cells.filter((i) => depth(i) > 1).slice(0, random.between(1, 3));
  const [player, ...walls] = cells.filter((i) => !boxes.includes(i)).slice(0, random.between(3, 7));
  const goals = shuffled(cells, random)
    .filter((i) => !walls.includes(i))
    .slice(0, Math.max(1, boxes.length + random.pick([0, 0, 0, 0, -1, 1])));
  const mark = (i: number) => {
    if (depth(i) === 0 || walls.includes(i)) return '#';
    return (i === player ? '@+' : boxes.includes(i) ? '$*' : ' .')[Number(goals.includes(i))];
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => mark(y * width + x)).join(''),
  );
}

const SEEDS = Number(process.env.SOUNDNESS_SEEDS ?? 80);

describe('Sokoban levels', () => {
  test('the verdict and the number of pushes agree with brute force', { timeout: 600_000 }, () => {
    const counts = { solvable: 0, not: 0 };
    for (let seed = 0; seed < SEEDS; seed++) {
      const rows = randomLevel(new Random(seed));
      const fewest = oracle(rows);
      counts[fewest === null ? 'not' : 'solvable']++;
      if (fewest === null)
        expect(verdictOf(level(...rows)).verdict, rows.join('\n')).toBe('unsolvable');
      else expect(solved(level(...rows)).steps, rows.join('\n')).toHaveLength(fewest);
    }
    expect(Math.min(counts.solvable, counts.not)).toBeGreaterThan(SEEDS / 5);
  });

  test('the search from both ends agrees with brute force too', () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const rows = randomLevel(new Random(seed));
      const puzzle = new Puzzle(worldOf(level(...rows)));
      const found = puzzle.start.finished
        ? null
        : levelIn(puzzle, forecast(puzzle, puzzle.start, new Budget(Infinity)).end);
      if (!found?.isExact || found.wanted > Math.min(found.crates.length, found.plates.length))
        continue;
      const pushes = searchBoard(found.board, new Budget(Infinity), 0);
      expect(pushes === 'none', rows.join('\n')).toBe(oracle(rows) === null);
      if (pushes === 'none') continue;
      const budget = new Budget(Infinity);
      const moves = movesFor(found, pushes!);
      if (moves.length > 0)
        expect(
          playPushes(terrainIn(puzzle, puzzle.start, budget), moves, budget)?.state.finished,
        ).toBe(true);
    }
  });

  test('steps name each push where the crate then is', () => {
    const solution = solved(level('######', '#    #', '#@$  #', '#  . #', '######'));
    expect(textsOf(solution)).toEqual([
      'Push the crate at 2,2 east',
      'Push the crate at 3,2 south',
    ]);
    expect(solution.trail).toMatchObject({ firstGoal: 0, push: 'east' });
  });

  test.each([
    [['######', '#@ . #', '#   $#', '######'], 'The crate at 4,2 can never leave its corner'],
    [
      ['######', '#@ $ #', '#  . #', '#    #', '######'],
      'The crate at 3,1 can never be pushed to a plate',
    ],
    [['########', '#. $$ .#', '#  @   #', '########'], 'The crate at 3,1 is wedged for good'],
    [['#######', '# $@. #', '#######'], 'No order of pushes puts a crate on every plate'],
  ])('%j says why not', (rows, reason) => {
    expect(verdictOf(level(...rows))).toMatchObject({ verdict: 'unsolvable', reason });
  });

  test('running out of work proves nothing', () => {
    const text = level('#######', '#@    #', '# $$  #', '#   ..#', '#######');
    expect(verdictOf(text, { budget: 20 }).verdict).toBe('unknown');
  });

  test('a crate that is walled in on its plate draws no warning', () => {
    const text = level('#######', '#@$.#*#', '#######');
    expect(warnUnreachable(loadMap(text))).toEqual([]);
    solved(text);
  });
});

const LEGEND = {
  C: { thing: { kind: 'crate' } },
  T: { thing: { kind: 'crate', height: 2.8 } },
  o: { thing: { kind: 'plate', heavy: true, targets: 'gate' } },
  p: { thing: { kind: 'plate', targets: 'gate' } },
  W: { thing: { kind: 'door', name: 'gate', wires: 'all' } },
  V: { thing: { kind: 'door', name: 'gate', axis: 'y' } },
  D: { thing: { kind: 'door', axis: 'y' } },
  H: { floor: 1 },
  X: { floor: 1, thing: { kind: 'exit' } },
  v: { floor: -0.5 },
  L: { thing: { kind: 'lift', rise: 1 } },
  O: { floor: 1, thing: { kind: 'plate', heavy: true, targets: 'gate' } },
};
const hall = (...rows: string[]) => {
  const wall = '#'.repeat(rows[0].length + 2);
  return room([wall, ...rows.map((row) => `#${row}#`), wall], LEGEND);
};

describe('crates in ordinary rooms', () => {
  test.each([
    ['as a step', hall('.....##', '.C...HX', '.....##')],
    ['out of the way', hall('..T..', '###E#')],
    ['onto a heavy plate', hall('....WE', '.C..##', '...o##')],
    ['onto a plate too far from its door', corridor('.Cp..............WE', LEGEND)],
    ['across a pit that another fills', hall('....v..WE', '.C..v..##', '..C.v.o##', '....v..##')],
    ['through a door that a hand opens', hall('.CD.o', '.....', 'W####', 'E####')],
    ['up on a lift', hall('.CLLO', '....#', 'W####', 'E####')],
    ['onto four plates', hall('.......WE', '.C.C...##', '..C.C..##', '.......##', 'oo...oo##')],
    ['with a key to fetch', hall('..T..', '#R#r#', '#E###')],
  ])('%s', (_, text) => {
    expect(textsOf(solved(text)).join()).toContain('Push the crate');
  });

  test('through a portal that turns it', () => {
    const portals = [{ from: { at: [3, 1], side: 'east' }, to: { at: [5, 1], side: 'north' } }];
    solved(room(['#######', '#.C.#.#', '#W###.#', '#E###o#', '#######'], LEGEND, { portals }));
  });

  test('among shapes', () => {
    const legend = { ...LEGEND, I: { shape: { form: 'column' } } };
    solved(room(['#########', '#..I..WE#', '#.C..o###', '#..I..###', '#########'], legend));
  });

  test.each([
    [
      hall('...WE', 'o.C##'),
      /^The crate at 3,2 can never leave its corner, and no crate can get to the plate at 1,2/,
    ],
    [hall('.o.WE'), /^The map has no crate for the plate at 2,1/],
    [
      corridor('.C.X', { ...LEGEND, X: { floor: 1.2, thing: { kind: 'exit' } } }),
      /^No way leads to the exit/,
    ],
  ])('says why not: %#', (text, reason) => {
    expect(verdictOf(text)).toMatchObject({
      verdict: 'unsolvable',
      reason: expect.stringMatching(reason),
    });
  });

  test('a push into a corner is a trap, and no such room is called safe', () => {
    const { safe, traps } = findTraps(worldOf(hall('....WE', '.C.o##', '....##')));
    expect(safe).toBe(false);
    expect(traps[0].reason).toMatch(/^Once the player has pushed the crate at \d,\d \w+, /);
  });

  test(
    'random play takes neither the player nor a crate out of the bound',
    { timeout: 600_000 },
    () => {
      let pushes = 0;
      for (let seed = 0; seed < SEEDS / 2; seed++) {
        const random = new Random(seed);
        const rows = [0, 1, 2, 3].map(() =>
          Array.from({ length: 5 }, () => random.pick([...'......CCCHHv_LDp'])),
        );
        [rows[0][0], rows[3][3], rows[3][4]] = '.VX';
        const puzzle = new Puzzle(worldOf(hall(...rows.map((row) => row.join('')))));
        const state = cloneState(puzzle.start);
        const floods = [];
        let input = NO_INPUT;
        for (let tick = 0; tick < 3000 && !state.finished; tick++) {
          if (tick % 700 === 0) floods.push(boundFrom(puzzle, state));
          if (random.chance(0.08)) {
            const [run, jump] = [0.5, 0.4].map((odds) => Number(random.chance(odds)));
            input = { ...NO_INPUT, forward: 100, run, jump, turn: random.pick([0, 0, 700, -900]) };
          }
          const events = [];
          step(puzzle.world, state, { ...input, use: Number(random.chance(0.05)) }, events);
          pushes += events.filter(({ what }) => what === 'crate-push').length;
          const { node } = seedOf(puzzle, state);
          const crates = puzzle.world.boxes.map((box) =>
            placeOfCrate(puzzle.places, state.slots, box),
          );
          const isWithin = (flood) =>
            flood.heightAt(node) > -Infinity &&
            crates.every((place) => flood.locks.crates.has(place));
          if (!floods.every(isWithin)) expect.fail(`Seed ${seed} left the bound at tick ${tick}.`);
        }
      }
      expect(pushes).toBeGreaterThan(SEEDS / 2);
    },
  );
});
