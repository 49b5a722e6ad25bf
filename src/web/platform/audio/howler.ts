import { effect, signal } from '@preact/signals';
import { Howl, Howler } from 'howler';
import { settings } from '../settings/settings';

export { Howler };

const FILES = import.meta.glob<string>('../../../../assets/sounds/*.wav', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** This opens the audio device, so it waits for the first sound. */
export function openDevice(): void {
  // Howler would otherwise go to sleep in a quiet room, and wake with every missed sound at once.
  Howler.autoSuspend = false;
  const isHidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
  effect(() => {
    Howler.volume(settings.value.masterVolume);
    Howler.mute(settings.value.muted || isHidden.value);
  });
}

export function load(name: string): Howl | null {
  const address = FILES[`../../../../assets/sounds/${name}.wav`];
  return address && Howler.usingWebAudio ? new Howl({ src: [address], format: ['wav'] }) : null;
}
