import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { wrap } from '../../../../engine/math/angles';
import { FileButton } from '../../../ui/buttons';
import { ProblemList } from '../../../ui/problem-list';
import { PlanFigure, PLAN } from '../grid/plan';
import { floorNear, walkingShortcuts, type Stance } from '../grid/stand';
import { Checkbox, Choice } from '../../../ui/fields';
import { Group, InkSlider, Lesson } from '../kit/lesson';
import { angle } from '../kit/params';
import { Figure } from '../kit/figure';
import { useSettings } from '../kit/use-settings';
import { builtInWorld } from './maps';
import { stepsWith } from './mistakes';
import { stateWithMoved } from '../../../player/lab-link';
import { columnUnder, drawPicture, drawPlan, PICTURE } from './scene';
import { PARAMS, standIn, type RaySettings } from './settings';
import { useOwnMap } from './use-own-map';
import { Working } from './working';

const AT_THE_START: Partial<RaySettings> = {
  x: null,
  y: null,
  z: null,
  heading: null,
  step: null,
  eye: PARAMS.eye.initial,
  pitch: 0,
};
const MAP_NAMES = [
  ['plain', 'Plain'],
  ['stairs', 'Stairs'],
  ['portal', 'Portal'],
  ['mirror', 'Mirror'],
  ['own', 'Your own'],
] as const;
const MISTAKES = [
  ['noCosine', 'No cosine (fisheye)'],
  ['equalAngles', 'Equal angles (bent walls)'],
  ['sine', 'Sine in place of tangent'],
  ['fixedSteps', 'Fixed steps (missed corners)'],
] as const;

export function RaysPage(): JSX.Element | null {
  const { settings, change, bound } = useSettings(PARAMS);
  const own = useOwnMap(settings.payload, (payload) =>
    change({ ...AT_THE_START, map: 'own', moved: '', payload }),
  );
  const map = settings.map === 'own' && !own.world ? 'plain' : settings.map;
  const world = useMemo(() => (map === 'own' ? own.world! : builtInWorld(map)), [map, own.world]);
  const state = useMemo(() => stateWithMoved(world, settings.moved), [world, settings.moved]);
  if (own.isOpening) return null;

  const [stance, camera] = standIn(world, state, settings);
  const scene = { world, state, camera };
  const steps = stepsWith(scene, settings.column, settings);
  const taken = steps.slice(0, settings.step ?? steps.length);
  const plan = new PlanFigure(world, settings.step === null ? camera : taken.at(-1)!.cell);

  const aim = (column: number): void => change({ column, step: null });
  const stepBy = (by: number): void =>
    change({ step: wrap(taken.length - 1 + by, steps.length) + 1 });
  const move = (to: Stance): void => {
    const z = floorNear(world, state, to);
    if (z !== null) change({ ...to, z, step: null });
  };

  return (
    <Lesson
      title="One ray for each column"
      lead="The picture is 160 columns, and each is the work of one ray. Pick a column, and walk its ray through the map a cell at a time."
      figures={
        <>
          <Figure
            title="The view, and one column enlarged"
            hint="Drag to pick a column."
            isMain
            size={PICTURE}
            draw={(pen) => drawPicture(pen, scene, settings, taken)}
            onDrag={({ x }) => aim(columnUnder(camera, x, settings))}
          />
          <Figure
            title="From above"
            hint="Press the floor to go there."
            size={PLAN}
            draw={(pen) => drawPlan(pen, plan, scene, steps, taken.length)}
            onTap={(at) => move({ ...stance, ...plan.fromFigure(at) })}
          />
        </>
      }
      shortcuts={[
        { label: 'Step back', code: 'KeyP', act: () => stepBy(-1) },
        { label: 'Next step', code: 'KeyN', act: () => stepBy(1) },
        { label: 'Column left', code: 'KeyA', act: () => aim(settings.column - 1) },
        { label: 'Column right', code: 'KeyD', act: () => aim(settings.column + 1) },
        ...walkingShortcuts(stance, move),
      ]}
      controls={
        <>
          <Group title="The map">
            <Choice
              isQuiet
              label="Map"
              options={MAP_NAMES.filter(([name]) => name !== 'own' || own.world)}
              value={map}
              onChange={(map) => change({ ...AT_THE_START, map })}
            />
            <FileButton label="Open your own…" onFiles={(files) => void own.receive(files)} />
            <p>Or drop or paste a map on this page.</p>
            {own.notice && (
              <div class="panel" role="alert" ref={showNotice}>
                {own.notice.text}
                <ProblemList file={own.notice.file ?? ''} problems={own.notice.problems ?? []} />
              </div>
            )}
          </Group>
          <Group title="The classic mistakes">
            {MISTAKES.map(([name, label]) => (
              <Checkbox
                label={label}
                value={settings[name]}
                onChange={(value) => change({ [name]: value, step: null })}
              />
            ))}
            {settings.fixedSteps && (
              <InkSlider label="Stride" range={PARAMS.stride} step={0.05} {...bound('stride')} />
            )}
          </Group>
          <Group title="The ray">
            <InkSlider
              label="Column"
              ink="screen"
              range={PARAMS.column}
              value={settings.column}
              onChange={aim}
            />
            <InkSlider
              label="Step"
              ink="distance"
              range={{ min: 1, max: steps.length }}
              value={taken.length}
              onChange={(step) => change({ step })}
            />
            <InkSlider
              label="Heading"
              ink="angle"
              range={angle(0)}
              value={stance.heading}
              onChange={(heading) => move({ ...stance, heading })}
            />
            <InkSlider label="Field of view" ink="angle" range={PARAMS.fov} {...bound('fov')} />
          </Group>
        </>
      }
    >
      <Working lens={camera.lens} settings={settings} taken={taken} total={steps.length} />
    </Lesson>
  );
}

function showNotice(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}
