// Solids as signed distances, in pixels: x right, y up and z towards the viewer. Angles are degrees.
import { lerp, TAU } from '../numbers';
import { PLASTER, type Finish } from './finishes';

export type Point = readonly [x: number, y: number, z: number];
export type Field<Value> = (x: number, y: number, z: number) => Value;

export interface Part {
  /** Negative inside. */
  readonly distance: Field<number>;
  readonly finish: Field<Finish>;
  /** A ball that holds the whole part, so that most rays can skip it. */
  readonly centre: Point;
  readonly radius: number;
}

export const norm = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

export const apart = (a: Point, b: Point): number => norm(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export const between = (a: Point, b: Point, amount: number): Point => [
  lerp(a[0], b[0], amount),
  lerp(a[1], b[1], amount),
  lerp(a[2], b[2], amount),
];

export const radians = (degrees: number): number => (degrees / 360) * TAU;

const sinCos = (degrees: number): [number, number] => [
  Math.sin(radians(degrees)),
  Math.cos(radians(degrees)),
];

/** Immutable: every method gives a new model. */
export class Model {
  constructor(readonly parts: readonly Part[]) {}

  of(finish: Finish | Field<Finish>): Model {
    return this.changed(() => ({
      finish: typeof finish === 'function' ? finish : (): Finish => finish,
    }));
  }

  at(dx: number, dy: number, dz = 0): Model {
    const moved =
      <Value>(field: Field<Value>): Field<Value> =>
      (x, y, z) =>
        field(x - dx, y - dy, z - dz);
    return this.changed(({ distance, finish, centre: [x, y, z] }) => ({
      distance: moved(distance),
      finish: moved(finish),
      centre: [x + dx, y + dy, z + dz],
    }));
  }

  /** Swings its front to the right. */
  turn(degrees: number): Model {
    const [sin, cos] = sinCos(degrees);
    return this.withAxes([cos, 0, -sin], [0, 1, 0], [sin, 0, cos]);
  }

  /** Leans its top to the left. */
  roll(degrees: number): Model {
    const [sin, cos] = sinCos(degrees);
    return this.withAxes([cos, sin, 0], [-sin, cos, 0], [0, 0, 1]);
  }

  /** Leans its top towards the viewer. */
  pitch(degrees: number): Model {
    const [sin, cos] = sinCos(degrees);
    return this.withAxes([1, 0, 0], [0, cos, sin], [0, -sin, cos]);
  }

  scale(wide: number, tall = wide, deep = wide): Model {
    const least = Math.min(wide, tall, deep);
    return this.changed(({ distance, finish, centre, radius }) => ({
      distance: (x, y, z) => least * distance(x / wide, y / tall, z / deep),
      finish: (x, y, z) => finish(x / wide, y / tall, z / deep),
      centre: [centre[0] * wide, centre[1] * tall, centre[2] * deep],
      radius: radius * Math.max(wide, tall, deep),
    }));
  }

  /** Itself and its mirror image. */
  paired(): Model {
    return group(this, this.withAxes([-1, 0, 0], [0, 1, 0], [0, 0, 1]));
  }

  /** Copies spaced evenly round the upright axis. */
  around(count: number): Model {
    return several(count, (index) => this.turn((360 * index) / count));
  }

  minus(cutter: Model): Model {
    const hole = cutter.meld(0.5).parts[0].distance;
    return this.changed(({ distance }) => ({
      distance: (x, y, z) => Math.max(distance(x, y, z), -hole(x, y, z)),
    }));
  }

  /** Raises the surface by a relief of a pixel or two. */
  embossed(relief: Field<number>): Model {
    return this.changed(({ distance, radius }) => ({
      distance: (x, y, z): number => {
        const plain = distance(x, y, z);
        return plain > 5 ? plain - 2 : 0.7 * (plain - relief(x, y, z));
      },
      radius: radius + 2,
    }));
  }

  /** One part, with fillets about `softness` wide, in the finish of the first. */
  meld(softness: number): Model {
    const { parts } = this;
    const centre = parts.reduce<Point>(
      (mean, part, index) => between(mean, part.centre, 1 / (index + 1)),
      [0, 0, 0],
    );
    const reach = Math.max(...parts.map((part) => apart(part.centre, centre) + part.radius));
    const distance: Field<number> = (x, y, z) => {
      let nearest = Infinity;
      for (const part of parts) {
        const own = part.distance(x, y, z);
        const overlap = Math.max(0, softness - Math.abs(own - nearest));
        nearest = Math.min(nearest, own) - (overlap * overlap) / (4 * softness);
      }
      return nearest;
    };
    return new Model([{ distance, finish: parts[0].finish, centre, radius: reach + softness }]);
  }

  private withAxes([ax, ay, az]: Point, [bx, by, bz]: Point, [cx, cy, cz]: Point): Model {
    const turned =
      <Value>(field: Field<Value>): Field<Value> =>
      (x, y, z) =>
        field(ax * x + ay * y + az * z, bx * x + by * y + bz * z, cx * x + cy * y + cz * z);
    return this.changed(({ distance, finish, centre: [x, y, z] }) => ({
      distance: turned(distance),
      finish: turned(finish),
      centre: [ax * x + bx * y + cx * z, ay * x + by * y + cy * z, az * x + bz * y + cz * z],
    }));
  }

  private changed(change: (part: Part) => Partial<Part>): Model {
    return new Model(this.parts.map((part) => ({ ...part, ...change(part) })));
  }
}

export const solid = (centre: Point, radius: number, distance: Field<number>): Model =>
  new Model([{ distance, finish: () => PLASTER, centre, radius }]);

export const group = (...models: Model[]): Model => new Model(models.flatMap(({ parts }) => parts));

export const several = (count: number, make: (index: number) => Model): Model =>
  group(...Array.from({ length: count }, (_, index) => make(index)));
