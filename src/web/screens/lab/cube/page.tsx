import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { toDegrees } from '../../../../engine/math/angles';
import { ORDERS } from '../../../../engine/math/rotation';
import { Checkbox, Choice } from '../../../ui/fields';
import { Group, InkSlider, Lesson } from '../kit/lesson';
import { type RangeParam } from '../kit/params';
import { Figure } from '../kit/figure';
import type { Ink } from '../kit/inks';
import { useFrames } from '../kit/use-frames';
import { useSettings } from '../kit/use-settings';
import { PARAMS, pose, SCREEN, type CubeSettings } from './model';
import { drawPlan, drawScreen, pivotAt, PLAN } from './scene';
import { Working } from './working';

type RangeName = {
  [K in keyof CubeSettings]: (typeof PARAMS)[K] extends RangeParam ? K : never;
}[keyof CubeSettings];

/** In degrees a second. */
const SPIN = { pitch: 11, yaw: 24, roll: 5 };
/** Looking down the cube's long diagonal, all of its edges are drawn the same length. */
const CORNER_ON: Partial<CubeSettings> = {
  order: 'yxz',
  yaw: 45,
  pitch: -toDegrees(Math.atan(Math.SQRT1_2)),
  roll: 0,
  isometric: true,
  spin: false,
  sines: 'computed',
};

const SHAPE_NAMES = [
  ['square', 'Square'],
  ['cube', 'Cube'],
  ['cloud', 'Cloud of 1,000 dots'],
] as const;
const ORDER_NAMES = ORDERS.map(
  (order) => [order, [...order.toUpperCase()].join(', then ')] as const,
);
const SINE_NAMES = [
  ['computed', 'Computed'],
  ['table', 'Table of whole degrees'],
  ['misread', 'Degrees as radians'],
] as const;

const turnedBy =
  (pitch: number, yaw: number, roll: number) =>
  (now: CubeSettings): Partial<CubeSettings> => ({
    pitch: now.pitch + pitch,
    yaw: now.yaw + yaw,
    roll: now.roll + roll,
  });

export function CubePage(): JSX.Element {
  const { settings, change, reset, bound, live, advance } = useSettings(PARAMS);
  const livePose = useComputed(() => pose(live.value));
  // Only the figures follow it from frame to frame.
  const posed = livePose.peek();
  useFrames(settings.spin, (time) =>
    advance(turnedBy(SPIN.pitch * time, SPIN.yaw * time, SPIN.roll * time)),
  );

  const turn = (pitch: number, yaw: number, roll: number) => (): void =>
    change(turnedBy(pitch, yaw, roll));
  const slider = (label: string, name: RangeName, ink: Ink, step = 1): JSX.Element => (
    <InkSlider label={label} ink={ink} step={step} range={PARAMS[name]} {...bound(name)} />
  );

  return (
    <Lesson
      title="Turn a solid"
      lead="Any way of facing is three flat rotations, one about each axis. Their order matters, and one matrix can do all three at once."
      figures={
        <>
          <Figure
            title="The screen"
            hint="Drag to turn."
            isMain
            size={SCREEN}
            draw={useCallback((pen) => drawScreen(pen, livePose.value), [])}
            onDrag={(_, { x, y }) => change(turnedBy(-y / 2, -x / 2, 0))}
          />
          <Figure
            title="From above"
            hint="Drag the pivot."
            size={PLAN}
            draw={useCallback((pen) => drawPlan(pen, livePose.value), [])}
            onDrag={(at) => change(pivotAt(at))}
          />
        </>
      }
      shortcuts={[
        { label: 'Yaw left', code: 'ArrowLeft', act: turn(0, 1, 0) },
        { label: 'Yaw right', code: 'ArrowRight', act: turn(0, -1, 0) },
        { label: 'Pitch up', code: 'KeyW', act: turn(1, 0, 0) },
        { label: 'Pitch down', code: 'KeyS', act: turn(-1, 0, 0) },
        { label: 'Roll left', code: 'KeyQ', act: turn(0, 0, 1) },
        { label: 'Roll right', code: 'KeyE', act: turn(0, 0, -1) },
      ]}
      controls={
        <>
          <Group title="The shape">
            <Choice isQuiet label="Shape" options={SHAPE_NAMES} {...bound('shape')} />
            {slider('Scale', 'scale', 'plain', 0.05)}
            <Checkbox label="Spin" {...bound('spin')} />
          </Group>
          <Group title="Rotation">
            {slider('Pitch (X)', 'pitch', 'x')}
            {slider('Yaw (Y)', 'yaw', 'y')}
            {slider('Roll (Z)', 'roll', 'z')}
            <Choice isQuiet label="Order" options={ORDER_NAMES} {...bound('order')} />
            <Choice isQuiet label="Sines" options={SINE_NAMES} {...bound('sines')} />
            {slider('Pivot x', 'pivotX', 'distance')}
            {slider('Pivot y', 'pivotY', 'distance')}
            {slider('Pivot z', 'pivotZ', 'distance')}
          </Group>
          <Group title="The view">
            {slider('Scroll picture', 'scroll', 'screen')}
            {slider('Move camera', 'camera', 'x')}
            <Checkbox label="Isometric" {...bound('isometric')} />
            <button onClick={() => change(CORNER_ON)}>Look corner-on</button>
            <button onClick={reset}>Start again</button>
          </Group>
        </>
      }
    >
      <Working posed={posed} />
    </Lesson>
  );
}
