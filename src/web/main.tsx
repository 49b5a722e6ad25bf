import { render } from 'preact';
import { ROUTES } from './screens';
import { LoadFailure } from './ui/load-failure';
import './ui/base.css';

async function showScreen(): Promise<void> {
  const { hash } = location;
  const route = ROUTES.find(({ prefix }) => hash.startsWith(prefix))!;
  const Screen = await route.load().catch(() => LoadFailure);
  if (hash !== location.hash) return;
  // The key makes each address a fresh screen. One that only notes its settings uses replaceState.
  render(<Screen key={hash} path={hash.slice(route.prefix.length)} />, document.body);
}

addEventListener('hashchange', () => void showScreen());
void showScreen();
