import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Pixel } from '../../../engine/math/perspective';
import { Group, Switch } from '../kit/controls';
import { angle, flag, range, readQuery } from '../kit/fields';
import { Figure } from '../kit/figure';
import { Formula, ink, math, Step } from '../kit/formula';
import { Lesson } from '../kit/lesson';
import { useFrames } from '../kit/use-frames';
import { useSettings } from '../kit/use-settings';
import {
  drift,
  place,
  SHIP_CORNERS,
  steer,
  thrust,
  toCameraSpace,
  WORLD_EDGE,
  type Ship,
} from './model';
import {
  cameraOf,
  drawCameraSpace,
  drawObjectSpace,
  drawWorldSpace,
  fromWorldFigure,
  SQUARE,
  type Flight,
} from './scene';

const FIELDS = {
  x: range(30, -WORLD_EDGE, WORLD_EDGE, 4),
  y: range(-20, -WORLD_EDGE, WORLD_EDGE, 4),
  heading: angle(60),
  vx: range(0, -WORLD_EDGE, WORLD_EDGE, 4),
  vy: range(0, -WORLD_EDGE, WORLD_EDGE, 4),
  movesFirst: flag(),
  follows: flag(),
  paused: flag(),
};
const STEPS_A_SECOND = 30;

export function ShipPage(): JSX.Element {
  const [ship, change] = useSettings(FIELDS);
  const owed = useRef(0);
  useFrames(!ship.paused && (ship.vx !== 0 || ship.vy !== 0), (seconds) => {
    for (owed.current += seconds * STEPS_A_SECOND; owed.current >= 1; owed.current--) change(drift);
  });
  const toggle = (name: 'movesFirst' | 'follows' | 'paused', label: string): JSX.Element => (
    <Switch label={label} value={ship[name]} onChange={(value) => change({ [name]: value })} />
  );

  return (
    <Lesson
      title="One ship, three spaces"
      lead="The ship is four corners that never change. For each picture they are turned and moved into the world, and then measured from the camera."
      figures={
        <>
          <Figure
            title="Object space"
            hint="The ship as it is stored."
            size={SQUARE}
            draw={drawObjectSpace}
          />
          <Figure
            title="World space"
            hint="Drag to move the ship."
            isMain
            size={SQUARE}
            draw={(pen) => drawWorldSpace(pen, ship)}
            onDrag={(at) => change(fromWorldFigure(at))}
          />
          <Figure
            title="Camera space"
            hint="What is in the blue frame."
            size={SQUARE}
            draw={(pen) => drawCameraSpace(pen, ship)}
          />
        </>
      }
      pads={[
        { label: 'Turn left', code: 'ArrowLeft', act: () => change((now) => steer(now, -1)) },
        { label: 'Turn right', code: 'ArrowRight', act: () => change((now) => steer(now, 1)) },
        { label: 'Thrust', code: 'ArrowUp', act: () => change(thrust) },
        { label: 'Stop', code: 'KeyS', act: () => change({ vx: 0, vy: 0 }) },
        { label: 'Drift one step', code: 'KeyN', act: () => change(drift) },
        { label: 'Start again', code: 'KeyR', act: () => change(readQuery(FIELDS, '')) },
      ]}
      controls={
        <Group title="Try it another way">
          {toggle('movesFirst', 'Move, then rotate')}
          {toggle('follows', 'The camera follows')}
          {toggle('paused', 'Pause the drift')}
        </Group>
      }
    >
      <Working ship={ship} />
    </Lesson>
  );
}

const pair = ({ x, y }: Pixel, digits = 1): JSX.Element =>
  math`(${ink.x(x, digits)}, ${ink.y(y, digits)})`;

function Working({ ship }: { readonly ship: Ship & Flight }): JSX.Element {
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
          is={pair(velocityOf(thrust({ ...ship, vx: 0, vy: 0 })), 2)}
        />
        <Formula name="velocity" is={pair(velocityOf(ship), 2)} />
      </Step>
      <Step
        title="Drift and wrap"
        says="Nothing slows the ship down. Whatever passes 100 comes back in at −100, and the other way round."
      >
        <Formula
          name="next place"
          rule="place + velocity, wrapped"
          now={math`${pair(ship, 2)} + ${pair(velocityOf(ship), 2)}`}
          is={pair(drift(ship), 2)}
        />
      </Step>
    </>
  );
}

function velocityOf({ vx, vy }: Ship): Pixel {
  return { x: vx, y: vy };
}
