import type { Device } from './howler';

/** Null until the first sound is asked for and Howler has arrived: no picture waits for it. */
let device: Device | null = null;
let opening: Promise<Device | null> | undefined;

/** Gives null if there can be no sound. The game then goes on in silence. */
export function openSound(): Promise<Device | null> {
  return (opening ??= import('./howler').then(
    ({ openDevice }) => {
      for (const type of ['keydown', 'pointerup', 'touchend', 'focus', 'visibilitychange']) {
        addEventListener(type, unlockSound, { capture: true });
      }
      return (device = openDevice());
    },
    () => null,
  ));
}

/** Null unless a sound can start at once. It would otherwise wait, and be heard long after its cause. */
export function runningDevice(): Device | null {
  return device?.context.state === 'running' ? device : null;
}

/**
 * Howler starts the audio device only once, and not for a gamepad. The system may stop it again at
 * any time, as an iPhone does for a call, and may then want another gesture.
 */
export function unlockSound(): void {
  if (device && !runningDevice()) device.context.resume().catch(() => undefined);
}
