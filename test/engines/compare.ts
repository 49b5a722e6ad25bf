import type { Outcome } from './trials';

const COMPARED = ['name', 'map', 'route', 'state', 'recording'] as const;

/** Why one replay fails, or null if every engine ran it and they all agree. */
export function faultOf(answers: Record<string, readonly Outcome[]>, index: number): string | null {
  const engines = Object.keys(answers);
  const silent = engines.filter((engine) => !answers[engine][index]);
  if (silent.length > 0) return `no answer from ${silent.join(', ')}`;

  const first = answers[engines[0]][index];
  for (const engine of engines) {
    const outcome = answers[engine][index];
    const field = COMPARED.find((name) => outcome[name] !== first[name]);
    if (field) {
      const sides = [`${engines[0]}: ${first[field]}`, `${engine}: ${outcome[field]}`];
      return [`${first.name}: the ${field} differs`, ...sides].join('\n  ');
    }
    if (!outcome.replays) return `${first.name}: its recording fails in ${engine}`;
  }
  return null;
}
