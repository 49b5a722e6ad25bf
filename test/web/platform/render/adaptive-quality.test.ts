import { expect, test } from 'vitest';
import {
  AdaptiveQuality,
  costOf,
  ladderFor,
  type Rung,
} from '../../../../src/web/platform/render/adaptive-quality';

const LADDER = ladderFor(null, null, 2);
const [TOP] = LADDER;

/** Runs on a display whose frames last whole periods. `work` is a frame's drawing time in ms. */
function run(
  work: (rung: Rung, second: number) => number,
  seconds: number,
  hertz = 60,
  budget?: number,
) {
  const adaptive = new AdaptiveQuality(LADDER, budget);
  const changes: (Rung & { second: number })[] = [];
  for (let second = 0; second < seconds;) {
    const { rung } = adaptive;
    const time = (Math.ceil((work(rung, second) * hertz) / 1000) * 1000) / hertz;
    adaptive.addFrame(time);
    second += time / 1000;
    if (adaptive.rung !== rung) changes.push({ ...adaptive.rung, second });
  }
  return { rung: adaptive.rung, changes };
}

test('each rung is cheaper than the last, and what is fixed stays fixed', () => {
  for (const ratio of [0.4, 1, 1.25, 3]) {
    const costs = ladderFor(null, null, ratio).map(costOf);
    expect(costs.every((cost, i) => i === 0 || cost < costs[i - 1])).toBe(true);
  }
  expect(ladderFor('low', 1, 2)).toEqual([{ quality: 'low', scale: 1 }]);
  expect(ladderFor('high', null, 2).every(({ quality }) => quality === 'high')).toBe(true);
  expect(ladderFor(null, 0.75, 2).map(({ scale }) => scale)).toEqual([0.75, 0.75, 0.75]);
});

test.each([50, 60, 75, 144, 240])('a fast machine at %i Hz never changes', (hertz) => {
  expect(run(() => 3, 120, hertz).changes).toEqual([]);
});

test('a slow renderer holds its rate within two seconds, and keeps its lamps', () => {
  const work = (rung: Rung) => 25 * costOf(rung);
  const { rung } = run(work, 2);
  expect(work(rung)).toBeLessThan(1000 / 60);
  expect(rung.quality).toBe('medium');
});

test('lamps go only after the smallest scale that has them', () => {
  const { changes } = run((rung) => 150 * costOf(rung), 12);
  expect(changes[0]).toMatchObject({ quality: 'medium', scale: 0.5 });
  expect(changes[1].quality).toBe('low');
});

test('stalls and a hidden tab change nothing', () => {
  const adaptive = new AdaptiveQuality(LADDER);
  for (const stall of [[120], [900], [60_000], [200, 200], [400, 90, 300]]) {
    for (const time of [...Array(120).fill(16.7), ...stall]) {
      adaptive.addFrame(time);
      expect(adaptive.rung).toBe(TOP);
    }
  }
});

test.each([23.976, 24, 25, 30, 40, 44])(
  'a %d Hz display is found out at once, with no change of tier',
  (hertz) => {
    const { rung, changes } = run(() => 3, 600, hertz);
    expect(rung).toBe(TOP);
    expect(changes.map(({ quality }) => quality)).toEqual(['high', 'high']);
    expect(changes[1].second).toBeLessThan(1.5);
  },
);

test.each([24, 40])('a slow renderer at %i Hz settles at the rate of its display', (hertz) => {
  const work = (rung: Rung) => 25 * costOf(rung);
  const { rung } = run(work, 10, hertz);
  expect(work(rung)).toBeLessThanOrEqual(1000 / hertz);
  expect(rung.quality).toBe('medium');
});

test.each([24, 30, 40, 50, 60])('a start that was too low climbs to the top at %i Hz', (hertz) => {
  expect(run(() => 3, 120, hertz, 0.1).rung).toBe(TOP);
});

test('a tier that is just out of reach is tried ever more rarely', () => {
  const { rung, changes } = run(({ quality }) => (quality === 'high' ? 45 : 10), 1800);
  const tries = changes
    .filter(({ quality, second }) => quality === 'high' && second > 3)
    .map(({ second }) => second);
  expect(rung.quality).toBe('medium');
  expect(tries.length).toBeLessThanOrEqual(3);
  expect(tries[0]).toBeGreaterThan(40);
  expect(tries[1]).toBeGreaterThan(4 * tries[0]);
});

test('it recovers after a busy spell', () => {
  const { rung, changes } = run((rung, second) => (second < 5 ? 6 * costOf(rung) : 3), 120);
  expect(changes.length).toBeGreaterThan(1);
  expect(rung).toBe(TOP);
});
