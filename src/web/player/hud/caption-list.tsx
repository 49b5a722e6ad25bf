import type { JSX } from 'preact';
import { settings } from '../../platform/settings/settings';
import type { Captions } from '../../platform/audio/captions';
import './captions.css';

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
