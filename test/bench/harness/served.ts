import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPlay } from '../../browser/support/play-process';
import { shipped } from './browser';

/** Runs `roomcast play` on a map for as long as `use` takes. */
export async function whileServed<Result>(
  map: string,
  use: (address: string) => Promise<Result>,
  beside: Record<string, Uint8Array> = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'roomcast-bench-'));
  const file = join(folder, 'room.json');
  writeFileSync(file, map);
  for (const [name, bytes] of Object.entries(beside)) writeFileSync(join(folder, name), bytes);
  const { address, stop } = await startPlay(shipped().command, file);
  try {
    return await use(address);
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}
