import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LoadFailure } from '../../ui/failures';
import { gameAddress, returnToOpener } from '../../player/lab-link';
import './kit/kit.css';
import './lab.css';

/** Each page's address is its name in lower case. */
const PAGES: Readonly<Record<string, () => Promise<ComponentType>>> = {
  Turner: async () => (await import('./turner/page')).TurnerPage,
  Ship: async () => (await import('./ship/page')).ShipPage,
  Cube: async () => (await import('./cube/page')).CubePage,
  Room: async () => (await import('./room/page')).RoomPage,
  Rays: async () => (await import('./rays/page')).RaysPage,
};
const NAMES = Object.keys(PAGES);

/** The frame round the lab's pages. `path` is all that follows `#/lab`. */
export function LabScreen({ path }: { readonly path: string }): JSX.Element {
  const wanted = /\w+/.exec(path.toLowerCase())?.[0];
  const page = NAMES.find((name) => name.toLowerCase() === wanted) ?? NAMES[0];
  const [Content, setContent] = useState<ComponentType | null>(null);

  useEffect(() => {
    const before = document.title;
    document.title = `${page} · Roomcast lab`;
    scrollTo(0, 0);
    void PAGES[page]()
      .catch(() => LoadFailure)
      .then((loaded) => setContent(() => loaded));
    return (): void => void (document.title = before);
  }, []);

  return (
    <div class="lab">
      <header>
        <a href={gameAddress()} onClick={returnToOpener}>
          ← Back to the game
        </a>
        <nav aria-label="The lab">
          {NAMES.map((name) => (
            <a
              href={`#/lab/${name.toLowerCase()}`}
              aria-current={name === page ? 'page' : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      </header>
      {Content && <Content />}
    </div>
  );
}
