import { cssColor } from '../../../platform/css-color';
import { INK } from './inks';
import type { Label, Pen } from './pen';

const shown = new WeakMap<HTMLElement, string>();

/** Lays a pen's labels over its picture. If none has changed, the browser is given nothing to do. */
export function showLabels(layer: HTMLElement, pen: Pen): void {
  const wanted = JSON.stringify(pen.labels);
  if (shown.get(layer) === wanted) return;
  shown.set(layer, wanted);
  layer.replaceChildren(...pen.labels.map((label) => spanFor(label, pen)));
}

function spanFor({ x, y, text, ink }: Label, { width, height }: Pen): HTMLElement {
  const span = document.createElement('span');
  span.textContent = text;
  span.style.left = `${(100 * x) / width}%`;
  span.style.top = `${(100 * y) / height}%`;
  span.style.color = cssColor(INK[ink]);
  return span;
}
