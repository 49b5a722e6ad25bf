import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { itemsCarried } from '../../../src/engine/game/leaving';
import { packGame, unpackGame } from '../../../src/engine/game/pack';
import { isGame, readGame } from '../../../src/engine/game/read';
import { roomText } from '../../../src/engine/game/room-text';
import { gameSchema } from '../../../src/engine/game/schema';
import { gameJsonSchema } from '../../../src/engine/game/json-schema';
import { loadMap } from '../../../src/engine/map/load';
import { startState } from '../../../src/engine/sim/start';
import { gameFiles, LENS_ROOMS } from '../../support/games';
import { withOddValues } from '../../support/odd-values';

const GAME = gameFiles()['game.json'];

it('keeps the JSON Schema current (renew it with `npx vitest run test/engine/game -u`)', async () => {
  const text = await format(JSON.stringify(gameJsonSchema()), { parser: 'json', printWidth: 100 });
  await expect(text).toMatchFileSnapshot('../../../maps/game.schema.json');
});

it('names every field in the manual', () => {
  const page = readFileSync('docs/games.md', 'utf8');
  expect(Object.keys(gameSchema.shape).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

it.each([
  [GAME, true],
  [`\uFEFF// Mine\r\n${GAME}`, true],
  ['{ "title": "A", "game": "a" }', true],
  ['{ "game": "a", "rooms": [', true],
  ['{ "game": "Doom", "grid": [[1]] }', false],
  ['{ "game": "Doom", "width": 1, "cells": [[1]] }', false],
  ['{ "things": [{ "game": 1, "rooms": 2 }] }', false],
  ['{ "name": "game", "rooms": [] }', false],
  ['["game"]', false],
])('tells a game from other files: %j', (text, expected) => {
  expect(isGame(text)).toBe(expected);
});

it('packs files into a game, and takes them out again to the letter', () => {
  const text = `// Mine\n${GAME}\n`;
  const files = new Map([
    ['hall.json', '// A "hall"\n["..."]'],
    ['a.png', 'data:x'],
  ]);
  expect(unpackGame(packGame(text, files))).toEqual({ text, files });
  expect(packGame(packGame(text, files), new Map())).toBe(text);
});

it('refuses more rooms than the limit', () => {
  const rooms = Array.from({ length: 100_000 }, (_, i) => `${i}.json`);
  expect(readGame(JSON.stringify({ game: 'a', rooms })).problems).toHaveLength(1);
});

it('gives a game or placed problems when any one value is replaced or removed', () => {
  const sample = {
    game: 'a',
    version: 1,
    title: 'A',
    cover: 'a.png',
    intro: ['Once.'],
    rooms: ['hall.json', 'tower.json'],
    acts: [{ title: 'One', from: 'hall.json', music: 'hum' }],
    pictures: { 'hall.json': 'a.png' },
    colors: { accent: 'red' },
    hud: ['compass'],
    textures: { mine: { image: 'a.png' } },
    sounds: { hum: 'a.wav' },
    styles: { ours: { like: 'crypt' } },
    files: { 'hall.json': '["."]' },
  };
  expect(readGame(JSON.stringify(sample)).problems).toEqual([]);
  for (const text of withOddValues(sample)) {
    const { doc, problems } = readGame(text);
    expect(doc !== null || problems.length > 0, text).toBe(true);
    const inRoom = doc ? loadMap(roomText(doc, 'hall.json', '["."]', { items: {} })).problems : [];
    for (const { line, column, message } of [...problems, ...inRoom]) {
      expect(Math.min(line, column), text).toBeGreaterThanOrEqual(1);
      expect(message, text).not.toMatch(/undefined|NaN|\[object/);
    }
  }
});

describe('a room as it is played', () => {
  const doc = readGame(
    gameFiles(LENS_ROOMS, { styles: { ours: { like: 'crypt' } } })['game.json'],
  ).doc!;
  const items = { lens: { count: 2, label: 'brass lens', picture: 'lens' } };

  it.each([
    '[[0, 0],\n [0, 0]]',
    '{\n "style": "ours", // Ours\n "grid": ["..."],\n}',
    '{ "inventory": { "cog": {\n} }, "grid": ["."] }',
  ])('holds what the player brings and nothing else, on the same lines: %j', (source) => {
    const text = roomText(doc, 'hall.json', source, { items });
    const { world, problems } = loadMap(text);
    expect(problems).toEqual([]);
    expect(itemsCarried(world!, startState(world!))).toEqual(items);
    expect(text.split('\n')).toHaveLength(source.split('\n').length);
  });
});
