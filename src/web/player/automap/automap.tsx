import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { joinName } from '../../../engine/automap/joins';
import type { Action } from '../../platform/input/bindings';
import { ActionButton } from '../../ui/action-buttons';
import { listenToGestures } from './gestures';
import type { AutomapView } from './automap-view';

interface Props {
  readonly automap: AutomapView;
  readonly perform: (action: Action) => void;
}

export function Automap({ automap, perform }: Props): JSX.Element {
  const { view } = automap;
  const canvas = useRef<HTMLCanvasElement>(null);
  const arrow = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const closing = new AbortController();
    listenToGestures(automap, canvas.current!, closing.signal);
    const resizes = new ResizeObserver(() => automap.invalidate());
    resizes.observe(canvas.current!);
    const unwatch = view.watch((camera) => automap.show(camera, canvas.current!, arrow.current!));
    return (): void => {
      closing.abort();
      resizes.disconnect();
      unwatch();
    };
  }, [automap]);

  const storeys = automap.storeys.value;
  const storey = automap.storey.value;
  const joins = automap.joins.value.map(
    ([from, to], i) => `. ${joinName(i)} joins sheets ${from.sheet + 1} and ${to.sheet + 1}`,
  );
  const labels = automap.labels.value.join(', ');
  return (
    <section class="automap paper" aria-label="Map">
      <header>
        <h2>{view.world.name || 'Survey'}</h2>
        <ActionButton action="zoomOut" perform={perform} label="Zoom out" />
        <ActionButton action="zoomIn" perform={perform} label="Zoom in" />
        <ActionButton action="map" perform={perform} label="Close" />
      </header>
      <div class="drawing">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`A plan of what you have seen${labels && `: ${labels}`}${joins.join('')}`}
        />
        <div class="arrow" ref={arrow} />
      </div>
      <footer>
        <span aria-live="polite">Storey {storey}</span>
        {storeys.length > 1 && (
          <>
            <ActionButton
              action="storeyDown"
              perform={perform}
              label="Down"
              disabled={storey === storeys[0]}
            />
            <ActionButton
              action="storeyUp"
              perform={perform}
              label="Up"
              disabled={storey === storeys.at(-1)}
            />
          </>
        )}
        {joins.length > 0 && <span class="legend">Matching letters join</span>}
        <span class="north" aria-label="North is up">
          N ↑
        </span>
      </footer>
    </section>
  );
}
