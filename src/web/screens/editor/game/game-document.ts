import { batch, computed, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Setting } from '../../../../engine/edit';
import { fieldsIn, roomsOf, withFile, type GameFiles } from '../../../../engine/edit/game/files';
import {
  itemsExpected,
  itemsIn,
  itemsOnOffer,
  type RoomItems,
} from '../../../../engine/edit/game/items';
import { newRoomFile } from '../../../../engine/edit/game/rooms';
import { readGame, type GameDoc, type ReadGame } from '../../../../engine/game/read';
import { roomText, type Items } from '../../../../engine/game/room-text';
import type { JsonObject } from '../../../../engine/map/json';
import { EditorDocument } from '../document';

interface Step {
  readonly before: GameFiles;
  readonly after: GameFiles;
  /** The room that was open before. */
  readonly room: string;
  readonly field?: string;
}

const SHARING_NOTHING = readGame('{ "game": "none", "rooms": ["room.json"] }').doc!;

/** A game that is being edited: its files, and a document for each room that has been opened. */
export class GameDocument {
  private readonly current = signal<GameFiles>({ text: '', files: new Map() });
  private readonly opened = signal<{ file: string; document: EditorDocument } | null>(null);
  private readonly past = signal<readonly Step[]>([]);
  /** The items that the author has chosen to bring to a room. They are not saved. */
  private readonly chosen = signal<ReadonlyMap<string, readonly string[]>>(new Map());
  private readonly documents = new Map<string, EditorDocument>();
  private readonly itemsRead = new Map<string, { text: string; items: RoomItems }>();
  private lastSound = SHARING_NOTHING;

  readonly files: ReadonlySignal<GameFiles> = this.current;
  /** The game's own file. */
  readonly text: ReadonlySignal<string> = computed(() => this.current.value.text);
  readonly fields: ReadonlySignal<JsonObject> = computed(() => fieldsIn(this.text.value));
  readonly rooms: ReadonlySignal<string[]> = computed(() => roomsOf({ text: this.text.value }));
  readonly reading: ReadonlySignal<ReadGame> = computed(() => readGame(this.text.value));
  /** Of the last version of the game's own file that had no errors. */
  readonly doc: ReadonlySignal<GameDoc> = computed(
    () => (this.lastSound = this.reading.value.doc ?? this.lastSound),
  );
  readonly title: ReadonlySignal<string> = computed(() => {
    const { title, game } = this.fields.value;
    return String(title ?? game);
  });
  readonly room: ReadonlySignal<string> = computed(() => this.opened.value!.file);
  readonly document: ReadonlySignal<EditorDocument> = computed(() => this.opened.value!.document);
  /** A change to the game can be undone until a room is edited. */
  readonly canUndo: ReadonlySignal<boolean> = computed(
    () => this.past.value.at(-1)?.after === this.current.value,
  );

  constructor(
    files: GameFiles,
    private readonly onChange: (files: GameFiles) => void,
  ) {
    this.current.value = files;
    this.open('');
  }

  /** Opens the first room if the game does not list that one. A room with no file begins blank. */
  open(wanted: string): void {
    const [rooms, game] = [this.rooms.peek(), this.current.peek()];
    const file = rooms.includes(wanted) ? wanted : (rooms.at(0) ?? newRoomFile(game));
    const setting = this.settingOf(file);
    const known = this.documents.get(file);
    known?.readIn(setting);
    this.opened.value = { file, document: known ?? this.newDocument(file, setting) };
  }

  /** One undo step, which it shares with the last change if both were made in one `field`. */
  change(after: GameFiles, field?: string): void {
    const [before, room] = [this.current.peek(), this.room.peek()];
    if (after === before) return;
    const past = this.canUndo.peek() ? [...this.past.peek()] : [];
    const joined = field !== undefined && past.at(-1)?.field === field ? past.pop() : undefined;
    batch(() => {
      this.past.value = [...past, { before: joined?.before ?? before, after, room, field }];
      this.show(after, room);
    });
  }

  undo(): void {
    if (!this.canUndo.peek()) return;
    const { before, room } = this.past.peek().at(-1)!;
    batch(() => {
      this.past.value = this.past.peek().slice(0, -1);
      this.show(before, room);
    });
  }

  /** What a player could bring to the open room from the others. */
  onOffer(): Items {
    return itemsOnOffer(this.itemsOf(this.room.value), this.itemsBeside(this.room.value));
  }

  /** What the open room is played and solved with. */
  brought(): readonly string[] {
    const [file, onOffer] = [this.room.value, this.onOffer()];
    const chosen = this.chosen.value.get(file)?.filter((name) => Object.hasOwn(onOffer, name));
    return chosen ?? itemsExpected(this.itemsOf(file), onOffer);
  }

  /** The names of the items that any room gives or starts with. */
  itemNames(): Set<string> {
    const all = this.rooms.value.map((room) => this.itemsOf(room));
    return new Set(all.flatMap(({ given, held }) => [...given.keys(), ...held.keys()]));
  }

  bring(items: readonly string[]): void {
    this.chosen.value = new Map(this.chosen.peek()).set(this.room.peek(), items);
    this.open(this.room.peek());
  }

  private show(files: GameFiles, wanted: string): void {
    const [old, open] = [this.current.peek(), this.room.peek()];
    // A room whose file has gone, and whose place a new file has, was renamed. It keeps its history.
    const heir = roomsOf(files)[this.rooms.peek().indexOf(open)];
    const isRenamed = !files.files.has(open) && files.files.has(heir) && !old.files.has(heir);
    if (isRenamed) this.documents.set(heir, this.document.peek()).delete(open);
    const room = isRenamed ? heir : wanted;
    this.current.value = files;
    for (const [file, document] of this.documents) {
      const text = files.files.get(file);
      if (text === undefined) this.documents.delete(file);
      else if (text !== document.text.peek()) document.replaceText(text);
    }
    this.open(room);
    this.onChange(files);
  }

  private newDocument(file: string, setting: Setting): EditorDocument {
    const document = new EditorDocument(this.current.peek().files.get(file), setting);
    this.documents.set(file, document);
    document.subscribe(() => {
      const [path] = [...this.documents].find(([, other]) => other === document) ?? [];
      const [game, text] = [this.current.peek(), document.text.peek()];
      if (path !== undefined && text !== game.files.get(path))
        this.onChange((this.current.value = withFile(game, path, text)));
    });
    return document;
  }

  /** It holds the rest of the game as it is now, so a room is read again whenever it is opened. */
  private settingOf(file: string): Setting {
    const [doc, chosen] = [this.doc.peek(), this.chosen.peek().get(file)];
    const others = untracked(() => this.itemsBeside(file));
    return (text) => {
      const own = itemsIn(text);
      const onOffer = itemsOnOffer(own, others);
      const names = chosen ?? itemsExpected(own, onOffer);
      const brought = Object.entries(onOffer).filter(([name]) => names.includes(name));
      const isAsWritten = !chosen && names.length === own.held.size;
      return roomText(doc, file, text, isAsWritten ? {} : { items: Object.fromEntries(brought) });
    };
  }

  private itemsBeside(file: string): RoomItems[] {
    return this.rooms.value.filter((room) => room !== file).map((room) => this.itemsOf(room));
  }

  private itemsOf(file: string): RoomItems {
    const text = this.current.value.files.get(file) ?? '';
    if (this.itemsRead.get(file)?.text !== text)
      this.itemsRead.set(file, { text, items: itemsIn(text) });
    return this.itemsRead.get(file)!.items;
  }
}
