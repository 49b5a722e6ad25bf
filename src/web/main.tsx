import { render } from 'preact';
import { startMenus } from './platform/input/menu-driver';
import { ROUTES } from './routes';
import { followSettings } from './platform/settings/follow';
import { currentAddress } from './ui/address';
import { LoadFailure } from './ui/load-failure';
import './ui/base.css';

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
