import type { JSX } from 'preact';
import { toDegrees } from '../../../../engine/math/angles';
import { apparentSize, guardDepth } from '../../../../engine/math/projection';
import type { Lens } from '../../../../engine/cast/camera';
import { cssColor } from '../../../platform/css-color';
import { formatNumber, Formula, given, inFull, ink, math, Step, Table } from '../kit/formula';
import { bearingOf, shownAt } from './mistakes';
import { COLUMNS, type RaySettings } from './settings';
import type { Meeting, TracedStep } from './trace';

const MEETINGS: Readonly<Record<Meeting, string>> = {
  air: 'Nothing is in the way, so it goes on.',
  wall: 'It meets a wall, and ends.',
  ledge: 'A step or a lintel fills part of the column. The rest of the ray goes on.',
  pane: 'It meets something see-through, and goes on.',
  portal: 'It meets a portal, and goes on from the other end.',
  mirror: 'It meets a mirror, and is reflected.',
  fog: 'Sight ends here, in fog.',
  missed: 'It strode through the corner of a wall, and never noticed.',
};
const MOST_LISTED = 12;

interface Props {
  readonly lens: Lens;
  readonly settings: RaySettings;
  readonly taken: readonly TracedStep[];
  readonly total: number;
}

export function Working({ lens, settings, taken, total }: Props): JSX.Element {
  const { x, y, z, angle, distance, screen } = ink;
  const { column, equalAngles, noCosine, sine, fixedSteps } = settings;
  const { cell, depth, meets } = taken.at(-1)!;
  const radians = bearingOf(lens, column, settings);
  const bearing = toDegrees(radians);
  const way = depth / Math.cos(radians);
  const divisor = guardDepth(noCosine ? way : depth);
  const middle = (column + 0.5) * lens.columnWidth;
  const focal = inFull(lens.focal);
  const strips = taken.flatMap((step) => step.strips);
  const rows = strips
    .slice(-MOST_LISTED)
    .map(({ surface, top, bottom, depth, color }) => [
      math`${(<span class="lab-swatch" style={{ background: cssColor(color) }} />)}${surface}`,
      screen(`${formatNumber(top, 0)} to ${formatNumber(bottom, 0)}`),
      z(depth, 2),
    ]);

  return (
    <>
      <Step
        title="Step from cell to cell"
        says={
          fixedSteps
            ? 'Mistake: the ray takes equal strides, and looks only where it lands. It overshoots into walls and jumps over corners. Such a ray knows nothing of stairs, portals or mirrors.'
            : 'The ray goes to whichever grid line it meets first, again and again, so it can miss nothing.'
        }
      >
        <p role="status">
          <strong>
            Step {taken.length} of {total}
          </strong>
          , in cell {x(cell.x, 0)}, {y(cell.y, 0)}. {MEETINGS[meets]}
        </p>
        <Formula name={distance('distance')} is={distance(way, 3)} />
      </Step>
      <Step
        title="Leave slices"
        says="Each thing that the ray meets fills some rows of the column. A floor waits until it ends, and is then left in one piece."
      >
        {rows.length === 0 ? (
          <p>No slices yet.</p>
        ) : (
          <Table head={['slice', 'rows', 'depth']} rows={rows} />
        )}
        {strips.length > MOST_LISTED && (
          <p>
            These are the last {MOST_LISTED} of {strips.length}.
          </p>
        )}
      </Step>
      <Step
        title="Aim through the column"
        says={
          equalAngles
            ? 'Mistake: the rays are an equal angle apart. On a flat screen they should crowd together at the edges, so slanting walls now bend.'
            : `The screen is flat, and stands ${formatNumber(lens.focal)} pixels in front of the eye. The ray goes through the middle of its column.`
        }
      >
        <Formula
          name={angle('bearing')}
          now={
            equalAngles
              ? math`((${given.screen(column)} + 0.5) / ${COLUMNS} − 0.5) × ${given.angle(lens.fov)}`
              : math`atan((${given.screen(middle)} − 320) / ${focal})`
          }
          is={angle(bearing)}
        />
        <Formula
          name={screen('screen x')}
          now={math`320 + ${focal} × ${sine ? 'sin' : 'tan'}(${given.angle(toDegrees(Math.atan(lens.sideways[column])))})`}
          is={screen(shownAt(lens, middle, settings))}
        />
        {sine && (
          <p>
            Mistake: the sine is smaller than the tangent, so the edges of the picture are pulled
            in.
          </p>
        )}
      </Step>
      <Step
        title="Divide by depth"
        says={
          noCosine
            ? 'Mistake: with no cosine, the ends of a flat wall count as further off than its middle. It bulges, as through a fisheye lens.'
            : 'The cosine turns distance along the ray into depth along the heading. A wall one cell tall, at this step, would be this many pixels high.'
        }
      >
        <Formula
          name={z('depth')}
          rule={
            noCosine
              ? distance('distance')
              : math`${distance('distance')} × cos(${angle('bearing')})`
          }
          now={!noCosine && math`${given.distance(way)} × cos(${given.angle(bearing)})`}
          is={z(noCosine ? way : depth, 3)}
        />
        <Formula
          name={screen('height')}
          now={math`${focal} / ${given.z(divisor)}`}
          is={screen(apparentSize(lens.focal, divisor))}
        />
      </Step>
    </>
  );
}
