import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { gameFilesOf, type GameFiles } from '../../../engine/edit/game/files';
import { packGame } from '../../../engine/game/pack';
import { blankRoom } from '../../../engine/map/blank-room';
import { EditorDocument, type DocumentChange } from './document';
import { GameDocument } from './game/game-document';

type Listener = (origin: DocumentChange['origin']) => void;

/** All that is open in the editor and is saved as one text: a single room, or a packed game. */
export class Project {
  private readonly source = signal('');
  private readonly content = signal<EditorDocument | GameDocument | null>(null);
  private readonly listeners = new Set<Listener>();
  /** The game as `source` has it. */
  private packed: GameFiles | null = null;

  readonly text: ReadonlySignal<string> = this.source;
  readonly game: ReadonlySignal<GameDocument | null> = computed(() => {
    const content = this.content.value;
    return content instanceof GameDocument ? content : null;
  });
  /** The room that is open. */
  readonly document: ReadonlySignal<EditorDocument> = computed(
    () => this.game.value?.document.value ?? (this.content.value as EditorDocument),
  );
  readonly name: ReadonlySignal<string | undefined> = computed(
    () => this.game.value?.title.value ?? this.document.value.doc.value?.name,
  );

  constructor(text = blankRoom()) {
    this.begin(text, gameFilesOf(text));
  }

  /** Gives a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** One undo step, unless a game takes the place of a room or a room that of a game. */
  replaceText(text: string): void {
    const [game, files] = [this.game.peek(), gameFilesOf(text)];
    this.document.peek().endGesture();
    if (!game && !files) return this.document.peek().replaceText(text);
    batch(() => {
      if (game && files) game.change((this.packed = files));
      else this.begin(text, files);
      this.announce(text, 'operation');
    });
  }

  private begin(text: string, files: GameFiles | null): void {
    this.source.value = text;
    if (files) {
      this.content.value = new GameDocument(files, (changed) => this.pack(changed));
    } else {
      const document = new EditorDocument(text);
      document.subscribe(({ origin }) => this.announce(document.text.peek(), origin));
      this.content.value = document;
    }
  }

  private pack(game: GameFiles): void {
    if (game === this.packed) return;
    this.packed = game;
    this.announce(packGame(game.text, game.files), 'operation');
  }

  private announce(text: string, origin: DocumentChange['origin']): void {
    this.source.value = text;
    for (const listener of this.listeners) listener(origin);
  }
}
