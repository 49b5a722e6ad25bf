import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { assetsOf, ROOMS_TAG, writePage } from '../../../src/engine/share/page';
import { RoomSounds } from '../../../src/web/platform/audio/room-sounds';
import { startState } from '../../../src/engine/sim/start';
import { FollowCamera } from '../../../src/engine/cast/follow-camera';
import { loadRoomPictures } from '../../../src/web/platform/render/room-pictures';

const asked = vi.hoisted(() => new Set<string>());
vi.mock('../../../src/web/platform/render/picture-addresses', () => ({
  builtInPictureAddress: (folder: string, name: string) => asked.add(`${folder}/${name}.png`),
  skyAddress: (sky: string) => asked.add(`skies/${sky}.webp`),
}));
vi.mock('../../../src/web/platform/render/picture-files', () => ({
  textureAddress: (name: string) => asked.add(`textures/${name}.png`),
  loadPicture: async () => null,
}));
vi.mock('../../../src/web/platform/audio/clips', () => ({
  clipOf: ({ key }) => void asked.add(`sounds/${key}.mp3`),
}));

test.each(readdirSync('maps/examples'))(
  'a page has all that the game asks for in %s',
  async (file) => {
    const world = loadMap(readFileSync(`maps/examples/${file}`, 'utf8')).world!;
    const state = startState(world);
    const camera = new FollowCamera(world, state, { fov: 80 }).place(state, 1);
    const sounds = new RoomSounds(world, { locate: () => null, complain() {} });
    asked.clear();
    await loadRoomPictures(world);
    for (let i = 0; i < 4; i++) sounds.afterTick(state, camera, []);
    expect(asked.size).toBeGreaterThan(3);
    expect(assetsOf(world)).toEqual(expect.arrayContaining([...asked]));
  },
);

test('a page has the sounds of its menus and of rewinding', () => {
  expect(assetsOf(loadMap('["."]').world!)).toEqual(
    expect.arrayContaining(['sounds/ui-move.mp3', 'sounds/ui-select.mp3', 'sounds/rewind.mp3']),
  );
});

test('a page loses unused assets, and its rooms cannot leave their tag', () => {
  const asset = (path: string) => `<script type="text/plain" id="${path}">data:</script>\n`;
  const template = `${ROOMS_TAG}[]</script>\n${asset('sounds/jump.mp3')}${asset('skies/day.webp')}`;
  const name = "</script><!--<script>$&$'\u2028";
  const text = JSON.stringify({ name, grid: ['.'] });
  const [rooms, ...rest] = writePage(template, [{ name, text, world: loadMap(text).world! }]).split(
    '\n',
  );
  expect(rest.join('\n')).toBe(asset('sounds/jump.mp3'));
  const json = rooms.slice(ROOMS_TAG.length, -'</script>'.length);
  expect(json).not.toContain('<');
  expect(JSON.parse(json)).toMatchObject([{ name, text }]);
});
