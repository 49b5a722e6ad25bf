import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { prepareFile } from '../../src/cli/commands/edit';
import { EditedGame } from '../../src/cli/serve/edited-game';
import { Terminal } from '../../src/cli/terminal';
import { setGameField } from '../../src/engine/edit/game/fields';
import { gameFilesOf, withFile, type GameFiles } from '../../src/engine/edit/game/files';
import { addRoom, removeRoom, renameRoom, spareRooms } from '../../src/engine/edit/game/rooms';
import { packGame } from '../../src/engine/game/pack';
import { embedded } from '../../src/engine/map/file-contents';
import { folderWith } from './support';

const OWN = '\ufeff{\r\n  "game": "g",\r\n  "rooms": ["rooms/a.json", "rooms/b.json"]\r\n}\r\n';
const [A, B, NEW] = ['\ufeff{"grid": ["."]}', '{"grid": [".."]}', '{"grid": ["..."]}'];
const PNG = Buffer.from('89504e470d0a1a0a00', 'hex');
const read = (file: string) => fs.readFileSync(file, 'utf8');

function editing(more = {}) {
  const files = { 'g/game.json': OWN, 'g/rooms/a.json': A, 'g/rooms/b.json': B, ...more };
  const root = folderWith(files);
  const at = (name: string) => root(`g/${name}`);
  const edited = new EditedGame(at('game.json'));
  const open = () => gameFilesOf(edited.read().text!)!;
  const save = (change: (game: GameFiles) => GameFiles) => {
    const { text, files } = change(open());
    const packed = packGame(text, files);
    const version = edited.write(packed, edited.read().version);
    // Or the page would take its own save for another program's.
    expect(edited.read()).toEqual({ text: packed, version });
  };
  return { root, at, edited, open, save };
}

describe("a game's folder", () => {
  test.each(['.', 'game.json'])('is opened by %s', async (name) => {
    const { at } = editing();
    const output = { write: () => true };
    const prepared = await prepareFile(at(name), new Terminal(output, output, {}));
    expect(gameFilesOf(prepared!.read().text!)!.files.get('rooms/a.json')).toBe(A);
  });

  test('only what changed is written', () => {
    const { at, save } = editing();
    const inodes = () => ['game.json', 'rooms/a.json'].map((name) => fs.statSync(at(name)).ino);
    const before = inodes();
    save((game) => withFile(game, 'rooms/b.json', NEW));
    expect([read(at('rooms/b.json')), inodes()]).toEqual([NEW, before]);
    save((game) =>
      withFile(setGameField(game, ['cover'], 'art/c.png'), 'art/c.png', embedded(PNG)),
    );
    expect(fs.readFileSync(at('art/c.png'))).toEqual(PNG);
    expect(read(at('game.json'))).toBe(
      OWN.replace('"rooms"', '"cover": "art/c.png",\r\n  "rooms"'),
    );
  });

  test('no file is deleted, and a later run offers the maps that are not listed', () => {
    const { at, save } = editing({ 'g/rooms/notes.json': '{"to do": []}' });
    save((game) => renameRoom(game, 'rooms/a.json', 'c'));
    save((game) => removeRoom(game, 'rooms/b.json'));
    expect(['a', 'b', 'c'].map((name) => read(at(`rooms/${name}.json`)))).toEqual([A, B, A]);
    const later = gameFilesOf(new EditedGame(at('game.json')).read().text!)!;
    expect(spareRooms(later)).toEqual(['rooms/a.json', 'rooms/b.json']);
  });

  test("another program's save is not overwritten", () => {
    const { at, edited } = editing();
    const { text, version } = edited.read();
    fs.writeFileSync(at('rooms/b.json'), NEW);
    expect(edited.write(text!, version)).toBeNull();
    expect(read(at('rooms/b.json'))).toBe(NEW);
  });

  test.each([
    ['package.json', /in the folder already/],
    ['game.json', /in the folder already/],
    ['../out.json', /outside/],
    ['linked/out.json', /outside/],
    ['dangling.json', /outside/],
    ['run.sh', /not named as a room/],
    ['.vscode/tasks.json', /not named as a room/],
  ])('%s is refused, and nothing is written', (path, reason) => {
    const { root, at, save } = editing({ 'g/package.json': '{"name": "mine"}' });
    fs.symlinkSync(root('.'), at('linked'));
    fs.symlinkSync(root('out.json'), at('dangling.json'));
    const change = (game: GameFiles) => addRoom(withFile(game, 'rooms/b.json', NEW), path, NEW);
    expect(() => save(change)).toThrow(reason);
    expect(fs.readdirSync(root('.'))).toEqual(['g']);
    expect(['game.json', 'rooms/b.json', 'package.json'].map(at).map(read)).toEqual([
      OWN,
      B,
      '{"name": "mine"}',
    ]);
  });

  test('a room that is a link out of the folder is neither read nor written', () => {
    const { root, at, open, save } = editing({ 'secret.json': B });
    fs.rmSync(at('rooms/b.json'));
    fs.symlinkSync(root('secret.json'), at('rooms/b.json'));
    expect(open().files.has('rooms/b.json')).toBe(false);
    expect(() => save((game) => withFile(game, 'rooms/b.json', NEW))).toThrow(/outside/);
  });

  test('a file that carries its rooms stays one file', () => {
    const own = packGame('{"game": "g", "rooms": ["in.json"]}', new Map([['in.json', B]]));
    const { at, save } = editing({ 'g/game.json': own });
    save((game) => addRoom(game, 'new.json', NEW));
    expect(gameFilesOf(read(at('game.json')))!.files.get('new.json')).toBe(NEW);
    expect(fs.existsSync(at('new.json'))).toBe(false);
  });

  test('broken JSON in its own file is located', () => {
    const { at, edited } = editing();
    fs.writeFileSync(at('game.json'), OWN.replace('"g",', '"g"'));
    expect(() => edited.read()).toThrow(/Line \d: A comma is missing/);
  });
});
