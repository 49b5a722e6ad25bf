import type { JSX } from 'preact';
import { groundAngle, perspective, seenFrom } from '../../../../engine/math/perspective';
import { apparentSize, groundDistance } from '../../../../engine/math/projection';
import { minus } from '../../../../engine/math/rotation';
import { Formula, given, ink, math, Step } from '../kit/formula';
import { CORNERS, MARKED, SCREEN, type Viewer } from './scene';

export function Working({ viewer }: { readonly viewer: Viewer }): JSX.Element {
  const { x, y, z, angle, distance, screen } = ink;
  const corner = minus(CORNERS[0], viewer);
  const marked = minus(MARKED, viewer);
  const reach = given.distance(groundDistance(marked.x, marked.z));
  const swung = math`${given.angle(groundAngle(marked))} + ${given.angle(viewer.heading)}`;
  const seen = seenFrom(viewer, viewer.heading, MARKED);
  const pixel = perspective(seen, SCREEN);
  const side = (name: string, index: number): JSX.Element => {
    const depth = seenFrom(viewer, viewer.heading, CORNERS[index]);
    if (!perspective(depth, SCREEN)) return <p>The {name} is not in front of you.</p>;
    const height = apparentSize(SCREEN.focal * 10, depth.z);
    return (
      <Formula name={name} now={math`256 × 10 / ${given.z(depth.z)}`} is={screen(height, 2)} />
    );
  };

  return (
    <>
      <Step
        title="Measure a corner"
        says="From above, the violet corner is a distance and an angle away from the eye. The angle is counted from the x axis."
      >
        <Formula
          name={distance('distance')}
          rule={math`√(${x('x')}² + ${z('z')}²)`}
          now={math`√(${given.x(Math.abs(corner.x))}² + ${given.z(Math.abs(corner.z))}²)`}
          is={distance(groundDistance(corner.x, corner.z), 3)}
        />
        <Formula
          name={angle('angle')}
          rule={math`atan2(${z('z')}, ${x('x')})`}
          now={math`atan2(${given.z(corner.z)}, ${given.x(corner.x)})`}
          is={angle(groundAngle(corner), 3)}
        />
      </Step>
      <Step
        title="Swing the marked dot"
        says="Turning keeps each dot's distance, and adds the heading to its angle."
      >
        <Formula name={angle('heading')} is={angle(viewer.heading, 0)} />
        <Formula
          name={x('across')}
          rule={math`${distance('distance')} × cos(${angle('angle')} + ${angle('heading')})`}
          now={math`${reach} × cos(${swung})`}
          is={x(seen.x)}
        />
        <Formula
          name={z('deep')}
          rule={math`${distance('distance')} × sin(${angle('angle')} + ${angle('heading')})`}
          now={math`${reach} × sin(${swung})`}
          is={z(seen.z)}
        />
      </Step>
      <Step
        title="Divide by depth"
        says="Twice as deep is half as far from the centre. That is all there is to perspective."
      >
        {pixel ? (
          <>
            <Formula
              name={screen('screen x')}
              rule={math`320 + 256 × ${x('across')} / ${z('deep')}`}
              now={math`320 + 256 × ${given.x(seen.x)} / ${given.z(seen.z)}`}
              is={screen(pixel.x)}
            />
            <Formula
              name={screen('screen y')}
              rule={math`240 − 256 × ${y('up')} / ${z('deep')}`}
              now={math`240 − 256 × ${given.y(seen.y)} / ${given.z(seen.z)}`}
              is={screen(pixel.y)}
            />
          </>
        ) : (
          <p>
            The marked dot is {z(seen.z)} deep. That is not in front of you, so it is not drawn.
          </p>
        )}
      </Step>
      <Step
        title="The near side grows"
        says="Both sides of the square are 10 tall. As you turn, one becomes less deep than the other, and takes more pixels. Walk closer to see it plainly."
      >
        {side('left side', 3)}
        {side('right side', 0)}
      </Step>
    </>
  );
}
