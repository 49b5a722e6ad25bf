import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { soundAssetsOf } from '../../../src/engine/share/sounds';

test.each([
  ['is always open', {}, { kind: 'gem' }, false],
  ['asks for gems', { gems: true }, { kind: 'gem' }, true],
  ['needs a key', { needs: 'red' }, { kind: 'key', color: 'red' }, true],
  ['is wired', { name: 'out' }, { kind: 'plate', targets: 'out' }, true],
])(
  'a page has the sound of a shut exit only if it can play: one that %s',
  (_, exit, other, has) => {
    const things = [
      { kind: 'exit', at: [3, 0], ...exit },
      { at: [1, 0], ...other },
    ];
    const sounds = soundAssetsOf(loadMap(JSON.stringify({ grid: ['....'], things })).world!);
    expect(sounds).toContain('sounds/exit.mp3');
    expect(sounds.includes('sounds/exit-shut.mp3')).toBe(has);
  },
);
