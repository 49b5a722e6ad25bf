import { settings } from '../settings/settings';
import { openSound, runningDevice } from './device';
import type { InterfaceSound } from './howler';

/** A sound that had to be fetched first is still played if it arrives within this time. */
const LATEST_MS = 300;

/** A sound of the menus or the game, which comes from nowhere in the room. */
export function playInterface(name: InterfaceSound): void {
  const asked = performance.now();
  void openSound().then((device) => {
    const howl = device?.howls.get(name);
    const play = (): void => {
      if (!runningDevice() || performance.now() - asked > LATEST_MS) return;
      howl?.volume(settings.peek().effectsVolume);
      howl?.play();
    };
    if (howl?.state() === 'loading') howl.once('load', play);
    else if (howl?.state() === 'loaded') play();
  });
}
