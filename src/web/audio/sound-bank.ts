import { Howl, Howler } from 'howler';

const FILES = import.meta.glob<string>('../../../assets/sounds/*.wav', {
  eager: true,
  query: '?url',
  import: 'default',
});

// Howler would otherwise go to sleep in a quiet room, and wake with every missed sound at once.
Howler.autoSuspend = false;

const howls = new Map<string, Howl | null>();

/** A built-in sound, which starts to load when it is first asked for. Null if there is none. */
export function soundNamed(name: string): Howl | null {
  let howl = howls.get(name);
  if (howl === undefined) {
    const address = FILES[`../../../assets/sounds/${name}.wav`];
    howl = address && Howler.usingWebAudio ? new Howl({ src: [address], format: ['wav'] }) : null;
    howls.set(name, howl);
  }
  return howl;
}

/** Null unless it can start at once: Howler would queue it until it can, long after its cause. */
export function readySound(name: string): Howl | null {
  const howl = soundNamed(name);
  return howl?.state() === 'loaded' && Howler.ctx?.state === 'running' ? howl : null;
}

export function setMuted(muted: boolean): void {
  Howler.mute(muted);
}
