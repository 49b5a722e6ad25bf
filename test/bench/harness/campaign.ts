import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PROJECT } from '../../browser/support/site';
import { inputsOf } from './inputs';

/** Each room of the campaign, with the replay that finishes it. */
export function campaignRooms() {
  const files = readdirSync(join(PROJECT, 'maps/campaign')).filter((file) => /^\d/.test(file));
  return files.map((file) => {
    const name = basename(file, '.json');
    const map = readFileSync(join(PROJECT, 'maps/campaign', file), 'utf8');
    const replay = readFileSync(join(PROJECT, `test/replays/campaign/${name}.replay`), 'utf8');
    return { name, map, replay, inputs: inputsOf(replay, map) };
  });
}
