import { describe, expect, test } from 'vitest';
import { setField } from '../../../../src/engine/edit';
import { KINDS } from '../../../../src/engine/things/registry';
import { variantsOf } from '../../../../src/web/screens/editor/inspector/variants';
import { select } from '../../../../src/web/screens/editor/tools/select';
import { Author, type Cell } from './support';

const GRID = ['........', '........', '........', '........', '........', '........'];
const start = { at: [7, 5] };
const room = (things: object[], rest = {}) => new Author({ start, grid: GRID, things, ...rest });
const click = (x: number, y: number): Cell[] => [[x, y]];
const DOOR = { kind: 'door', at: [2, 2], axis: 'x', name: 'gate' };
const SWITCH = { kind: 'switch', at: [0, 5], targets: 'gate' };
const PLATE = { kind: 'plate', at: [3, 3], targets: 'gate' };

describe('a door with a plate in the region and a switch outside it keeps both wires', () => {
  const framed = () => {
    const author = room([DOOR, SWITCH, PLATE]);
    author.frame(2, 2, 2, 2);
    return author;
  };

  test.each([
    ['turn', ['0,5 to 3,2', '2,3 to 3,2']],
    ['flipY', ['0,5 to 2,3', '3,2 to 2,3']],
  ] as const)('through %s', (command, wires) => {
    const author = framed();
    author.run(command);
    expect([author.wires, author.errors, author.message]).toEqual([wires, [], '']);
  });

  test('through a cut and a paste, while a second paste is a circuit of its own', () => {
    const author = framed();
    author.run('cut');
    expect(author.errors).toEqual([]);
    author.paste([4, 0]);
    expect(author.wires).toEqual(['0,5 to 4,0', '5,1 to 4,0']);
    author.paste([0, 0]);
    expect(author.wires).toEqual(['0,5 to 4,0', '1,1 to 0,0', '5,1 to 4,0']);
  });

  test('and so does the door alone', () => {
    const author = framed();
    author.drag('select', click(6, 0));
    author.drag('select', click(2, 2));
    author.run('cut');
    expect(author.errors).toEqual([]);
    author.paste([5, 0]);
    expect(author.wires).toEqual(['0,5 to 5,0', '3,3 to 5,0']);
  });
});

describe('a piece', () => {
  const gems = () =>
    room([{ kind: 'gem', at: [0, 3] }], {
      legend: { k: { thing: { kind: 'key', color: 'red' } } },
      grid: ['1234....', '........', '.k......', ...GRID.slice(3)],
    });

  test('tells what a turn covers, and the next turn gives it back', () => {
    const author = gems();
    const before = author.text;
    author.frame(0, 0, 4, 2);
    author.run('turn');
    expect(author.message).toBe('Removed the gem at 0, 3 and the key at 1, 2.');
    author.run('turn');
    expect([author.things, author.message]).toEqual([['gem 0,3', 'key 1,2'], '']);
    author.run('turn', 'turn');
    expect(author.text).toBe(before);
  });

  test('that is pasted can be turned and dragged off what it covered', () => {
    const author = gems();
    author.frame(0, 0, 4, 1);
    author.run('copy');
    author.paste([0, 2]);
    expect(author.message).toBe('Removed the key at 1, 2.');
    author.run('turn');
    expect(author.things).toEqual(['key 1,2']);
    author.drag('select', [...click(0, 2), ...click(5, 1)]);
    expect(author.things).toEqual(['gem 0,3', 'key 1,2']);
    expect(author.map.grid.map((row: string) => row[5]).join('')).toBe('.1234.');
  });

  test('is still loose after a drag that is cancelled, whose losses are no longer told', () => {
    const author = gems();
    const { session, board } = author;
    author.frame(0, 0, 4, 2);
    author.run('turn');
    const grip = author.spot([0, 0]);
    board.gestures.press(grip, (draft) => select.press(session, grip, draft));
    board.gestures.move(author.spot([0, 1]));
    board.gestures.cancel();
    expect(author.message).toBe('');
    author.run('turn');
    expect(author.things).toEqual(['gem 0,3', 'key 1,2']);
  });

  test('can be turned between the cut and the paste', () => {
    const author = gems();
    author.frame(0, 0, 4, 1);
    author.run('cut', 'turn');
    author.paste([5, 1]);
    expect(author.map.grid.map((row: string) => row[5]).join('')).toBe('.1234.');
  });

  test('takes one end of a portal round with it', () => {
    const to = { at: [7, 0], side: 'east' };
    const author = room([], { portals: [{ from: { at: [0, 0], side: 'west' }, to }] });
    author.frame(0, 0, 1, 1);
    author.run('turn');
    expect(author.map.portals).toEqual([{ from: { at: [0, 0], side: 'north' }, to }]);
  });
});

