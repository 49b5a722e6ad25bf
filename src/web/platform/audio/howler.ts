import { effect, signal } from '@preact/signals';
import { Howl, Howler } from 'howler';
import { settings } from '../settings/settings';
import { addressOfSound } from './built-in-files';

const INTERFACE_SOUNDS = ['ui-move', 'ui-select', 'hint', 'rewind'] as const;
export type InterfaceSound = (typeof INTERFACE_SOUNDS)[number];

/**
 * Howler opens and unlocks the device, holds the master volume, and plays the menus' sounds. It has
 * no filters, so a room's sounds are Web Audio nodes that lead to its `output`.
 */
export interface Device {
  readonly context: AudioContext;
  readonly output: AudioNode;
  readonly howls: ReadonlyMap<InterfaceSound, Howl>;
}

/** Null in a browser with no Web Audio. */
export function openDevice(): Device | null {
  // Howler would otherwise go to sleep in a quiet room, and wake with every missed sound at once.
  Howler.autoSuspend = false;
  const isHidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
  effect(() => {
    Howler.volume(settings.value.masterVolume);
    Howler.mute(settings.value.muted || isHidden.value);
  });
  if (!Howler.usingWebAudio) return null;

  const howls = new Map<InterfaceSound, Howl>();
  for (const name of INTERFACE_SOUNDS) {
    const address = addressOfSound(name);
    if (address) howls.set(name, new Howl({ src: [address], format: ['mp3'] }));
  }
  // The first `Howl` may replace the context, so this is read after it.
  return { context: Howler.ctx, output: Howler.masterGain, howls };
}
