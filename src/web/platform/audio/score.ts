import { hasDrawn } from '../render/quality';
import { settings } from '../settings/settings';
import { Loops, Mixer } from './mixer';
import type { Sound } from './sounds';

const FADE_SECONDS = 2.5;
const STEP_MS = 50;

const loops = new Loops(new Mixer(), 'music', FADE_SECONDS);
let score: Sound | null = null;
let roomMusic: Sound | null = null;
let timer: ReturnType<typeof setInterval> | undefined;

/** The game's music, which goes on through menus and from room to room. */
export function playScore(sound: Sound | null): void {
  score = sound;
  if (score) timer ??= setInterval(tend, STEP_MS);
}

/** What a map asks for where the player stands. It is heard in place of the score. */
export function setRoomMusic(sound: Sound | null): void {
  roomMusic = sound;
  if (sound) timer ??= setInterval(tend, STEP_MS);
}

/** Nothing is fetched before a room's first frame, or while the music is turned off. */
function tend(): void {
  const { muted, musicVolume, masterVolume } = settings.peek();
  const wanted = roomMusic ?? score;
  const isAudible = !muted && musicVolume * masterVolume > 0;
  if (wanted && isAudible && hasDrawn.peek()) loops.want(wanted.key, wanted, 1, null);
  loops.fade(STEP_MS / 1000);
  if (wanted || !loops.isSilent) return;
  clearInterval(timer);
  timer = undefined;
}
