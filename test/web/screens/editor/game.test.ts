import { describe, expect, test } from 'vitest';
import { addThing, setField } from '../../../../src/engine/edit';
import { setGameField } from '../../../../src/engine/edit/game/fields';
import { gameFilesOf, playedText } from '../../../../src/engine/edit/game/files';
import {
  addRoom,
  gameOfRoom,
  moveRoom,
  newRoomFile,
  removeRoom,
  renameRoom,
  setAct,
  spareRooms,
} from '../../../../src/engine/edit/game/rooms';
import { Refusal } from '../../../../src/engine/edit/operation';
import { packGame } from '../../../../src/engine/game/pack';
import { readGame } from '../../../../src/engine/game/read';
import { loadMap } from '../../../../src/engine/map/load';
import { surveyOf } from '../../../../src/web/screens/editor/game/survey';
import { Project } from '../../../../src/web/screens/editor/project';

const OWN = `// Mine
{
  "game": "lens",
  "rooms": [
    "rooms/hall.json", // first
    "rooms/tower.json",
    "rooms/roof.json"
  ],
  "acts": [{ "title": "Up", "from": "rooms/tower" }],
  "pictures": { "rooms/tower.json": "tower.png" },
  "textures": { "mural": "art/mural.png" }
}
`;
const room = (things: object[], more = {}) =>
  JSON.stringify({ grid: ['....'], things, ...more }, null, 2);
const ROOMS = {
  'rooms/hall.json': room([
    { kind: 'item', name: 'lens', at: [1, 0] },
    { kind: 'exit', to: 'tower', at: [2, 0] },
    { kind: 'exit', to: 'ending', at: [3, 0] },
  ]),
  'rooms/tower.json': room([{ kind: 'exit', needs: 'lens', at: [3, 0] }], { wall: 'mural' }),
  'rooms/roof.json': '[[0, 0, 0]]',
};
const PACKED = packGame(OWN, new Map(Object.entries(ROOMS)));
const GAME = gameFilesOf(PACKED)!;
const docOf = ({ text }: { text: string }) => readGame(text).doc!;

function open() {
  const project = new Project(PACKED);
  return { project, game: project.game.value! };
}

describe('the list of rooms', () => {
  test('a rename takes exits, acts and pictures along, and keeps comments', () => {
    const renamed = renameRoom(GAME, 'rooms/tower.json', 'keep');
    expect(docOf(renamed)).toMatchObject({
      rooms: ['rooms/hall.json', 'rooms/keep.json', 'rooms/roof.json'],
      acts: [{ from: 'rooms/keep.json' }],
    });
    expect(docOf(renamed).pictures).toEqual({ 'rooms/keep.json': 'tower.png' });
    expect(renamed.files.get('rooms/keep.json')).toBe(ROOMS['rooms/tower.json']);
    expect(renamed.files.get('rooms/hall.json')).toBe(
      ROOMS['rooms/hall.json'].replace('"tower"', '"rooms/keep.json"'),
    );
    expect(renamed.text).toMatch(/\/\/ Mine[^]*\/\/ first/);
  });

  test.each(['', 'HALL', '../out', 'a/b', 'a\\b', '.hidden', 'c:d', 'what?'])(
    'the name %j is refused',
    (name) => expect(() => renameRoom(GAME, 'rooms/tower.json', name)).toThrow(Refusal),
  );

  test('a removed room is kept, players do not get it, and its act begins with the next', () => {
    const removed = removeRoom(GAME, 'rooms/tower.json');
    expect(docOf(removed).acts).toEqual([{ title: 'Up', from: 'rooms/roof.json' }]);
    expect(spareRooms(removed)).toEqual(['rooms/tower.json']);
    expect(playedText(removed)).not.toContain('tower.json');
    expect(newRoomFile(removed, 'Tower')).toBe('rooms/tower-2.json');
    const back = addRoom(removed, 'rooms/tower.json');
    expect(docOf(back).rooms.at(-1)).toBe('rooms/tower.json');
    expect(back.files).toEqual(GAME.files);
  });

  test('the only room cannot be removed', () => {
    const game = gameOfRoom('[[0]]', 'My "game"', 'abc');
    expect(docOf(game)).toMatchObject({ game: 'my-game-abc', title: 'My "game"' });
    expect(() => removeRoom(game, 'room-1.json')).toThrow(Refusal);
  });

  test('acts stay in the order of their rooms', () => {
    const moved = moveRoom(setAct(GAME, 'rooms/roof.json', 'Top'), 'rooms/roof.json', -1);
    expect(docOf(moved).rooms[1]).toBe('rooms/roof.json');
    expect(docOf(moved).acts!.map(({ title }) => title)).toEqual(['Top', 'Up']);
  });

  test('a field that is set and cleared leaves the text as it was', () => {
    const colored = setGameField(GAME, ['colors', 'accent'], '#ff0000');
    expect(docOf(colored).colors).toEqual({ accent: '#ff0000' });
    expect(setGameField(colored, ['colors', 'accent'], undefined).text).toBe(OWN);
  });
});

