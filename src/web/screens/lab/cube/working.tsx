import type { ComponentChildren, JSX } from 'preact';
import { toDegrees, wrap } from '../../../../engine/math/angles';
import { apparentSize } from '../../../../engine/math/projection';
import {
  applyMatrix,
  lengthOf,
  minus,
  rotateInOrder,
  scaled,
  turnByDegrees,
  turnByRadians,
  turnFromTable,
  type Axis,
  type Point,
  type Turn,
} from '../../../../engine/math/rotation';
import { formatNumber, Formula, given, inFull, ink, math, Step, Table } from '../kit/formula';
import { DISTANCE, divisorOf, project, SCREEN, type Posed } from './model';

const AXES = ['x', 'y', 'z'] as const;
const TURN_NAMES = { x: 'pitch', y: 'yaw', z: 'roll' } as const;

/** An angle as each way of finding sines takes it. */
const AS_TAKEN = {
  computed: (degrees: number): string => `${inFull(degrees)}°`,
  table: (degrees: number): string => `${Math.round(degrees)}°`,
  misread: (degrees: number): string => `${inFull(degrees)} radians`,
};

const WIDEST_GAP = Math.max(
  ...Array.from({ length: 360 }, (_, degrees) => {
    const [listed, computed] = [turnFromTable(degrees), turnByDegrees(degrees)];
    return Math.max(Math.abs(listed.sin - computed.sin), Math.abs(listed.cos - computed.cos));
  }),
);

function row(name: string, point: Point, digits = 2): ComponentChildren[] {
  return [name, ...AXES.map((axis) => ink[axis](point[axis], digits))];
}

function sinesRow(name: string, { sin, cos }: Turn): ComponentChildren[] {
  return [name, formatNumber(sin, 6), formatNumber(cos, 6)];
}

export function Working({ posed }: { readonly posed: Posed }): JSX.Element {
  const { settings, shape, pivot, turns, matrix, points } = posed;
  const start = minus(scaled(shape.points.at(-1)!, settings.scale), pivot);
  const stages = rotateInOrder(start, settings.order, turns);
  const stageRows = ([...settings.order] as Axis[]).map((axis, i) =>
    row(`${TURN_NAMES[axis]} ${AS_TAKEN[settings.sines](settings[TURN_NAMES[axis]])}`, stages[i]),
  );
  const matrixRows = AXES.map((axis) =>
    row(`${axis} row`, { x: matrix.x[axis], y: matrix.y[axis], z: matrix.z[axis] }, 3),
  );
  const { yaw } = settings;
  const tableName = Number.isInteger(yaw) ? 'table' : `table, ${AS_TAKEN.table(yaw)}`;
  const { x, y, z, screen } = ink;
  const point = points.at(-1)!;
  const pixel = project(posed, point);
  const depth = given.z(divisorOf(posed, point));
  const { focal } = SCREEN;
  const depths = points.map((each) => divisorOf(posed, each));
  const shift = (name: string, at: number): JSX.Element => (
    <Formula
      name={name}
      now={math`${given.screen(settings.scroll)} − ${focal} × ${given.x(settings.camera)} / ${given.z(at)}`}
      is={screen(settings.scroll - apparentSize(focal * settings.camera, at))}
    />
  );

  return (
    <>
      <Step
        title="Three rotations: 12 multiplications"
        says={math`Follow the ${ink.screen('marked corner')}, scaled and measured from the pivot. Each rotation mixes two coordinates, as (a cos − b sin, a sin + b cos): 4 multiplications.`}
      >
        <Table rows={[row('start', start), ...stageRows]} />
        <p>
          It was {ink.distance(lengthOf(start), 2)} from the pivot, and is still{' '}
          {ink.distance(lengthOf(minus(point, pivot)), 2)}.
        </p>
      </Step>
      <Step
        title="One matrix: 9 multiplications"
        says="Turn the three axes once, and write them as columns. Each row, times the start, gives one coordinate of the same result."
      >
        <Table rows={[...matrixRows, row('result', applyMatrix(matrix, start))]} />
        <p>
          For {points.length.toLocaleString('en')} points, that is{' '}
          {(9 * points.length).toLocaleString('en')} multiplications in place of{' '}
          {(12 * points.length).toLocaleString('en')}, once the matrix is made.
        </p>
      </Step>
      <Step
        title={settings.isometric ? 'Isometric: one depth for all' : 'Perspective: divide by depth'}
        says={
          settings.isometric
            ? `Every point is divided by ${DISTANCE}, the depth of the middle. The shape keeps its size, and parallel edges stay parallel.`
            : `The middle is ${DISTANCE} deep. Each point, and the size of its dot, is divided by its own depth, so the far ones shrink.`
        }
      >
        <Formula
          name={screen('screen x')}
          rule={math`320 + ${screen('scroll')} + ${focal} × (${x('x')} − ${x('camera')}) / ${z('depth')}`}
          now={math`${inFull(320 + settings.scroll)} + ${focal} × ${given.x(point.x - settings.camera)} / ${depth}`}
          is={screen(pixel.x)}
        />
        <Formula
          name={screen('screen y')}
          rule={math`240 − ${focal} × ${y('y')} / ${z('depth')}`}
          now={math`240 − ${focal} × ${given.y(point.y)} / ${depth}`}
          is={screen(pixel.y)}
        />
      </Step>
      <Step
        title="Parallax"
        says="Scrolling slides every point by the same number of pixels. Moving the camera comes before the division, so in perspective near points slide further than far ones."
      >
        {shift('nearest', Math.min(...depths))}
        {shift('farthest', Math.max(...depths))}
      </Step>
      <Step
        title="A table of sines"
        says={`Whole degrees have only 360 sines, so they can be worked out once and looked up. Over all of them, the table and the functions differ by ${WIDEST_GAP.toExponential(0)} at most.`}
      >
        <Table
          head={[math`yaw ${given.angle(yaw)}`, 'sine', 'cosine']}
          rows={[
            sinesRow('computed', turnByDegrees(yaw)),
            sinesRow(tableName, turnFromTable(yaw)),
            sinesRow('as radians', turnByRadians(yaw)),
          ]}
        />
      </Step>
      <Step
        title="Degrees are not radians"
        says="Math.sin expects radians. Give it degrees, and each one counts as 57.3°. Choose “Degrees as radians” and turn by one step: the shape leaps."
      >
        <Formula name={`${yaw} radians`} now={`${yaw} × 180° / π`} is={ink.angle(toDegrees(yaw))} />
        <p>
          Less the whole turns, that is {ink.angle(wrap(toDegrees(yaw), 360))}, where{' '}
          {given.angle(yaw)} was meant.
        </p>
      </Step>
    </>
  );
}
