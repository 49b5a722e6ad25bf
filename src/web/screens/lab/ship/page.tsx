import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Checkbox } from '../../../ui/fields';
import { Group, Lesson } from '../kit/lesson';
import { angle, flag, range } from '../kit/params';
import { Figure } from '../kit/figure';
import { useFrames } from '../kit/use-frames';
import { useSettings } from '../kit/use-settings';
import { drift, steer, thrust, WORLD_EDGE } from './model';
import { drawCameraSpace, drawObjectSpace, drawWorldSpace, fromWorldFigure, SQUARE } from './scene';
import { Working } from './working';

const PARAMS = {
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
  const { settings: ship, change, reset, bound } = useSettings(PARAMS);
  const owed = useRef(0);
  useFrames(!ship.paused && (ship.vx !== 0 || ship.vy !== 0), (seconds) => {
    for (owed.current += seconds * STEPS_A_SECOND; owed.current >= 1; owed.current--) change(drift);
  });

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
      shortcuts={[
        { label: 'Turn left', code: 'ArrowLeft', act: () => change((now) => steer(now, -1)) },
        { label: 'Turn right', code: 'ArrowRight', act: () => change((now) => steer(now, 1)) },
        { label: 'Thrust', code: 'ArrowUp', act: () => change(thrust) },
        { label: 'Stop', code: 'KeyS', act: () => change({ vx: 0, vy: 0 }) },
        { label: 'Drift one step', code: 'KeyN', act: () => change(drift) },
        { label: 'Start again', code: 'KeyR', act: reset },
      ]}
      controls={
        <Group title="Try it another way">
          <Checkbox label="Move, then rotate" {...bound('movesFirst')} />
          <Checkbox label="The camera follows" {...bound('follows')} />
          <Checkbox label="Pause the drift" {...bound('paused')} />
        </Group>
      }
    >
      <Working ship={ship} />
    </Lesson>
  );
}
