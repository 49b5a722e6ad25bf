import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LoadFailure } from '../../ui/failures';
import { gameAddress, returnToOpener } from '../../player/lab-link';
import './kit/kit.css';
import './lab.css';

interface Page {
  readonly name: string;
  readonly label: string;
  readonly load: () => Promise<ComponentType>;
}

const PAGES: readonly Page[] = [
  { name: 'turner', label: 'Turner', load: async () => (await import('./turner/page')).TurnerPage },
  { name: 'ship', label: 'Ship', load: async () => (await import('./ship/page')).ShipPage },
  { name: 'cube', label: 'Cube', load: async () => (await import('./cube/page')).CubePage },
  { name: 'room', label: 'Room', load: async () => (await import('./room/page')).RoomPage },
  { name: 'rays', label: 'Rays', load: async () => (await import('./rays/page')).RaysPage },
];

/** The frame round the lab's pages. `path` is all that follows `#/lab`. */
export function LabScreen({ path }: { readonly path: string }): JSX.Element {
  const wanted = /\w+/.exec(path.toLowerCase())?.[0];
  const page = PAGES.find(({ name }) => name === wanted) ?? PAGES[0];
  const [Content, setContent] = useState<ComponentType | null>(null);

  useEffect(() => {
    const before = document.title;
    document.title = `${page.label} · Roomcast lab`;
    scrollTo(0, 0);
    void page
      .load()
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
          {PAGES.map(({ name, label }) => (
            <a href={`#/lab/${name}`} aria-current={name === page.name ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      {Content && <Content />}
    </div>
  );
}
