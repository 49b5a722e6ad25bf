import type { JSX } from 'preact';
import { toDegrees } from '../../../../engine/math/angles';
import { verticalBearing } from '../../../../engine/math/perspective';
import { guardDepth, NEAREST_DEPTH } from '../../../../engine/math/projection';
import { lengthOf } from '../../../../engine/math/rotation';
import type { Camera } from '../../../../engine/cast/camera';
import { formatNumber, Formula, given, inFull, ink, math, Step } from '../kit/formula';
import type { Sighting } from './model';

interface Props {
  readonly camera: Camera;
  readonly sighting: Sighting;
}

const { x, y, z, angle, distance, screen } = ink;

export function Working({ camera, sighting }: Props): JSX.Element {
  const { target, dx, dy, dz, ground, depth, base, size, pixel } = sighting;
  const bearing = given.angle(toDegrees(sighting.bearing));
  const focal = inFull(camera.lens.focal);
  const guarded = inFull(guardDepth(depth));
  const less = (a: number, b: number): string => `${inFull(a)} − ${inFull(b)}`;
  return (
    <>
      <Step
        title="Take the differences"
        says={`Follow ${
          target.isDot ? 'the centre of the dot' : "the middle of the wall's top edge"
        }. Take the eye's place from it: x runs east, y south and z up.`}
      >
        <Formula name={x('dx')} now={less(target.x, camera.x)} is={x(dx, 2)} />
        <Formula name={y('dy')} now={less(target.y, camera.y)} is={y(dy, 2)} />
        <Formula name={z('dz')} now={less(target.z, camera.eye)} is={z(dz, 2)} />
      </Step>
      <Step title="Use Pythagoras" says="Once along the ground, and once more up through the air.">
        <Formula
          name={distance('ground')}
          rule={math`√(${x('dx')}² + ${y('dy')}²)`}
          now={math`√(${given.x(Math.abs(dx))}² + ${given.y(Math.abs(dy))}²)`}
          is={distance(ground, 3)}
        />
        <Formula
          name="straight"
          rule={math`√(${distance('ground')}² + ${z('dz')}²)`}
          now={math`√(${given.distance(ground)}² + ${given.z(dz)}²)`}
          is={formatNumber(lengthOf({ x: dx, y: dy, z: dz }), 3)}
        />
      </Step>
      <Step
        title="Find the bearings"
        says="How far right of the heading is it, and how far up? atan turns a slope into an angle, and atan2 does so all the way round. Whole turns are dropped."
      >
        {ground === 0 ? (
          <p>It is straight overhead, so any {angle('bearing')} will do. Take 0°.</p>
        ) : (
          <Formula
            name={angle('bearing')}
            rule={math`atan2(${x('dx')}, −${y('dy')}) − ${angle('heading')}`}
            now={math`atan2(${given.x(dx)}, ${given.y(-dy)}) − ${given.angle(camera.heading)}`}
            is={angle(toDegrees(sighting.bearing))}
          />
        )}
        <Formula
          name={angle('upward')}
          rule={math`atan(${z('dz')} / ${distance('ground')})`}
          now={math`atan(${given.z(dz)} / ${given.distance(ground)})`}
          is={angle(toDegrees(verticalBearing(dz, ground)))}
        />
      </Step>
      <Step
        title="Place it on the screen"
        says={`The screen stands ${formatNumber(camera.lens.focal)} pixels in front of the eye. The distance that counts is the distance ahead, along the heading.`}
      >
        <Formula
          name="ahead"
          rule={math`${distance('ground')} × cos(${angle('bearing')})`}
          now={math`${given.distance(ground)} × cos(${bearing})`}
          is={formatNumber(depth, 3)}
        />
        {pixel ? (
          <>
            <Formula
              name={screen('screen x')}
              now={math`320 + ${focal} × tan(${bearing})`}
              is={screen(pixel.x)}
            />
            <Formula
              name={screen('screen y')}
              now={math`200 − ${focal} × ${given.z(dz)} / ${guarded}`}
              is={screen(pixel.y)}
            />
          </>
        ) : (
          <p>It is not in front of the eye, so it is not drawn, and has no size.</p>
        )}
      </Step>
      {pixel && (
        <Step
          title="Size = base / distance"
          says={`The base is its size in pixels from one cell away. Nothing can be divided by zero, so a guard keeps the distance at ${NEAREST_DEPTH} or more.`}
        >
          <Formula name="base" now={`${focal} × ${target.size}`} is={formatNumber(base)} />
          <Formula
            name={screen('size')}
            rule={`base / max(ahead, ${NEAREST_DEPTH})`}
            now={`${inFull(base)} / ${guarded}`}
            is={screen(size)}
          />
          <p>
            {depth < NEAREST_DEPTH
              ? `The zero guard is at work: ${formatNumber(depth, 3)} became ${NEAREST_DEPTH}, so the size is large, but finite.`
              : 'The guard has nothing to do here. Stand under a dot to see it work.'}
          </p>
        </Step>
      )}
    </>
  );
}
