import { pushOf, RIM, type Push } from './stick';

/** In CSS pixels. */
export const STICK_RADIUS = 56;

/** A stick on a touch screen. It is centred where the thumb lands, and trails a thumb that strays. */
export class FloatingStick {
  /** From the centre, in radii. */
  x = 0;
  y = 0;

  constructor(
    public centreX: number,
    public centreY: number,
  ) {}

  /** Full walking speed comes well before the rim, where running begins. */
  get push(): Push {
    return pushOf(this.x * 1.4, this.y * 1.4);
  }

  get runs(): boolean {
    return Math.hypot(this.x, this.y) > RIM;
  }

  moveTo(thumbX: number, thumbY: number): void {
    const x = (thumbX - this.centreX) / STICK_RADIUS;
    const y = (thumbY - this.centreY) / STICK_RADIUS;
    const length = Math.max(1, Math.hypot(x, y));
    this.x = x / length;
    this.y = y / length;
    this.centreX = thumbX - this.x * STICK_RADIUS;
    this.centreY = thumbY - this.y * STICK_RADIUS;
  }
}
