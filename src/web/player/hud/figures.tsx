import type { JSX } from 'preact';
import { clockTime } from './clock-time';
import type { FoundOfAll } from '../../../engine/things/tally';

interface Result {
  readonly ticks?: number;
  readonly gems: FoundOfAll;
  readonly secrets: FoundOfAll;
}

/** A time, and whatever there was to find. */
export function Figures({ ticks, gems, secrets }: Result): JSX.Element {
  const figure = (label: string, [found, all]: FoundOfAll): JSX.Element | false =>
    all > 0 && (
      <div>
        <dt>{label}</dt>
        <dd>
          {found} of {all}
        </dd>
      </div>
    );
  return (
    <>
      {ticks !== undefined && <p class="time">{clockTime(ticks)}</p>}
      <dl class="figures">
        {figure('Gems', gems)}
        {figure('Secrets', secrets)}
      </dl>
    </>
  );
}
