import { expect, test, vi } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { ROOMS_TAG, writePage } from '../../../src/engine/share/page';
import { soundAssetsOf, withScores } from '../../../src/engine/share/sounds';

const TEMPLATE = `${ROOMS_TAG}[]</script>\n<script type="module">play()</script>\n`;

function room(map: object) {
  const text = JSON.stringify({ grid: ['..'], ...map });
  return { name: 'room.json', text, world: loadMap(text).world! };
}

test('a page gains each score that its rooms play, once', async () => {
  const areas = [{ from: [1, 0], to: [1, 0], music: 'cellars' }];
  const rooms = [room({ music: 'house', areas }), room({ music: 'house' })];
  const worlds = rooms.map(({ world }) => world);
  const template = await withScores(TEMPLATE, worlds, undefined, () => Uint8Array.of(1, 2, 3));
  const page = writePage(template, rooms);
  expect(page.match(/id="sounds.*?</g)?.sort()).toEqual([
    'id="sounds/score-cellars.mp3">data:audio/mpeg;base64,AQID<',
    'id="sounds/score-house.mp3">data:audio/mpeg;base64,AQID<',
  ]);
});

test('a page has no built-in sound that the map replaces or does not name', async () => {
  const own = room({ sounds: { house: 'mine.mp3' }, music: 'house', ambience: 'house' });
  const read = vi.fn();
  expect(await withScores(TEMPLATE, [own.world, room({}).world], undefined, read)).toBe(TEMPLATE);
  expect(read).not.toHaveBeenCalled();
  expect(soundAssetsOf(own.world).join()).not.toContain('house');
});
