import { Howl, Howler } from 'howler';

const FILES = import.meta.glob<string>('../../../assets/sounds/*.wav', {
  eager: true,
  query: '?url',
  import: 'default',
});

// Howler would otherwise go to sleep in a quiet room, and wake with every missed sound at once.
Howler.autoSuspend = false;

const howls = new Map<string, Howl>();

/** A built-in sound, which starts to load when it is first asked for. */
export function soundNamed(name: string): Howl | null {
  const address = FILES[`../../../assets/sounds/${name}.wav`];
  if (!address) return null;
  if (!howls.has(name)) howls.set(name, new Howl({ src: [address], format: ['wav'] }));
  return howls.get(name) ?? null;
}

/** Plays a sound now or not at all: Howler would queue it until it can, long after its cause. */
export function playNow(name: string, volume = 1, rate = 1): void {
  const howl = soundNamed(name);
  if (howl?.state() !== 'loaded' || Howler.ctx?.state !== 'running') return;
  const voice = howl.play();
  howl.volume(volume, voice);
  howl.rate(rate, voice);
}

export function setMuted(muted: boolean): void {
  Howler.mute(muted);
}
