import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pixel } from '../../../../engine/math/perspective';
import { Renderer } from '../../../platform/render/renderer';
import { GRAPHICS_LOST } from '../../../ui/failures';
import { INK } from './inks';
import { Pen, type Label } from './pen';
import { cssColor } from '../../../platform/css-color';

interface Props {
  readonly title: string;
  /** What the pointer does here. */
  readonly hint?: string;
  /** On a phone, this one stays in sight while the page scrolls. */
  readonly isMain?: boolean;
  /** In the figure's own units, which never change. */
  readonly size: { readonly width: number; readonly height: number };
  readonly draw: (pen: Pen) => void;
  readonly onTap?: (at: Pixel) => void;
  /** Called on a press too, with no movement. */
  readonly onDrag?: (at: Pixel, moved: Pixel) => void;
}

/** A picture that is drawn when `draw` changes, or a signal that it reads, and at no other time. */
export function Figure({ title, hint, isMain, size, draw, onTap, onDrag }: Props): JSX.Element {
  const { width, height } = size;
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragged = useRef<Pixel | null>(null);
  const [tools, setTools] = useState<{ renderer: Renderer; pen: Pen }>();
  const [labels, setLabels] = useState<readonly Label[]>([]);
  const [pixels, setPixels] = useState(0);
  const [trouble, setTrouble] = useState('');

  useLayoutEffect(() => {
    const element = canvas.current!;
    const resizes = new ResizeObserver(() =>
      setPixels(Math.round(element.clientWidth * devicePixelRatio)),
    );
    resizes.observe(element);
    const pen = new Pen(width, height);
    const opening = Renderer.open(element).then(
      (renderer) => {
        renderer.onLoss = (isLost): void => setTrouble(isLost ? GRAPHICS_LOST : '');
        setTools({ renderer, pen });
        return renderer;
      },
      ({ message }: Error) => setTrouble(message),
    );
    return (): void => {
      resizes.disconnect();
      void opening.then((renderer) => {
        pen.polygons.destroy();
        pen.shader.destroy();
        renderer?.destroy();
      });
    };
  }, []);

  useLayoutEffect(() => {
    if (!tools || pixels === 0 || trouble) return;
    const { renderer, pen } = tools;
    const rows = Math.max(1, Math.round((pixels * height) / width));
    renderer.resize(pixels, rows);
    return effect(() => {
      pen.begin(pixels / width);
      draw(pen);
      pen.polygons.finish(pen.shader);
      renderer.render({ container: pen.polygons.mesh, clearColor: INK.board });
      setLabels(pen.labels);
    });
  }, [draw, tools, pixels, trouble]);

  function placeOf({ clientX, clientY }: MouseEvent): Pixel {
    const box = canvas.current!.getBoundingClientRect();
    const scale = width / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  function drag(event: PointerEvent): void {
    const [at, before] = [placeOf(event), dragged.current];
    if (!before) return;
    dragged.current = at;
    onDrag?.(at, { x: at.x - before.x, y: at.y - before.y });
  }

  function press(event: PointerEvent): void {
    if (!onDrag || event.button !== 0) return;
    canvas.current!.setPointerCapture(event.pointerId);
    dragged.current = placeOf(event);
    drag(event);
  }

  return (
    <figure
      class={isMain ? 'lab-figure lab-main' : 'lab-figure'}
      style={{ '--aspect': width / height }}
    >
      <div>
        <canvas
          ref={canvas}
          role="img"
          aria-label={title}
          class={onDrag ? 'lab-drags' : onTap && 'lab-taps'}
          onClick={(event) => onTap?.(placeOf(event))}
          onPointerDown={press}
          onPointerMove={drag}
          onLostPointerCapture={() => (dragged.current = null)}
        />
        <div class="lab-labels" aria-hidden="true">
          {labels.map(({ text, left, top, ink }) => (
            <span style={{ left, top, color: cssColor(INK[ink]) }}>{text}</span>
          ))}
        </div>
        {trouble && <p role="alert">{trouble}</p>}
      </div>
      <figcaption>
        <strong>{title}.</strong> {hint}
      </figcaption>
    </figure>
  );
}
