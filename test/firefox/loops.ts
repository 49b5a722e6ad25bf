// Decodes each built-in loop in Firefox and Chromium, at both usual rates, and plays it over its seam.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { fileOf, loopOf, RATE, seamBend } from '../assets/listening';
import { ENGINES } from '../engines/engines';

const LOOPS = readdirSync('assets/sounds').flatMap(
  (file) => /^(?:loop|ambience|score)-[\w-]+/.exec(file) ?? [],
);

const [{ output }] = (await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    lib: { entry: 'src/engine/hearing/built-in-loops.ts', name: 'loops', formats: ['iife'] },
  },
})) as Rolldown.RolldownOutput[];

const PLAY_SEAMS = `(async () => {
  ${output[0].code}
  const seams = [];
  for (const [name, digits] of ${JSON.stringify(LOOPS.map((name) => [name, fileOf(name).toString('base64')]))}) {
    for (const rate of [44100, 48000]) {
      const context = new OfflineAudioContext(2, 400, rate);
      const buffer = await context.decodeAudioData(Uint8Array.fromBase64(digits).buffer);
      const [{ length }] = Array.from({ length: buffer.numberOfChannels }, (_, ear) =>
        loops.cutLoop(buffer.getChannelData(ear), rate));
      const loopStart = loops.LOOP_MARGIN_SECONDS;
      const loopEnd = loopStart + length / rate;
      const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
      source.connect(context.destination);
      source.start(0, loopEnd - 200 / rate);
      const played = await context.startRendering();
      seams.push({ name, rate, seconds: length / rate, ears: [0, 1].map((ear) => [...played.getChannelData(ear)]) });
    }
  }
  return JSON.stringify(seams);
})()`;

for (const browser of ['Firefox', 'Chromium']) {
  let worst = 0;
  for (const { name, rate, seconds, ears } of JSON.parse(await ENGINES[browser](PLAY_SEAMS))) {
    const what = `${name} at ${rate} Hz in ${browser}`;
    assert.equal(seconds, (await loopOf(name))[0].length / RATE, what);
    for (const samples of ears) {
      const bend = seamBend(Float32Array.from([...samples.slice(200), ...samples.slice(0, 200)]));
      assert.ok(bend <= 1.2, `${what} bends by ${bend} at its seam.`);
      if (!name.startsWith('loop-')) assert.ok(bend > 0, `${what} is silent at its seam.`);
      worst = Math.max(worst, bend);
    }
  }
  console.log(
    `In ${browser}, ${LOOPS.length} loops keep their length. The worst seam bends by ${worst.toFixed(2)}.`,
  );
}
