import type { JSX } from 'preact';
import type { HudPart } from '../../../engine/game/schema';
import { inventoryIcons } from '../../../engine/things/icons';
import { ExhibitView } from '../exhibits/exhibit-view';
import { SpritePicture } from '../exhibits/sprite-picture';
import { QuietButton } from '../../ui/buttons';
import { ActionKey } from '../../ui/action-buttons';
import type { RoomView } from '../loop/room-view';
import { settings } from '../../platform/settings/settings';
import type { Captions } from '../../platform/audio/captions';

export function CaptionList({ captions }: { readonly captions: Captions }): JSX.Element | null {
  if (!settings.value.captions) return null;
  return (
    <ul class="captions" aria-label="Captions">
      {captions.lines.value.map(({ words, where, arrow, bars }) => (
        <li>
          <i
            class={arrow === null ? 'caption-dot' : 'caption-arrow'}
            style={{ rotate: `${arrow ?? 0}deg` }}
          />
          <span>
            {words} <small>{where}</small>
          </span>
          <i class="caption-bars" style={{ '--bars': bars }} />
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly view: RoomView;
}

export function Hud({ view, hud }: Props & { readonly hud: readonly HudPart[] }): JSX.Element {
  const { readout } = view;
  const prompt = readout.prompt.value;
  const areaLabel = hud.includes('areas') && readout.areaLabel.value;
  const icons = hud.includes('inventory')
    ? inventoryIcons(view.world, readout.inventory.value)
    : [];
  const note = readout.note.value;
  const page = readout.page.value;
  const pages = note?.pages ?? [note?.text];
  const isSpoken = note?.what === 'speak';

  return (
    <>
      {prompt && <div class="crosshair" />}
      {prompt && (
        <p class="prompt">
          <ActionKey action="use" /> {prompt}
        </p>
      )}
      <ul class="held" aria-label="Found">
        {icons.map(({ picture, label, count }) => (
          <li key={label} title={label} class={count && 'counted'}>
            <SpritePicture class="icon" view={view} name={picture} alt={label} />
            {count && ` ${count}`}
          </li>
        ))}
      </ul>
      <p class="area-label" aria-live="polite">
        {areaLabel && <span key={areaLabel}>{areaLabel}</span>}
      </p>
      <ExhibitView view={view} />
      <div class="note-place" aria-live="polite">
        {note !== null && (
          <article
            class={isSpoken ? 'note speech paper' : 'note paper'}
            aria-label={isSpoken ? 'Speech' : 'Note'}
          >
            {note.title && <h2>{note.title}</h2>}
            <p tabIndex={0}>{pages[page]}</p>
            <footer>
              <QuietButton onClick={() => readout.turnPage()}>
                <ActionKey action="use" />{' '}
                {page + 1 < pages.length
                  ? `Go on (${page + 1} of ${pages.length})`
                  : isSpoken
                    ? 'Leave'
                    : 'Put down'}
              </QuietButton>
            </footer>
          </article>
        )}
      </div>
    </>
  );
}

/** It stays in the page while empty, or a screen reader would miss the first words. */
export function Toast({ view }: Props): JSX.Element {
  return (
    <p class="toast" aria-live="polite">
      {view.readout.toast.value && <span>{view.readout.toast.value}</span>}
    </p>
  );
}
