import type { WebGLRenderer } from 'pixi.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pixel } from '../../../engine/math/perspective';
import { createRenderer } from '../../render/pixi';
import { cssColor } from '../../ui/css-color';
import { INK } from './inks';
import { Pen, type Label } from './pen';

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

/** A picture that is drawn when its page changes, and at no other time. */
export function Figure({ title, hint, isMain, size, draw, onTap, onDrag }: Props): JSX.Element {
  const { width, height } = size;
  const canvas = useRef<HTMLCanvasElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const dragged = useRef<Pixel | null>(null);
  const [tools, setTools] = useState<{ renderer: WebGLRenderer; pen: Pen } | Error | null>(null);
  const [pixels, setPixels] = useState(0);
  const [, setRestorations] = useState(0);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const resizes = new ResizeObserver(() =>
      setPixels(Math.round(element.clientWidth * devicePixelRatio)),
    );
    resizes.observe(element);
    const pen = new Pen(width, height);
    const opening = createRenderer(element).then(
      (renderer) => {
        element.addEventListener('webglcontextrestored', () => setRestorations((n) => n + 1));
        setTools({ renderer, pen });
        return renderer;
      },
      (error: Error) => setTools(error),
    );
    return (): void => {
      resizes.disconnect();
      void opening.then((renderer) => {
        pen.polygons.destroy();
        renderer?.destroy();
      });
    };
  }, []);

  useLayoutEffect(() => {
    if (!tools || tools instanceof Error || pixels === 0) return;
    const { renderer, pen } = tools;
    const rows = Math.max(1, Math.round((pixels * height) / width));
    if (renderer.width !== pixels || renderer.height !== rows) renderer.resize(pixels, rows);
    pen.begin(pixels / width);
    draw(pen);
    pen.polygons.upload();
    renderer.render({ container: pen.polygons.mesh, clear: true, clearColor: INK.board });
    labels.current!.replaceChildren(...pen.labels.map((label) => spanFor(label, pen)));
  });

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
      style={{ '--shape': width / height }}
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
        <div class="lab-labels" aria-hidden="true" ref={labels} />
        {tools instanceof Error && <p role="alert">{tools.message}</p>}
      </div>
      <figcaption>
        <strong>{title}.</strong> {hint}
      </figcaption>
    </figure>
  );
}

function spanFor({ x, y, text, ink }: Label, { width, height }: Pen): HTMLElement {
  const span = document.createElement('span');
  span.textContent = text;
  span.style.left = `${(100 * x) / width}%`;
  span.style.top = `${(100 * y) / height}%`;
  span.style.color = cssColor(INK[ink]);
  return span;
}
