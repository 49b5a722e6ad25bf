import { describeMachine, toMarkdown, type Suite } from './harness/report';

/** A suite is a file whose default export is a `Suite`, and a line here. */
const SUITES = new Map<string, () => Promise<{ default: Suite }>>([
  ['frames', () => import('./frames/suite')],
  ['styled', () => import('./frames/styled')],
  ['views', () => import('./frames/campaign-views')],
  ['presented', () => import('./frames/presented')],
  ['script', () => import('./script/suite')],
  ['page', () => import('./page')],
  ['doorways', () => import('./doorways')],
  ['commands', () => import('./commands')],
  ['exhibition', () => import('./exhibition')],
  ['ticks', () => import('./ticks/suite')],
  ['crates', () => import('./crates')],
  ['solver', () => import('./solver')],
  ['traps', () => import('./traps')],
  ['testing', () => import('./testing')],
  ['worst', () => import('./worst')],
  ['brush', () => import('./brush')],
  ['lab', () => import('./lab')],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SUITES.has(name));
if (unknown !== undefined) {
  const known = [...SUITES.keys()].join(', ');
  console.error(`There is no suite ${JSON.stringify(unknown)}. Choose from: ${known}.`);
  process.exit(2);
}

console.log(describeMachine());
for (const [name, load] of SUITES) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const { default: suite } = await load();
  console.log(`\n## ${name}\n\n${toMarkdown(await suite())}`);
}
