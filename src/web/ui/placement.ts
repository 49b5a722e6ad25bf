/** Finer steps than this cannot be seen, in pixels or in degrees. */
const STEPS = 4;

/**
 * Slides or turns an element in every frame. Setting a style is dear, so it does that only for a
 * change, and in pixels, which a browser parses far sooner than percentages.
 */
export class Placement {
  private width = 0;
  private height = 0;
  private left = 0;
  private top = 0;
  private x = 0;
  private y = 0;
  private angle = NaN;

  constructor(private readonly element: HTMLElement) {
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      this.slide(this.left, this.top);
    }).observe(element);
  }

  /** In shares of the element's own size. */
  slide(left: number, top: number): void {
    const x = rounded((this.left = left) * this.width);
    const y = rounded((this.top = top) * this.height);
    if (x === this.x && y === this.y) return;
    this.element.style.transform = `translate(${(this.x = x)}px, ${(this.y = y)}px)`;
  }

  turn(degrees: number): void {
    if (rounded(degrees) === this.angle) return;
    this.angle = rounded(degrees);
    this.element.style.transform = `rotate(${this.angle}deg)`;
  }
}

function rounded(value: number): number {
  return Math.round(value * STEPS) / STEPS;
}
