import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Pixel } from '../../../../engine/math/perspective';
import { startState } from '../../../../engine/sim/start';
import { cameraAt, DEFAULT_FOV, Lens } from '../../../../engine/cast/camera';
import { PlanFigure, PLAN } from '../grid/plan';
import { floorNear, SCREEN, walkingShortcuts, type Stance } from '../grid/stand';
import { Choice } from '../../../ui/fields';
import { Group, InkSlider, Lesson } from '../kit/lesson';
import { angle, choice, matching, range } from '../kit/params';
import { Figure } from '../kit/figure';
import { formatNumber, Formula, ink, Step } from '../kit/formula';
import { useSettings } from '../kit/use-settings';
import { Matrix } from './matrix';
import {
  cellOf,
  DOT,
  FIRST_MATRIX,
  indexOf,
  isWall,
  MATRIX_PATTERN,
  OPEN,
  SIDE,
  sight,
  targetOf,
  worldOf,
} from './model';
import { castView, cellUnder, drawPlan, drawScreen } from './scene';
import { Working } from './working';

/** Each divides the screen's width exactly. */
const COLUMNS = [8, 10, 16, 20, 32, 40, 64, 80, 128, 160, 320, 640];

const PARAMS = {
  matrix: matching(FIRST_MATRIX, MATRIX_PATTERN),
  x: range(2, -0.499, SIDE - 0.501, 3),
  y: range(5, -0.499, SIDE - 0.501, 3),
  heading: angle(21),
  pick: range(FIRST_MATRIX.indexOf(DOT), 0, SIDE * SIDE - 1),
  columns: { ...choice(COLUMNS), initial: 40 },
};

export function RoomPage(): JSX.Element {
  const { settings, change, reset, bound } = useSettings(PARAMS);
  const { matrix, heading, columns } = settings;
  const world = useMemo(() => worldOf(matrix), [matrix]);
  const state = useMemo(() => startState(world), [world]);
  const indexes = [...matrix].map((_, index) => index);
  const { x, y } = isWall(matrix[indexOf(settings)])
    ? cellOf(indexes.find((index) => !isWall(matrix[index]))!)
    : settings;
  const stance = { x, y, z: 0, heading };
  const camera = cameraAt(world, state, { ...stance, ...SCREEN, fov: DEFAULT_FOV })!;
  camera.lens = new Lens(SCREEN.width, SCREEN.height, DEFAULT_FOV, SCREEN.width / columns);
  const view = castView(world, state, camera);
  const plan = new PlanFigure(world, camera);

  const pickable = indexes.filter((index) => matrix[index] !== OPEN);
  const dots = pickable.filter((index) => matrix[index] === DOT);
  const pick = pickable.includes(settings.pick) ? settings.pick : (dots.at(0) ?? pickable.at(0));
  const sighting = pick === undefined ? null : sight(camera, targetOf(matrix, pick, camera));
  const dot = dots.find((index) => index === pick) ?? dots.at(0);

  const move = (to: Stance): void => void (floorNear(world, state, to) !== null && change(to));
  const follow = (cell: Pixel | undefined): boolean => {
    const isInside = cell && [cell.x, cell.y].every((along) => along >= -0.5 && along < SIDE - 0.5);
    if (!isInside || matrix[indexOf(cell)] === OPEN) return false;
    change({ pick: indexOf(cell) });
    return true;
  };
  const nameOf = (index: number): string =>
    `${matrix[index] === DOT ? 'Dot' : 'Wall'} at ${cellOf(index).x}, ${cellOf(index).y}`;

  return (
    <Lesson
      title="From a matrix to a room"
      lead="0 is open floor, any other number is a wall, and ● is a floating dot. Pick a wall or a dot, and follow it all the way to the screen."
      figures={
        <>
          <Figure
            title="The view"
            hint="Press a wall or a dot to follow it."
            isMain
            size={SCREEN}
            draw={(pen) => drawScreen(pen, view, sighting)}
            onTap={(at) => follow(cellUnder(view, at))}
          />
          <Matrix
            matrix={matrix}
            world={world}
            eye={indexOf(stance)}
            onChange={(matrix) => change({ matrix, x, y })}
          />
          <Figure
            title="From above"
            hint="Press the floor to go there."
            size={PLAN}
            draw={(pen) => drawPlan(pen, plan, view, sighting)}
            onTap={(at) =>
              follow(plan.fromFigure(at)) || move({ ...stance, ...plan.fromFigure(at) })
            }
          />
        </>
      }
      shortcuts={walkingShortcuts(stance, move)}
      controls={
        <Group title="The view">
          <InkSlider
            label="Rectangles"
            range={{ min: 0, max: COLUMNS.length - 1 }}
            value={COLUMNS.indexOf(columns)}
            text={String(columns)}
            onChange={(index) => change({ columns: COLUMNS[index] })}
          />
          <InkSlider label="Heading" ink="angle" range={PARAMS.heading} {...bound('heading')} />
          <Choice
            isQuiet
            label="Follow"
            options={pickable.map((index) => [index, nameOf(index)])}
            value={pick}
            onChange={(pick) => change({ pick })}
          />
          <button
            disabled={dot === undefined}
            onClick={() => change({ pick: dot, ...cellOf(dot!) })}
          >
            Stand under a dot
          </button>
          <button onClick={reset}>Start again</button>
        </Group>
      }
    >
      {sighting && <Working camera={camera} sighting={sighting} />}
      <Step
        title="A wall is a row of slices"
        says="Each column of the screen sends out one ray, and stacks up a floor, a wall and a ceiling. The wall's rectangle is base / distance tall. Add rectangles until the steps vanish."
      >
        <Formula
          name="width in pixels"
          now={`640 / ${columns}`}
          is={ink.screen(camera.lens.columnWidth, 0)}
        />
        <Formula name="slices in this view" is={formatNumber(view.strips.flat().length, 0)} />
      </Step>
    </Lesson>
  );
}
