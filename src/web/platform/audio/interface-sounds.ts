import { Mixer } from './mixer';
import { openSound, soundNamed } from './sound-bank';

const NAMES = ['ui-move', 'ui-select', 'hint', 'rewind'] as const;
/** A sound that had to be fetched first is still played if it arrives within this time. */
const LATEST_MS = 300;

const mixer = new Mixer();

/** A sound of the menus or the game, which comes from nowhere in the room. */
export function playInterface(name: (typeof NAMES)[number]): void {
  for (const other of NAMES) soundNamed(other);
  const asked = performance.now();
  const play = (): void => {
    if (performance.now() - asked < LATEST_MS)
      mixer.play({ name, group: 'effects', volume: 1, from: null });
  };
  void openSound().then(() => {
    const howl = soundNamed(name);
    if (howl?.state() === 'loading') howl.once('load', play);
    else play();
  });
}
