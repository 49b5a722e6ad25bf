import { parse } from 'jsonc-parser';
import { thingsOf, wiresOf } from '../../../../src/engine/edit';
import { roundedCell } from '../../../../src/engine/edit/draft';
import { loadMap } from '../../../../src/engine/map/load';
import {
  COMMANDS,
  runCommand,
  type CommandName,
} from '../../../../src/web/screens/editor/commands';
import { EditorDocument } from '../../../../src/web/screens/editor/document';
import { DrawingBoard } from '../../../../src/web/screens/editor/drawing-board';
import { EditorSession, type ToolName } from '../../../../src/web/screens/editor/session';
import { TOOLS } from '../../../../src/web/screens/editor/tools';

export type Cell = [x: number, y: number];

/** Works the editor's own tools and commands, without a page. */
export class Author {
  readonly session: EditorSession;
  readonly board: DrawingBoard;

  constructor(map: string | object) {
    const text = typeof map === 'string' ? map : JSON.stringify(map, null, 1);
    this.session = new EditorSession(new EditorDocument(text));
    this.board = new DrawingBoard(this.session);
    this.board.keepInStep();
  }

  get text() {
    return this.session.document.text.value;
  }

  get map() {
    return parse(this.text);
  }

  get draft() {
    return this.session.document.draft.value!;
  }

  get message() {
    return this.session.message.value?.text ?? '';
  }

  get errors() {
    const { problems } = loadMap(this.text);
    return problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  }

  get things() {
    return thingsOf(this.draft).map(({ cell, data }) => `${data.kind} ${cell.x},${cell.y}`);
  }

  get wires() {
    return wiresOf(this.draft)
      .map(({ from, to }) => `${from.cell.x},${from.cell.y} to ${to.cell.x},${to.cell.y}`)
      .sort();
  }

  spot([x, y]: Cell, isReversed = false) {
    return {
      x,
      y,
      cell: roundedCell({ x, y, storey: this.session.storey.value }),
      isReversed,
      reach: 0.2,
    };
  }

  drag(tool: ToolName, path: Cell[], isReversed = false) {
    const { session, board } = this;
    const [first, ...rest] = path.map((cell) => this.spot(cell, isReversed));
    session.tool.value = tool;
    board.gestures.press(first, (draft) => TOOLS[tool].press(session, first, draft));
    for (const spot of rest) board.gestures.move(spot);
    board.gestures.release();
  }

  frame(x: number, y: number, width: number, height: number) {
    const region = { ...this.spot([x, y]).cell, width, height };
    this.session.selection.value = { type: 'region', region };
  }

  run(...names: CommandName[]) {
    for (const name of names) runCommand(this.board, COMMANDS[name]);
  }

  paste(at: Cell) {
    this.board.gestures.move(this.spot(at));
    this.run('paste');
  }
}
