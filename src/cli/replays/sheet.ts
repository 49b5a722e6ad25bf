import { cloneState } from '../../engine/model/state';
import { pngOf, sheetOf, type Pixels } from '../../engine/paint/still/pixels';
import { partsOf } from '../../engine/replay/open';
import { step } from '../../engine/sim/step';
import type { Size } from '../options';
import { openStudio } from '../studio';
import type { Run } from './run-file';

/** Frames taken evenly along as much of a replay as ran, as one PNG. Each is from the middle of its share. */
export async function drawSheet(
  { opened, result }: Run,
  count: number,
  size: Size,
): Promise<Uint8Array | null> {
  if (!opened) return null;
  const frames: Pixels[] = [];
  const due = (): number => Math.floor((result.ticks * (frames.length + 0.5)) / count);
  let ticks = 0;
  for (const { world, start, commands } of partsOf(opened.replay)) {
    const studio = await openStudio(world, opened.home);
    const state = cloneState(start);
    const drawDue = (): void => {
      while (frames.length < count && ticks >= due()) frames.push(studio.drawView(state, size));
    };
    drawDue();
    for (const command of commands.filter((one) => one.type === 'hold')) {
      for (let i = 0; i < command.ticks && !state.finished && frames.length < count; i++) {
        step(world, state, command.input);
        ticks++;
        drawDue();
      }
    }
  }
  return pngOf(sheetOf(frames, Math.ceil(Math.sqrt(count))));
}
