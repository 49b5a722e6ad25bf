/** Finer steps than this cannot be seen, in per cent or in degrees. */
const STEPS = 20;

/** Slides and turns an element in every frame. Setting a style is dear, so it does that only for a change. */
export class Placement {
  private left = NaN;
  private top = NaN;
  private angle = NaN;

  constructor(private readonly element: HTMLElement) {}

  /** In per cent of the element's own size. */
  slide(left: number, top: number): void {
    const [x, y] = [rounded(left), rounded(top)];
    if (x === this.left && y === this.top) return;
    [this.left, this.top] = [x, y];
    this.element.style.transform = `translate(${x}%, ${y}%)`;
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
