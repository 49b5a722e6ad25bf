import { expect, test } from 'vitest';
import { Readout } from '../../../src/web/player/hud/readout';
import { Walker } from '../../engine/sim/walker';

test("an area's label shows on coming in, and not again for a step out and back", () => {
  const walker = new Walker({
    grid: ['......'],
    start: { at: [1, 0], heading: 90 },
    areas: [
      { label: 'Hall', from: [0, 0], to: [1, 0] },
      { label: 'Study', from: [2, 0], to: [5, 0] },
    ],
  });
  const readout = new Readout(walker.world, walker.state);
  const shown: string[] = [];
  readout.areaLabel.subscribe((label) => void shown.push(label));
  const play = (ticks: number, forward = 0) => {
    for (let i = 0; i < ticks; i++) readout.afterTick(walker.hold(1, { forward }).events, false);
  };

  for (let i = 0; i < 40; i++) play(20, i % 2 ? -100 : 100);
  expect(shown).toEqual(['Hall', 'Study', '']);
  play(700);
  play(20, 100);
  expect(shown.slice(3)).toEqual(['Study']);
  readout.afterSeek();
  expect(readout.areaLabel.value).toBe('');
});

test("an area's label gives way to the exit's card", () => {
  const walker = new Walker({
    grid: ['..'],
    start: { at: [0, 0], heading: 90 },
    things: [{ kind: 'exit', at: [1, 0] }],
    areas: [{ label: 'Hall', from: [0, 0], to: [1, 0] }],
  });
  const readout = new Readout(walker.world, walker.state);
  expect(readout.areaLabel.value).toBe('Hall');
  readout.afterTick(walker.hold(60, { forward: 100 }).events, false);
  expect([walker.state.finished, readout.areaLabel.value]).toEqual([true, '']);
});
