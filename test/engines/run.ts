// Makes and plays the same replays in four JavaScript engines, and compares what they report.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { faultOf } from './compare';
import { ENGINES } from './engines';
import type { Orders, Outcome } from './trials';

const COUNT = 10_000;
const FAULTS_SHOWN = 5;
const EXAMPLES = join(import.meta.dirname, '../../maps/examples');

const orders: Orders = {
  count: COUNT,
  examples: readdirSync(EXAMPLES)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(EXAMPLES, name), 'utf8') })),
};

const [bundle] = (await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    lib: { entry: join(import.meta.dirname, 'trials.ts'), formats: ['iife'], name: 'trials' },
  },
})) as Rolldown.RolldownOutput[];

const expression = `(() => {
${bundle.output[0].code}
return JSON.stringify(trials.runTrials(${JSON.stringify(orders)}));
})()`;

const began = performance.now();

async function ask(engine: string): Promise<[string, Outcome[]]> {
  try {
    const outcomes: Outcome[] = JSON.parse(await ENGINES[engine](expression));
    const seconds = ((performance.now() - began) / 1000).toFixed(0);
    console.log(`${engine}: ${outcomes.length} replays, after ${seconds} s`);
    return [engine, outcomes];
  } catch (error) {
    // jsc reports a thrown error on standard output.
    console.log(`${engine} failed: ${error}\n${(error as { stdout?: string }).stdout ?? ''}`);
    return [engine, []];
  }
}

const answers = Object.fromEntries(await Promise.all(Object.keys(ENGINES).map(ask)));
const faults = Array.from({ length: COUNT }, (_, index) => faultOf(answers, index)).filter(Boolean);
for (const fault of [...new Set(faults)].slice(0, FAULTS_SHOWN)) console.log(fault);
console.log(`${COUNT - faults.length} passed, ${faults.length} failed`);
process.exitCode = faults.length > 0 ? 1 : 0;
