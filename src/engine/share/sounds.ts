/** The built-in sounds of an exported page. */
import { base64 } from '@scure/base';
import type { GameDoc } from '../game/read';
import { soundsEmittedBy } from '../things/emitted';
import { kindOf } from '../things/registry';
import type { World } from '../world/world';

const pathOf = (sound: string): string => `sounds/${sound}.mp3`;

/** The names in `assets/sounds/` of all that a world can play. */
function builtInSoundsOf({ things, columns, scenery }: World): string[] {
  const sounds = new Set(['bump', 'jump', 'land', 'hint', 'rewind', 'ui-move', 'ui-select']);
  for (const thing of things) {
    const hum = kindOf(thing).hum?.(thing.fields);
    if (hum) sounds.add(hum.sound);
  }
  for (const sound of soundsEmittedBy(things)) sounds.add(sound);
  for (const { spans } of columns) {
    for (const { floorMaterial, ambience, area } of spans) {
      sounds.add(`step-${floorMaterial.footstep}-1`).add(`step-${floorMaterial.footstep}-2`);
      if (ambience !== 'none') sounds.add(`ambience-${ambience}`);
      if (area.music !== null) sounds.add(`score-${area.music}`);
    }
  }
  for (const own of scenery.sounds.keys()) {
    for (const prefix of ['loop', 'ambience', 'score']) sounds.delete(`${prefix}-${own}`);
  }
  return [...sounds];
}

export function soundAssetsOf(world: World): string[] {
  return builtInSoundsOf(world).map(pathOf);
}

/**
 * Adds to the player's template the scores that some rooms or their game play. They are too large for every
 * export to fetch, so the template has none. `read` takes a name such as `score-house`.
 */
export async function withScores(
  template: string,
  worlds: readonly World[],
  game: GameDoc | undefined,
  read: (name: string) => Uint8Array | Promise<Uint8Array>,
): Promise<string> {
  let tags = '';
  const scores = [game, ...(game?.acts ?? [])].flatMap((part) => {
    const music = part?.music ?? 'none';
    return music === 'none' || Object.hasOwn(game!.sounds, music) ? [] : `score-${music}`;
  });
  for (const name of new Set([...worlds.flatMap(builtInSoundsOf), ...scores])) {
    if (!name.startsWith('score-')) continue;
    const data = `data:audio/mpeg;base64,${base64.encode(await read(name))}`;
    tags += `<script type="text/plain" id="${pathOf(name)}">${data}</script>\n`;
  }
  return template.replace(/^(?=<script type="module">)/m, () => tags);
}
