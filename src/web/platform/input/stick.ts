/** How far a stick is pushed, right and down. Its length is at most 1. */
export interface Push {
  readonly x: number;
  readonly y: number;
}

export const AT_REST: Push = { x: 0, y: 0 };

/** A worn stick rests this far off its centre, and few reach the very rim. */
export const DEAD_ZONE = 0.18;
const RIM = 0.95;
/** A thumb that pushes this nearly along an axis means to go straight. */
const STRAIGHT = 0.12;

/** Takes out the dead zone, which is round, so that the push grows from nothing in any direction. */
export function pushOf(rawX: number, rawY: number, deadZone = DEAD_ZONE): Push {
  const length = Math.hypot(rawX, rawY);
  if (!(length > deadZone)) return AT_REST;
  const x = beyond(rawX, length * STRAIGHT);
  const y = beyond(rawY, length * STRAIGHT);
  const scale = Math.min(1, (length - deadZone) / (RIM - deadZone)) / Math.hypot(x, y);
  return { x: x * scale, y: y * scale };
}

function beyond(value: number, slack: number): number {
  return Math.abs(value) > slack ? value - Math.sign(value) * slack : 0;
}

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
