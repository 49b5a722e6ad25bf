import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KINDS } from '../../../../src/engine/things/registry';
import { BUILT_IN_SOUNDS } from '../../../../src/engine/world/built-in-sounds';

const exists = (name) => existsSync(`assets/sounds/${name}.mp3`);

// The page loads ahead only what a kind lists, so an unlisted sound would be missed the first time.
test.each([...KINDS.values()])('$name lists the sounds that it makes', ({ name, sounds = [] }) => {
  const source = readFileSync(`src/engine/things/${name}.ts`, 'utf8');
  const named = [...source.matchAll(/'([a-z-]+)'/g)].map(([, word]) => word);
  if (source.includes('countDown(')) named.push('door-tick');
  const made = named.filter((word) => exists(word) && !word.startsWith('loop-'));
  expect(new Set(sounds)).toEqual(new Set(made));
});

test('every ambience has its loop', () => {
  expect(BUILT_IN_SOUNDS.ambience.filter((name) => !exists(`ambience-${name}`))).toEqual(['none']);
});
