import { expect, test } from 'vitest';
import { faultOf } from './compare';
import { runTrials } from './trials';

const outcomes = runTrials({ count: 5, examples: [] });
const beside = (change: object) => ({ One: outcomes, Other: [{ ...outcomes[0], ...change }] });

test('engines that agree pass', () => {
  expect(faultOf(beside({}), 0)).toBeNull();
});

test.each(['map', 'route', 'state', 'recording'])('another %s is a failure', (field) => {
  expect(faultOf(beside({ [field]: 'x' }), 0)).toContain(`the ${field} differs`);
});

test('a short answer is a failure, and so is a recording that does not replay', () => {
  expect(faultOf(beside({}), 1)).toBe('no answer from Other');
  expect(faultOf(beside({ replays: false }), 0)).toContain('fails in Other');
});