describe('an open game', () => {
  test('a room uses what the game shares, and none of it is written into the room', () => {
    const { project, game } = open();
    game.open('rooms/tower.json');
    const document = project.document.value;
    expect(document.problems.value).toEqual([]);
    document.apply(setField(['name'], 'The tower'));
    expect(document.world.value!.scenery.textures.get('mural')!.image).toBe('art/mural.png');
    const saved = gameFilesOf(project.text.value)!;
    expect(JSON.parse(saved.files.get('rooms/tower.json')!)).toEqual({
      ...JSON.parse(ROOMS['rooms/tower.json']),
      name: 'The tower',
    });

    game.change(setGameField(game.files.value, ['textures', 'mural'], undefined));
    expect(document.problems.value[0].message).toContain('mural');
    game.undo();
    expect(document.problems.value).toEqual([]);
  });

  test('a bare matrix can be edited', () => {
    const { project, game } = open();
    game.open('rooms/roof.json');
    project.document.value.apply(addThing({ x: 2, y: 0, storey: 0 }, { kind: 'exit' }));
    expect(surveyOf(game)[2]).toMatchObject({ leadsTo: [null], fault: undefined });
  });

  test('a room is played with the items that it needs, or with those chosen', () => {
    const { project, game } = open();
    const held = () => loadMap(project.document.value.mapText.value).doc!.inventory;
    game.open('rooms/tower.json');
    expect(game.brought()).toEqual(['lens']);
    expect(held()).toMatchObject({ lens: { count: 1 } });
    game.bring([]);
    expect(held()).toMatchObject({ lens: { count: 0 } });
    expect(project.text.value).toBe(PACKED);
  });

  test('each room keeps its history, through a rename too', () => {
    const { project, game } = open();
    const hall = project.document.value;
    hall.apply(setField(['name'], 'Hall'));
    game.open('rooms/roof.json');
    game.open('rooms/hall.json');
    game.change(renameRoom(game.files.value, 'rooms/hall.json', 'porch'));
    expect(project.document.value).toBe(hall);
    hall.undo();
    expect(game.files.value.files.get('rooms/porch.json')).toBe(ROOMS['rooms/hall.json']);
    expect(game.files.value.files.has('rooms/hall.json')).toBe(false);
  });

  test("the game's undo never takes back an edit to a room", () => {
    const { project, game } = open();
    game.change(removeRoom(game.files.value, 'rooms/hall.json'));
    game.undo();
    expect([project.text.value, game.room.value]).toEqual([PACKED, 'rooms/hall.json']);
    game.change(addRoom(game.files.value, 'new.json', '[[0]]'));
    game.open('new.json');
    project.document.value.apply(setField(['name'], 'Work'));
    game.undo();
    expect(project.text.value).toContain('Work');
  });

  test('the survey says where exits lead, and which lead nowhere', () => {
    const { game } = open();
    expect(surveyOf(game).map(({ leadsTo }) => leadsTo)).toEqual([
      ['rooms/tower.json', null],
      ['rooms/roof.json'],
      [],
    ]);
    game.change(removeRoom(game.files.value, 'rooms/tower.json'));
    expect(surveyOf(game)[0].fault).toContain('no room "tower"');
  });

  test('a new version is followed in the open room, and announced once', () => {
    const { project, game } = open();
    game.open('rooms/roof.json');
    const heard: string[] = [];
    project.subscribe(() => heard.push(project.text.value));
    const next = PACKED.replace('[[0, 0, 0]]', '[[0, 0]]');
    project.replaceText(next);
    expect(project.document.value.text.value).toBe('[[0, 0]]');
    expect(heard).toEqual([next]);
  });
});
