import type { JSX } from 'preact';
import type { Pixel } from '../../../../engine/math/perspective';
import { Formula, ink, math, Step } from '../kit/formula';
import { drift, place, SHIP_CORNERS, thrust, toCameraSpace, type Ship } from './model';
import { cameraOf, type Flight } from './scene';

const pair = ({ x, y }: Pixel, digits = 1): JSX.Element =>
  math`(${ink.x(x, digits)}, ${ink.y(y, digits)})`;
const velocity = ({ vx, vy }: Ship): JSX.Element => pair({ x: vx, y: vy }, 2);

export function Working({ ship }: { readonly ship: Ship & Flight }): JSX.Element {
  const { x, y, angle, screen } = ink;
  const [nose] = SHIP_CORNERS;
  const [halfWay, inWorld] = place(nose, ship, ship.movesFirst);
  const camera = cameraOf(ship);
  const h = angle('h');
  const turned = (from: Pixel, to: Pixel): JSX.Element => (
    <Formula
      name="rotated"
      rule={math`(${x('x')} cos ${h} − ${y('y')} sin ${h}, ${x('x')} sin ${h} + ${y('y')} cos ${h})`}
      now={math`${pair(from)} turned ${angle(ship.heading, 0)}`}
      is={pair(to)}
    />
  );
  const moved = (from: Pixel, to: Pixel): JSX.Element => (
    <Formula
      name="moved"
      rule="point + place"
      now={math`${pair(from)} + ${pair(ship)}`}
      is={pair(to)}
    />
  );
  const [first, second] = ship.movesFirst ? [moved, turned] : [turned, moved];

  return (
    <>
      <Step
        title={ship.movesFirst ? 'Move, then rotate' : 'Rotate, then move'}
        says={math`Follow the ${screen('nose')}. A rotation always goes round (0, 0), so ${
          ship.movesFirst
            ? 'a ship that has already moved swings round the middle of the world'
            : 'the ship turns on the spot while it is still there'
        }. The gold outline is the ship half way.`}
      >
        {first(nose, halfWay)}
        {second(halfWay, inWorld)}
      </Step>
      <Step
        title="Measure from the camera"
        says={
          ship.follows
            ? "Take away the camera's place, and undo its turn. It rides on the ship, so the ship holds still and the stars move. The game's eye works this way."
            : "Take away the camera's place, and undo its turn. It stands unturned at (0, 0), so the numbers stay as they are. Make it follow, and see them change."
        }
      >
        <Formula
          name={screen('nose')}
          rule="(point − camera), turned back"
          now={math`(${pair(inWorld)} − ${pair(camera)}) turned ${angle(-camera.heading, 0)}`}
          is={pair(toCameraSpace(inWorld, camera))}
        />
      </Step>
      <Step
        title="Steer and thrust"
        says="A step of steering is 3°. A thrust adds 0.3 to the velocity, the way that the nose points. Here y grows downwards."
      >
        <Formula name={math`heading ${h}`} is={angle(ship.heading, 0)} />
        <Formula
          name="thrust"
          rule={math`0.3 × (sin ${h}, −cos ${h})`}
          is={velocity(thrust({ ...ship, vx: 0, vy: 0 }))}
        />
        <Formula name="velocity" is={velocity(ship)} />
      </Step>
      <Step
        title="Drift and wrap"
        says="Nothing slows the ship down. Whatever passes 100 comes back in at −100, and the other way round."
      >
        <Formula
          name="next place"
          rule="place + velocity, wrapped"
          now={math`${pair(ship, 2)} + ${velocity(ship)}`}
          is={pair(drift(ship), 2)}
        />
      </Step>
    </>
  );
}