describe('no error is left, and the loss is told, after', () => {
  test.each<[string, (author: Author) => void, string]>([
    ['erasing a wired door', (author) => author.drag('eraser', click(2, 2)), 'a wire from'],
    [
      'replacing it',
      (author) => {
        author.session.brush.value = { type: 'thing', kind: 'door', fields: { needs: 'red' } };
        author.drag('brush', click(2, 2));
      },
      'a wire from the switch at 0, 5',
    ],
    ['walling over it', (author) => author.drag('brush', click(2, 2)), 'the door at 2, 2'],
    ['walling over the start', (author) => author.drag('brush', click(7, 5)), 'the start'],
    [
      'a stroke over two things',
      (author) => author.drag('brush', [...click(3, 3), ...click(3, 5), ...click(0, 5)]),
      'the plate at 3, 3 and the switch at 0, 5',
    ],
    [
      'pasting across the edge',
      (author) => {
        author.frame(2, 2, 2, 2);
        author.run('flipX', 'cut');
        author.paste([7, 0]);
      },
      'off the grid',
    ],
  ])('%s', (_, act, words) => {
    const author = room([DOOR, SWITCH, PLATE]);
    act(author);
    expect([author.errors, author.message]).toEqual([[], expect.stringContaining(words)]);
  });

  test('removing a texture that is in use', () => {
    const author = room([{ kind: 'prop', picture: 'art', at: [4, 4] }], {
      textures: { art: 'art.png' },
      wall: 'art',
      legend: {
        A: { wall: 'art' },
        d: { floorMaterial: 'art', thing: { kind: 'door', axis: 'x', material: 'art' } },
        p: { thing: [{ kind: 'gem' }, { kind: 'picture', picture: 'art' }] },
      },
      grid: ['Adp.....', ...GRID.slice(1)],
    });
    author.session.apply(setField(['textures', 'art'], undefined));
    expect([author.errors, author.things]).toEqual([[], ['door 1,0', 'gem 2,0']]);
    expect(author.message).toContain('each use of "art"');
  });
});

test('a thing is not dragged into a wall, nor a portal put on another', () => {
  const portals = [{ from: { at: [0, 3], side: 'west' }, to: { at: [7, 3], side: 'east' } }];
  const author = room([DOOR], { grid: ['#.......', ...GRID.slice(1)], portals });
  const before = author.text;
  author.drag('select', [...click(2, 2), ...click(0, 0)]);
  expect([author.text, author.message]).toEqual([before, expect.stringContaining('a wall')]);
  author.drag('portal', [...click(0, 3), ...click(7, 2)]);
  expect([author.text, author.message]).toEqual([before, expect.stringContaining('already')]);
});

test.each([...KINDS.keys()])('each %s of the palette can be put in a corner', (name) => {
  for (const { kind, ...fields } of variantsOf(room([]).draft.doc, KINDS.get(name)!)) {
    const author = room([]);
    author.session.brush.value = { type: 'thing', kind, fields };
    author.drag('brush', click(0, 0));
    expect([author.things, author.errors]).toEqual([[`${kind} 0,0`], []]);
  }
});

test('a legend entry that becomes a lift gets the headroom for it', () => {
  const author = room([], { legend: { l: {} }, grid: ['l.l.....', ...GRID.slice(1)] });
  author.session.apply(setField(['legend', 'l', 'thing'], { kind: 'lift' }));
  expect([author.errors, author.things]).toEqual([[], ['lift 0,0', 'lift 2,0']]);
  expect(Object.keys(author.map.legend)).toEqual(['l']);
});

test('an error that was there already is left for the author', () => {
  const author = room([{ ...SWITCH, targets: 'gaet' }, DOOR]);
  author.drag('eraser', click(2, 2));
  expect(author.map.things).toEqual([{ ...SWITCH, targets: 'gaet' }]);
});

describe('a pasted picture stays itself', () => {
  const copied = (name: string, asRegion: boolean) => {
    const picture = { kind: 'picture', picture: name, at: [0, 0] };
    const source = room([picture], { textures: { [name]: 'mine.png' } });
    if (asRegion) source.frame(0, 0, 2, 1);
    else source.drag('select', click(0, 0));
    source.run('copy');
  };

  test.each([true, false])('beside another of its name (as a region: %s)', (asRegion) => {
    copied('art', asRegion);
    const author = room([], { textures: { art: 'other.png' } });
    author.paste([0, 0]);
    author.paste([3, 0]);
    const { textures, things } = author.map;
    expect(textures).toEqual({ art: 'other.png', 'art-2': 'mine.png' });
    expect(things).toMatchObject([{ picture: 'art-2' }, { picture: 'art-2' }]);
  });

  test('and does not take the place of a built-in', () => {
    copied('brick', true);
    const author = room([]);
    author.paste([0, 0]);
    expect(author.map.textures).toEqual({ 'brick-2': 'mine.png' });
  });
});
