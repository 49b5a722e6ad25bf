import { expect, test } from 'vitest';
import { clockTime } from '../../../src/web/player/hud/clock-time';

test.each([
  [0, '0:00.0'],
  [3599, '0:59.9'],
  [4038, '1:07.3'],
  [216_000, '1:00:00.0'],
])('%d ticks read as %s', (ticks, text) => expect(clockTime(ticks)).toBe(text));
