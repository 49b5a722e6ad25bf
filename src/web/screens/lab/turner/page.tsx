import type { JSX } from 'preact';
import { Group, InkSlider, Lesson } from '../kit/lesson';
import { angle, range } from '../kit/params';
import { Figure } from '../kit/figure';
import { useSettings } from '../kit/use-settings';
import { drawPlan, drawScreen, fromPlan, PLAN, SCREEN, type Viewer } from './scene';
import { Working } from './working';

const PARAMS = {
  heading: angle(0),
  x: range(0, -95, 95),
  y: range(0, -50, 50),
  z: range(0, -45, 145),
};
const PIXELS_A_DEGREE = 5;

export function TurnerPage(): JSX.Element {
  const { settings: viewer, change, reset, bound } = useSettings(PARAMS);
  const add = (name: keyof Viewer, by: number) => (): void =>
    change((now) => ({ [name]: now[name] + by }));
  const notch = (x: number): number => Math.round(x / PIXELS_A_DEGREE);

  return (
    <Lesson
      title="Turn your head"
      lead="Four dots stand at (±5, ±5, 100), and a marked one at (0, 0, 100). The screen never turns. When you turn left, every dot is swung to the right instead."
      figures={
        <>
          <Figure
            title="The screen, 640 by 480"
            hint="Drag to turn."
            isMain
            size={SCREEN}
            draw={(pen) => drawScreen(pen, viewer)}
            onDrag={({ x }, moved) =>
              change(({ heading }) => ({ heading: heading - notch(x) + notch(x - moved.x) }))
            }
          />
          <Figure
            title="From above"
            hint="Drag to move the eye."
            size={PLAN}
            draw={(pen) => drawPlan(pen, viewer)}
            onDrag={(at) => change(fromPlan(at))}
          />
        </>
      }
      shortcuts={[
        { label: 'Turn left', code: 'ArrowLeft', act: add('heading', -1) },
        { label: 'Turn right', code: 'ArrowRight', act: add('heading', 1) },
        { label: 'Less x', code: 'KeyA', act: add('x', -1) },
        { label: 'More x', code: 'KeyD', act: add('x', 1) },
        { label: 'Less y', code: 'KeyQ', act: add('y', -1) },
        { label: 'More y', code: 'KeyE', act: add('y', 1) },
        { label: 'Less z', code: 'KeyS', act: add('z', -1) },
        { label: 'More z', code: 'KeyW', act: add('z', 1) },
      ]}
      controls={
        <Group title="The eye">
          {(['heading', 'x', 'y', 'z'] as const).map((name) => (
            <InkSlider
              label={name === 'heading' ? 'Heading' : `Eye ${name}`}
              ink={name === 'heading' ? 'angle' : name}
              range={PARAMS[name]}
              {...bound(name)}
            />
          ))}
          <button onClick={reset}>Start again</button>
        </Group>
      }
    >
      <Working viewer={viewer} />
    </Lesson>
  );
}
