// Nearly every screen shows a room, so these imports put that code in the entry script.
// Their order keeps related modules side by side, which compresses better.
import './platform/render/renderer';
import '../engine/things/registry';
import '../engine/map/load';
import '../engine/game/room-text';
import '../engine/replay/recorder';
import '../engine/replay/snapshot';
import './platform/render/stage';
import { render, type ComponentType } from 'preact';
import { startMenus } from './platform/input/menu-driver';
import { followSettings } from './platform/settings/settings';
import './player/open-room';
import { currentAddress } from './ui/address';
import { LoadFailure } from './ui/failures';
import './ui/base.css';
// Last, so that its styles win over those above.
import { loadGameScreen } from './screens/game/game-screen';

interface ScreenProps {
  /** What follows the screen's own prefix in the address. */
  readonly path: string;
}

interface Route {
  /** The start of the address's `#` part. */
  readonly prefix: string;
  readonly load: () => Promise<ComponentType<ScreenProps>>;
}

/** Each screen but the game's loads when it is first visited. The first prefix that fits wins. */
const ROUTES: readonly Route[] = [
  {
    prefix: '#/edit',
    load: async () => (await import('./screens/editor/editor-screen')).EditorScreen,
  },
  { prefix: '#/lab', load: async () => (await import('./screens/lab/lab-screen')).LabScreen },
  { prefix: '#/v', load: async () => (await import('./screens/link/link-screen')).LinkScreen },
  { prefix: '', load: loadGame },
];

/** A page that `roomcast play` serves starts in its map, and any other at the title. */
async function loadGame(): Promise<ComponentType<ScreenProps>> {
  if (document.querySelector('meta[name="roomcast-room"]')) {
    return (await import('./screens/play/play-screen')).PlayScreen;
  }
  return loadGameScreen();
}

let visits = 0;

async function showScreen(): Promise<void> {
  const { hash } = location;
  const address = currentAddress();
  const route = ROUTES.find(({ prefix }) => address.startsWith(prefix))!;
  const Screen = await route.load().catch((error) => {
    // A fault in the screen's own code lands here too, and would leave no trace.
    console.error(error);
    return LoadFailure;
  });
  if (hash !== location.hash) return;
  // The key makes each visit a fresh screen. One that only notes its settings uses replaceState.
  render(<Screen key={++visits} path={address.slice(route.prefix.length)} />, document.body);
}

startMenus();
followSettings();
addEventListener('hashchange', () => void showScreen());
void showScreen();
