import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestBox } from '../../../../src/web/platform/input/focus';
import { AT_REST, pushOf } from '../../../../src/web/platform/input/stick';
import { FloatingStick, STICK_RADIUS } from '../../../../src/web/platform/input/floating-stick';

test('a stick that drifts, or is missing, is at rest', () => {
  for (const [x, y] of [
    [0, 0],
    [0.12, -0.12],
    [NaN, 0],
    [undefined, undefined],
  ])
    expect(pushOf(x, y)).toBe(AT_REST);
});

test('the push grows from nothing to full, and a nearly straight one is straight', () => {
  expect(pushOf(0, 0.19).y).toBeLessThan(0.02);
  expect(pushOf(0.08, -0.97)).toEqual({ x: 0, y: -1 });
});

test('no push is more than full, or against the thumb', () => {
  const axis = fc.double({ min: -1, max: 1, noNaN: true });
  const holds = (rawX: number, rawY: number) => {
    const { x, y } = pushOf(rawX, rawY);
    return Math.hypot(x, y) < 1 + 1e-9 && x * rawX >= 0 && y * rawY >= 0;
  };
  fc.assert(fc.property(axis, axis, holds), { seed: 1 });
});

test('a floating stick walks, runs at its rim, and trails a thumb that strays', () => {
  const stick = new FloatingStick(100, 400);
  stick.moveTo(100, 400 - 0.75 * STICK_RADIUS);
  expect([stick.push.y, stick.runs]).toEqual([-1, false]);
  stick.moveTo(100, 100);
  expect([stick.push.y, stick.runs]).toEqual([-1, true]);
  stick.moveTo(100, 100 + STICK_RADIUS);
  expect(stick.push).toBe(AT_REST);
});

test('the focus moves along rows and columns, and on to a shorter row', () => {
  const box = (x: number, y: number) => ({
    left: x * 100,
    right: x * 100 + 90,
    top: y * 50,
    bottom: y * 50 + 40,
  });
  const boxes = [box(0, 0), box(1, 0), box(2, 0), box(0, 1), box(1, 1), box(2, 2)];
  expect(nearestBox(boxes[1], boxes, 'Down')).toBe(4);
  expect(nearestBox(boxes[2], boxes, 'Down')).toBe(4);
  expect(nearestBox(boxes[3], boxes, 'Right')).toBe(4);
  expect(nearestBox(boxes[3], boxes, 'Up')).toBe(0);
  expect(nearestBox(boxes[0], boxes, 'Left')).toBe(-1);
});
