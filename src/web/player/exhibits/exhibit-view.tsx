import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Exhibit } from '../../../engine/cast/exhibit';
import type { Look } from '../../../engine/world/look';
import { QuietButton } from '../../ui/buttons';
import { ActionKey } from '../../ui/action-buttons';
import type { RoomView } from '../loop/room-view';
import { SpritePicture } from './sprite-picture';
import { Visit } from './visit';
import './exhibit.css';

interface Props {
  readonly view: RoomView;
}

/** The caption of the exhibit that the player faces, or the open one at full size. */
export function ExhibitView({ view }: Props): JSX.Element {
  const visit = (view.readout.visit ??= new Visit(view.world, view.state));
  const [faced, opened] = [visit.faced.value, visit.opened.value];
  return (
    <div class="exhibit-place" aria-live="polite">
      {opened ? (
        <OpenExhibit view={view} {...opened} />
      ) : (
        faced &&
        (faced.title || faced.pages.length > 0) && (
          <aside class="exhibit-caption" aria-label="Caption">
            {faced.title && <h2>{faced.title}</h2>}
            {faced.pages.length > 0 && <p>{faced.pages[0]}</p>}
          </aside>
        )
      )}
    </div>
  );
}

function OpenExhibit({
  view,
  exhibit: { title, pages, look },
  page,
}: Props & { readonly exhibit: Exhibit; readonly page: number }): JSX.Element {
  const visit = view.readout.visit!;
  const isLast = page + 1 >= pages.length;
  return (
    <article class="exhibit" aria-label="Exhibit" data-has-text={pages.length > 0}>
      {look && <ZoomingPicture view={view} look={look} alt={title ?? 'The picture'} />}
      <section>
        {title && <h2>{title}</h2>}
        {pages.length > 0 && (
          <p key={page} tabIndex={0}>
            {pages[page]}
          </p>
        )}
        <footer>
          {pages.length > 1 && (
            <span>
              {page + 1} of {pages.length}
            </span>
          )}
          {page > 0 && <QuietButton onClick={() => visit.turn(-1)}>Back</QuietButton>}
          <QuietButton onClick={() => visit.turn(1)}>
            <ActionKey action="use" /> {isLast ? 'Close' : 'Next'}
          </QuietButton>
        </footer>
      </section>
    </article>
  );
}

/** It fills its place. A click shows it pixel for pixel, with the point that was clicked in the middle. */
function ZoomingPicture({
  view,
  look,
  alt,
}: Props & { readonly look: Look; readonly alt: string }): JSX.Element {
  const [zoom, setZoom] = useState<{ x: number; y: number } | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current!;
    const { x = 0, y = 0 } = zoom ?? {};
    box.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoom]);
  const toggle = ({ offsetX, offsetY, target }: MouseEvent): void => {
    const { clientWidth, clientHeight } = target as Element;
    setZoom(zoom ? null : { x: offsetX / clientWidth, y: offsetY / clientHeight });
  };
  return (
    <div class="exhibit-picture" data-zoomed={zoom !== null} ref={frame}>
      <SpritePicture
        view={view}
        name={look.picture}
        isStill={look.isStill}
        alt={alt}
        onClick={toggle}
      />
    </div>
  );
}
