import type { Howl } from 'howler';

type Backend = typeof import('./howler');

/** Null until the first sound is asked for and Howler has arrived: no picture waits for it. */
let backend: Backend | null = null;
let opening: Promise<void> | undefined;
const howls = new Map<string, Howl | null>();

/** Settles once sounds can start to load, or are known not to. The game then goes on in silence. */
export function openSound(): Promise<void> {
  return (opening ??= import('./howler').then(begin, () => undefined));
}

/** A built-in sound, which starts to load when it is first asked for. Null if there is none yet. */
export function soundNamed(name: string): Howl | null {
  let howl = howls.get(name);
  if (howl === undefined) {
    howls.set(name, (howl = backend?.load(name) ?? null));
    void openSound();
  }
  return howl;
}

/** Null unless it can start at once: Howler would queue it until it can, long after its cause. */
export function readySound(name: string): Howl | null {
  const howl = soundNamed(name);
  return howl?.state() === 'loaded' && backend?.Howler.ctx?.state === 'running' ? howl : null;
}

/**
 * Howler starts the audio device only once, and not for a gamepad. The system may stop it again at
 * any time, as an iPhone does for a call, and may then want another gesture.
 */
export function unlockSound(): void {
  const context = backend?.Howler.ctx;
  if (context && context.state !== 'running') context.resume().catch(() => undefined);
}

function begin(arrived: Backend): void {
  backend = arrived;
  backend.openDevice();
  for (const type of ['keydown', 'pointerup', 'touchend', 'focus', 'visibilitychange']) {
    addEventListener(type, unlockSound, { capture: true });
  }
  for (const name of howls.keys()) howls.set(name, backend.load(name));
}
