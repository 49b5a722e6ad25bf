import type { Page } from '@playwright/test';
import { seeded } from '../../../assets/scripts/numbers';
import { render } from '../../../assets/scripts/synth/signal';
import { wav } from '../../../assets/scripts/synth/wav';

declare const speakers: AnalyserNode | undefined;

/** A WAV of a second of one tone. */
export const toneWav = (hertz: number, level = 0.1) =>
  wav(render(1, (time) => level * Math.sin(2 * Math.PI * hertz * time)));

/** A WAV of white noise, which stops after `burst` seconds. */
export function noiseWav(seconds: number, burst = seconds) {
  const random = seeded(1);
  return wav(render(seconds, (time) => (time < burst ? 0.4 * random() - 0.2 : 0)));
}

/** Call it before the page loads. It listens to the last 0.7 seconds or so that reached the speakers. */
export async function tapSpeakers(page: Page) {
  await page.addInitScript(() => {
    Object.assign(window, { speakers: undefined });
    const connect = AudioNode.prototype.connect as (to: AudioNode) => AudioNode;
    const tapAndConnect = function (this: AudioNode, to: AudioNode) {
      if (this instanceof GainNode && to instanceof AudioDestinationNode) {
        const speakers = new AnalyserNode(this.context, {
          fftSize: 32768,
          smoothingTimeConstant: 0,
        });
        Object.assign(window, { speakers: connect.call(this, speakers) });
      }
      return connect.call(this, to);
    };
    Object.assign(AudioNode.prototype, { connect: tapAndConnect });
  });
  return {
    /** In decibels: the power between two frequencies. */
    band: (from: number, to: number) =>
      page.evaluate(
        ([from, to]) => {
          if (!speakers) return -Infinity;
          const bins = new Float32Array(speakers.frequencyBinCount);
          speakers.getFloatFrequencyData(bins);
          const step = speakers.context.sampleRate / speakers.fftSize;
          const band = bins.slice(from / step, to / step);
          return 10 * Math.log10(band.reduce((sum, level) => sum + 10 ** (level / 10), 0));
        },
        [from, to],
      ),
    /** In decibels: the level of each stretch of 1,024 samples, softest first. */
    levels: () =>
      page.evaluate(() => {
        const samples = new Float32Array(32768);
        speakers?.getFloatTimeDomainData(samples);
        return Array.from({ length: 32 }, (_, i) => {
          const block = samples.slice(1024 * i, 1024 * (i + 1));
          return 10 * Math.log10(block.reduce((sum, sample) => sum + sample ** 2, 1e-12) / 1024);
        }).sort((a, b) => a - b);
      }),
  };
}
