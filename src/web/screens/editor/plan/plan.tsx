import { useComputed } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addStorey } from '../../../../engine/edit';
import { QuietButton } from '../../../ui/buttons';
import { CommandButton, IconButton } from '../chrome/buttons';
import type { DrawingBoard } from '../drawing-board';
import { listenToCursorKeys } from './cursor-keys';
import { paintCursors, paintMap } from './plan-painter';
import { listenToPointers } from './pointer-input';
import { Status } from './status';
import { TrapButtons } from './trap-buttons';
import './plan.css';

const SELECTION_COMMANDS = [
  ['cut', 'copy', 'paste', 'delete'],
  ['turn', 'flipX', 'flipY'],
  ['raiseFloor', 'lowerFloor', 'raiseCeiling', 'lowerCeiling'],
] as const;

interface Props {
  readonly board: DrawingBoard;
  readonly surface: RefObject<HTMLDivElement | null>;
}

/** The map from above, where the tools work. */
export function Plan({ board, surface }: Props): JSX.Element {
  const map = useRef<HTMLCanvasElement>(null);
  const cursors = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const element = surface.current!;
    const leaving = new AbortController();
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) board.viewport.setSize(contentRect);
    });
    resizes.observe(element);
    listenToPointers(element, board, leaving.signal);
    listenToCursorKeys(element, board, leaving.signal);
    const stops = [
      paintMap(map.current!, board),
      paintCursors(cursors.current!, board),
      // For whatever drives the page from outside: where the cells are.
      board.viewport.framing.subscribe(
        ({ left, top, scale }) => (element.dataset.framing = `${left} ${top} ${scale}`),
      ),
    ];
    return (): void => {
      leaving.abort();
      resizes.disconnect();
      stops.forEach((stop) => stop());
    };
  }, []);

  return (
    <section class="bench-plan" aria-label="Plan">
      <header>
        <Storeys board={board} />
        {SELECTION_COMMANDS.map((names) => (
          <div>
            {names.map((name) => (
              <CommandButton board={board} name={name} />
            ))}
          </div>
        ))}
        <div>
          {(['visit', 'zoomOut', 'zoomIn', 'fit'] as const).map((name) => (
            <CommandButton board={board} name={name} />
          ))}
        </div>
      </header>
      <div
        class="bench-surface"
        ref={surface}
        tabIndex={0}
        role="application"
        aria-label="The plan. Arrows move the cursor, and Enter uses the tool."
        aria-describedby="bench-hint"
        data-tool={board.session.tool}
      >
        <canvas ref={map} />
        <canvas ref={cursors} />
        <TrapButtons board={board} />
      </div>
      <Status session={board.session} />
    </section>
  );
}

function Storeys({ board }: { readonly board: DrawingBoard }): JSX.Element {
  const { session } = board;
  const order = useComputed(() => board.storeys.join());
  const add = (): void => {
    const { changes, draft } = session.apply(addStorey());
    if (draft && !changes.empty) board.showStorey(draft.doc.storeys.length - 1);
  };
  return (
    <div class="bench-storeys" role="group" aria-label="Storeys">
      <span>Storey</span>
      {order.value
        .split(',')
        .map(Number)
        .map((storey) => (
          <QuietButton
            class="bench-button"
            aria-label={`Storey ${storey}`}
            aria-pressed={storey === session.storey.value}
            onClick={() => board.showStorey(storey)}
          >
            {storey}
          </QuietButton>
        ))}
      <IconButton icon="addStorey" label="Add a storey on top" onClick={add} />
    </div>
  );
}
