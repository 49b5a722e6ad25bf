import { hasDrawn } from '../render/quality';
import { settings } from '../settings/settings';
import { Loops, Mixer } from './mixer';

const FADE_SECONDS = 2.5;
const STEP_MS = 50;

const loops = new Loops(new Mixer(), 'music', FADE_SECONDS);
let wanted: string | null = null;
let timer: ReturnType<typeof setInterval> | undefined;

/**
 * Cross-fades to the loop `score-<name>`, or to silence. Nothing is fetched before a room's first
 * frame, or while the music is turned off.
 */
export function playScore(name: string | null): void {
  wanted = name;
  timer ??= setInterval(tend, STEP_MS);
}

function tend(): void {
  const { muted, musicVolume, masterVolume } = settings.peek();
  const isAudible = !muted && musicVolume * masterVolume > 0;
  if (wanted && isAudible && hasDrawn.peek()) loops.want(wanted, `score-${wanted}`, 1, null);
  loops.fade(STEP_MS / 1000);
  if (wanted || !loops.isSilent) return;
  clearInterval(timer);
  timer = undefined;
}
