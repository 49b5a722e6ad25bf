/** A game's own words: its intro, its ending and its credits. */
import type { ComponentChildren, JSX } from 'preact';
import type { FoundOfAll } from '../../../engine/things/tally';
import { Figures } from '../hud/figures';
import { Modal } from '../menus/modal';
import type { Playthrough } from './playthrough';
import { progressIn } from './rooms';

type Words = string | readonly string[] | undefined;

interface Props {
  readonly playthrough: Playthrough;
  readonly onClose: () => void;
}

function paragraphsOf(words: Words = []): string[] {
  return [words]
    .flat()
    .flatMap((text) => text.split(/\n\s*\n/))
    .filter((text) => text.trim() !== '');
}

/** A paragraph that begins with a dash is a signature. */
function Letter({ words }: { readonly words: Words }): JSX.Element | null {
  const paragraphs = paragraphsOf(words);
  if (paragraphs.length === 0) return null;
  return (
    // With the focus on a button, one key press too many would close it unread.
    <blockquote class="paper" tabIndex={0} autofocus>
      {paragraphs.map((text) =>
        text.startsWith('— ') ? <p class="hand">{text.slice(2)}</p> : <p>{text}</p>,
      )}
    </blockquote>
  );
}

export function Intro({ playthrough, onClose }: Props): JSX.Element {
  const { title, intro } = playthrough.source.value.doc;
  return (
    <Modal title={title} class="ending intro" onClose={onClose}>
      <blockquote class="paper" tabIndex={0}>
        {paragraphsOf(intro).map((text) => (
          <p>{text}</p>
        ))}
      </blockquote>
      <footer>
        <button class="foremost" autofocus onClick={onClose}>
          Begin
        </button>
      </footer>
    </Modal>
  );
}

export function Credits({ playthrough, onClose }: Props): JSX.Element {
  return (
    <Modal title="Credits" class="ending intro" onClose={onClose}>
      <Letter words={playthrough.source.value.doc.credits} />
      <footer>
        <button onClick={onClose}>Back</button>
      </footer>
    </Modal>
  );
}

export function Ending({
  playthrough,
  onClose,
  children,
}: Props & { readonly children: ComponentChildren }): JSX.Element {
  const { endingTitle = 'The end', ending, credits } = playthrough.source.value.doc;
  const bests = playthrough.rooms.flatMap(
    (room) => progressIn(playthrough.store.progress.value, room)?.best ?? [],
  );
  const sum = (part: (best: (typeof bests)[number]) => number): number =>
    bests.reduce((total, best) => total + part(best), 0);
  const tally = (name: 'gems' | 'secrets'): FoundOfAll => [
    sum((best) => best[name][0]),
    sum((best) => best[name][1]),
  ];
  const isTimed = bests.length > 0 && bests.every(({ ticks }) => ticks !== undefined);
  const time = isTimed ? sum(({ ticks }) => ticks!) : undefined;

  return (
    <Modal title={endingTitle} class="ending" onClose={onClose}>
      <Letter words={ending} />
      <Figures ticks={time} gems={tally('gems')} secrets={tally('secrets')} />
      {credits !== undefined && (
        <section class="credits" aria-label="Credits" tabIndex={0}>
          {paragraphsOf(credits).map((text) => (
            <p>{text}</p>
          ))}
        </section>
      )}
      <footer>
        <button class="foremost" onClick={onClose}>
          Back to the title
        </button>
        {children}
      </footer>
    </Modal>
  );
}
