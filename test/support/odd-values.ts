const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  3,
  1e300,
  '',
  'sky',
  'valueOf',
  [],
  [[]],
  [null],
  {},
];

/** The text of some JSON with each of its values in turn replaced by each odd one, or removed. */
export function* withOddValues(sample: object): Generator<string> {
  const whole = structuredClone(sample);
  function* vary(parent: Record<string, unknown>): Generator<string> {
    for (const [key, original] of Object.entries(parent)) {
      for (const value of ODD) {
        parent[key] = value;
        yield JSON.stringify(whole);
      }
      parent[key] = original;
      if (typeof original === 'object') yield* vary(original as Record<string, unknown>);
    }
  }
  yield* vary(whole as Record<string, unknown>);
}
