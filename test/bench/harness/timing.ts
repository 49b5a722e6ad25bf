// Runs both in Node and in a page.

export interface Schedule {
  /** Rounds that are run first and not counted. */
  warmUp: number;
  rounds: number;
}

export function median(values: readonly number[]) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Each job's median time in milliseconds. The jobs take turns, and each round starts with the next
 * one, so that a slow spell of the machine falls on all alike.
 */
export function timeInTurns<Name extends string>(
  jobs: Record<Name, () => unknown>,
  { warmUp, rounds }: Schedule,
) {
  const names = Object.keys(jobs) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const job = (round + turn) % names.length;
      const start = performance.now();
      jobs[names[job]]();
      if (round >= warmUp) times[job].push(performance.now() - start);
    }
  }
  const medians = names.map((name, job) => [name, median(times[job])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
