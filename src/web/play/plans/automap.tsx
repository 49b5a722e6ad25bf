import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Action } from '../../input/bindings';
import { ActionButton } from '../../ui/action-button';
import type { Survey } from './survey';
import './automap.css';

interface Props {
  readonly survey: Survey;
  readonly perform: (action: Action) => void;
}

export function Automap({ survey, perform }: Props): JSX.Element {
  const { view } = survey;
  const canvas = useRef<HTMLCanvasElement>(null);
  const arrow = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const resizes = new ResizeObserver(() => survey.spoil());
    resizes.observe(canvas.current!);
    const unwatch = view.watch((camera) => {
      // Preact clears its refs at once, and runs this clean-up a frame later.
      if (canvas.current && arrow.current) survey.show(camera, canvas.current, arrow.current);
    });
    return (): void => {
      resizes.disconnect();
      unwatch();
    };
  }, [survey]);

  const storeys = survey.storeys.value;
  const storey = survey.storey.value;
  return (
    <section class="automap paper" aria-label="Map">
      <header>
        <h2>{view.world.name || 'Survey'}</h2>
        <ActionButton action="map" perform={perform} label="Close" />
      </header>
      <div class="drawing">
        <canvas ref={canvas} role="img" aria-label="A plan of what you have seen" />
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
        <span class="north" aria-label="North is up">
          N ↑
        </span>
      </footer>
    </section>
  );
}
