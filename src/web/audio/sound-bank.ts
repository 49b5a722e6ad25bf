import { effect, signal } from '@preact/signals';
import { Howl, Howler } from 'howler';
import { settings } from '../settings/settings';

const FILES = import.meta.glob<string>('../../../assets/sounds/*.{wav,mp3}', {
  eager: true,
  query: '?url',
  import: 'default',
});

// Howler would otherwise go to sleep in a quiet room, and wake with every missed sound at once.
Howler.autoSuspend = false;

const FORMATS = ['wav', 'mp3'];
const howls = new Map<string, Howl | null>();

/** A built-in sound, which starts to load when it is first asked for. Null if there is none. */
export function soundNamed(name: string): Howl | null {
  let howl = howls.get(name);
  if (howl === undefined) {
    if (howls.size === 0) followMasterVolume();
    howls.set(name, (howl = load(name)));
  }
  return howl;
}

/** Null unless it can start at once: Howler would queue it until it can, long after its cause. */
export function readySound(name: string): Howl | null {
  const howl = soundNamed(name);
  return howl?.state() === 'loaded' && Howler.ctx?.state === 'running' ? howl : null;
}

/** Howler unlocks itself on a key, a click or a touch, but not on a gamepad's button. */
export function unlockSound(): void {
  if (Howler.ctx?.state === 'suspended') Howler.ctx.resume().catch(() => undefined);
}

function load(name: string): Howl | null {
  for (const format of FORMATS) {
    const address = FILES[`../../../assets/sounds/${name}.${format}`];
    if (address && Howler.usingWebAudio) return new Howl({ src: [address], format: [format] });
  }
  return null;
}

/** This opens the audio device, so it waits for the first sound. */
function followMasterVolume(): void {
  const isHidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
  effect(() => {
    Howler.volume(settings.value.masterVolume);
    Howler.mute(settings.value.muted || isHidden.value);
  });
}
