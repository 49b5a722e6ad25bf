import { FULL_TURN, QUARTER_TURN } from './units';

/** Math.sin differs between JavaScript engines. The four arithmetic operations never do. */
function taylorSine(radians: number): number {
  let sum = 1;
  for (let power = 22; power > 0; power -= 2) {
    sum = 1 - (sum * radians * radians) / (power * (power + 1));
  }
  return sum * radians;
}

const QUARTER_WAVE = new Float64Array(QUARTER_TURN + 1).map((_, angle) =>
  angle === QUARTER_TURN ? 1 : taylorSine((angle / QUARTER_TURN) * (Math.PI / 2)),
);

/** The sine of a whole heading in [0, FULL_TURN), the same to the last bit in every engine. */
export function exactSine(heading: number): number {
  if (heading > FULL_TURN / 2) return -exactSine(heading - FULL_TURN / 2);
  return QUARTER_WAVE[heading <= QUARTER_TURN ? heading : FULL_TURN / 2 - heading];
}

export function exactCosine(heading: number): number {
  return exactSine((heading + QUARTER_TURN) % FULL_TURN);
}
