import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wrap } from '../../../engine/math/angles';
import type { HudPart } from '../../../engine/game/schema';
import { displayHeading } from '../../../engine/cast/camera';
import { settings } from '../../platform/settings/settings';
import { Placement } from '../../ui/placement';
import { pointerTo } from '../hints/pointer';
import type { RoomView } from '../loop/room-view';
import { Minimap } from '../automap/minimap';

const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
/** Twice round, so that there is tape on both sides of any heading. */
const TAPE = [...POINTS.slice(4), ...POINTS, ...POINTS.slice(0, 4)];

interface Props {
  readonly view: RoomView;
  readonly hud: readonly HudPart[];
  /** The cell's numbers jump at a portal and give it away, so they are for authors. */
  readonly showsCell?: boolean;
}

/** The compass and the minimap. They change with every frame, so they bypass Preact. */
export function Instruments({ view, hud, showsCell }: Props): JSX.Element {
  const hasMinimap = hud.includes('minimap');
  const tape = useRef<HTMLDivElement>(null);
  const plan = useRef<HTMLCanvasElement>(null);
  const arrow = useRef<HTMLDivElement>(null);
  const place = useRef<HTMLOutputElement>(null);

  useLayoutEffect(() => {
    const minimap = new Minimap(view, plan.current!, arrow.current!);
    const compass = new Placement(tape.current!);
    // Changing a text node does not wake the observer that looks for menus.
    const readout = new Text();
    let shown = '';
    place.current!.replaceChildren(readout);
    return view.watch((camera) => {
      if (hasMinimap && settings.peek().minimap) minimap.show(camera);
      const { cellX, cellY } = camera;
      const heading = wrap(displayHeading(camera), 360);
      const along = (heading / 45 + 4.5) / TAPE.length;
      compass.slide(-along, 0);
      const text = `${cellX}, ${cellY} · ${Math.round(heading) % 360}°`;
      if (text !== shown) readout.data = shown = text;
    });
  }, [view, hasMinimap]);

  return (
    <>
      <HintPointer view={view} />
      <div class="compass" role="img" aria-label="Compass" hidden={!hud.includes('compass')}>
        <div ref={tape}>
          {TAPE.map((point) => (
            <span class={point.length === 1 ? 'cardinal' : undefined}>{point}</span>
          ))}
        </div>
      </div>
      <div
        class="minimap"
        role="img"
        aria-label="Minimap"
        hidden={!hasMinimap || !settings.value.minimap}
      >
        <canvas ref={plan} />
        <div class="arrow" ref={arrow} />
      </div>
      <output
        class="place"
        aria-label="Cell and heading"
        aria-live="off"
        hidden={!showsCell}
        ref={place}
      />
    </>
  );
}

const POINTER_NAMES: Readonly<Record<number, string>> = {
  [-90]: 'to the left',
  90: 'to the right',
  0: 'above',
  180: 'ahead',
};

/** An arrow that points to a hint's lights while they are out of sight. */
function HintPointer({ view }: Pick<Props, 'view'>): JSX.Element {
  const arrow = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = arrow.current!;
    return view.watch((camera) => {
      const pointer = camera.hintLights && pointerTo(view.world, view.state.slots, camera);
      if (element.hidden !== !pointer) element.hidden = !pointer;
      if (!pointer) return;
      element.style.setProperty('--x', String(pointer.x));
      element.style.setProperty('--y', String(pointer.y));
      element.style.rotate = `${pointer.angle}deg`;
      element.setAttribute('aria-label', `The lights are ${POINTER_NAMES[pointer.angle]}`);
    });
  }, [view]);
  return <div class="hint-pointer" role="img" hidden ref={arrow} />;
}
