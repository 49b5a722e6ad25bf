import type { JSX } from 'preact';
import { clockTime } from './clock-time';
import type { State } from '../../../engine/model/state';
import { tally } from '../../../engine/things/tally';
import type { World } from '../../../engine/world/world';

export type FoundOfAll = [found: number, all: number];

export function tallyOf(name: 'gems' | 'secrets', world: World, state: State): FoundOfAll {
  const { found, total } = tally(world, state, name);
  return [found, total];
}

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
