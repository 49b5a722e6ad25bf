import { batch, signal } from '@preact/signals';
import {
  mended,
  type Region,
  type CellRef,
  type Change,
  type Clip,
  type Draft,
  type FigurePath,
  type Operation,
  type Paint,
  type ThingRef,
  type Transform,
} from '../../../engine/edit';
import type { StartPose } from '../../../engine/sim/start';
import type { Position } from '../../../engine/map/problem';
import type { FileLocator } from '../../platform/render/picture-files';
import type { FormName } from '../../../engine/map/shapes';
import type { EditorDocument } from './document';
import type { GameDocument } from './game/game-document';

/** What the opening tool can cut. */
export const OPENINGS = {
  doorway: { form: 'doorway' },
  door: { form: 'doorway', door: {} },
  arch: { form: 'arch' },
  window: { form: 'window' },
} as const;

export type Selection =
  | { readonly type: 'region'; readonly region: Region }
  | { readonly type: 'thing'; readonly ref: ThingRef }
  | { readonly type: 'portal'; readonly index: number }
  | { readonly type: 'figure'; readonly path: FigurePath }
  | { readonly type: 'start' };

/**
 * Cells that were pasted, moved or turned. Until the map is changed in some other way, each further
 * move or turn starts again from the map beneath, so that what the piece covered comes back.
 */
export interface Piece {
  readonly beneath: Draft;
  /** Where it was lifted from, or what was pasted. */
  readonly source: Region | Clip;
  readonly transform: Transform;
  readonly corner: CellRef;
  /** The text and the selected cells after it was laid down. */
  readonly laid?: { readonly text: string; readonly region: Region };
}

/** What the painting tools lay down. Fields are as an author writes them. */
export type Brush =
  | ({ readonly type: 'cell' } & Paint)
  | {
      readonly type: 'thing';
      readonly kind: string;
      readonly fields: Readonly<Record<string, unknown>>;
    };

export type ToolName =
  | 'select'
  | 'brush'
  | 'eraser'
  | 'line'
  | 'rectangle'
  | 'room'
  | 'fill'
  | 'pick'
  | 'floor'
  | 'ceiling'
  | 'shape'
  | 'opening'
  | 'area'
  | 'start'
  | 'portal'
  | 'wire'
  | 'pan';

/** On a small screen, each is a tab. */
export const PANES = ['Plan', 'Palette', 'Details', 'View', 'Text'] as const;

export type Pane = (typeof PANES)[number];

export interface PlayOptions {
  /** The text of a script or a recording to watch. */
  readonly replay?: string;
  /** Where to begin, in place of the map's start. */
  readonly start?: StartPose;
  /** The game from its title page, and not only the open room. */
  readonly isWholeGame?: boolean;
}

/** Where the first-person view is seen from, in cells and degrees. */
export interface Eye extends CellRef {
  readonly heading: number;
}

const MOST_LOSSES_NAMED = 3;
const LIST = new Intl.ListFormat('en-GB');

/** What the parts of the editor share while one document is open. None of it is saved. */
export class EditorSession {
  readonly tab = signal<Pane>('Plan');
  /** On a large screen, the pane that has it all. */
  readonly maximised = signal<Pane | null>(null);
  readonly storey = signal(0);
  readonly selection = signal<Selection | null>(null);
  readonly brush = signal<Brush>({ type: 'cell', meaning: { wall: 1 } });
  readonly form = signal<FormName>('wall');
  readonly opening = signal<keyof typeof OPENINGS>('doorway');
  readonly tool = signal<ToolName>('room');
  /** The cell under the pointer, or the one that the arrow keys have reached. */
  readonly cursor = signal<CellRef | null>(null);
  /** The cell that the plan was last asked to bring into view. */
  readonly revealed = signal<CellRef | null>(null);
  readonly eye = signal<Eye | null>(null);
  /** The cell that the first-person view was last asked to go to. */
  readonly visited = signal<CellRef | null>(null);
  /** A place that the text view is to show. It clears this once it has. */
  readonly revealedLine = signal<Position | null>(null);
  readonly playing = signal<PlayOptions | null>(null);
  /** It is an object, so that saying the same words again shows them again. */
  readonly message = signal<{ readonly text: string } | null>(null);
  /** How many of the inspector's fields hold text that is not in the map. */
  readonly unenteredFields = signal(0);
  /** What was last pasted, moved or turned. */
  piece: Piece | null = null;

  constructor(
    readonly document: EditorDocument,
    readonly locate: FileLocator = () => null,
    /** The game that the document is a room of. */
    readonly game: GameDocument | null = null,
  ) {}

  /** Applies an operation, mends what it breaks, and says what came of it. */
  apply(operation: Operation): Change {
    return this.report(this.document.apply(mended(operation)));
  }

  /** For a typed value. It may be one of several that fit only together, so nothing is mended. */
  applyAsTyped(operation: Operation): Change {
    return this.report(this.document.apply(operation));
  }

  /** Shows the result of one operation in place of the gesture's last, as the pointer moves. */
  rubberBand(operation: Operation): Change {
    this.message.value = null;
    return this.report(this.document.redoGesture(mended(operation)));
  }

  /** Says a change's note, and what it removed. */
  report(change: Change): Change {
    const { note, lost = [], thing, subject } = change;
    const rest = lost.length - MOST_LOSSES_NAMED;
    const named = rest > 1 ? [...lost.slice(0, MOST_LOSSES_NAMED), `${rest} more`] : lost;
    const loss = lost.length > 0 && `Removed ${LIST.format(named)}.`;
    if (note || loss) this.say([note, loss].filter(Boolean).join(' '));
    // Things, figures and portals are selected by their places in lists, which a loss shifts.
    const { type } = this.selection.peek() ?? {};
    if (loss && !thing && !subject && type !== 'region' && type !== 'start')
      this.selection.value = null;
    return change;
  }

  /** Selects a cell, and scrolls the plan to it. */
  reveal(cell: readonly [x: number, y: number], storey = this.storey.peek()): void {
    const [x, y] = cell;
    this.tab.value = 'Plan';
    this.show({ x, y, storey }, { type: 'region', region: { x, y, storey, width: 1, height: 1 } });
  }

  /** Selects anything, and scrolls the plan to its cell. */
  show(cell: CellRef, selection: Selection): void {
    batch(() => {
      this.storey.value = cell.storey;
      this.selection.value = selection;
      this.cursor.value = cell;
      this.revealed.value = { ...cell };
      // What is picked in the first-person view is in sight already.
      if (this.tab.value !== 'View') this.tab.value = 'Plan';
    });
  }

  play(options: PlayOptions = {}): void {
    const { problems } = this.document;
    const error =
      !options.isWholeGame && problems.peek().find(({ severity }) => severity === 'error');
    if (error) this.say(`This cannot be played yet. ${error.message}`);
    else this.playing.value = { ...options };
  }

  say(text: string): void {
    this.message.value = { text };
  }
}
