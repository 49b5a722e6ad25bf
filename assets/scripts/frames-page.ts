// The part of frames.ts that runs in the browser.
import { FollowCamera } from '../../src/engine/cast/follow-camera';
import { cloneState, type State } from '../../src/engine/model/state';
import { openReplay } from '../../src/engine/replay/open';
import { step } from '../../src/engine/sim/step';
import { newDirector } from '../../src/engine/solve/steps/direct';
import type { Quality } from '../../src/web/platform/render/quality';
import { DEFAULT_STAGE_OPTIONS, Stage } from '../../src/web/platform/render/stage';

export interface SheetRequest {
  readonly replay: string;
  /** Used in place of the replay's own map. */
  readonly mapText?: string;
  readonly frames: number;
  readonly columns: number;
  /** Of each frame. It is drawn `scale` times as large and shrunk, for smooth edges. */
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly quality: Quality;
  readonly jpegQuality: number;
}

/** Frames taken evenly along a replay, in rows, as a JPEG's `data:` address. */
export async function drawSheet(request: SheetRequest): Promise<string> {
  const { frames, columns, width, height, scale, quality } = request;
  const { replay, failure } = openReplay(request.replay, {
    mapText: request.mapText,
    direct: newDirector(),
  });
  if (!replay) throw new Error(failure.message);
  const { world, commands, start } = replay;
  const inputs = commands.flatMap((command) =>
    command.type === 'hold' ? Array.from({ length: command.ticks }, () => command.input) : [],
  );

  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `width: ${width}px; height: ${height}px`;
  const stage = await Stage.open(canvas, { ...DEFAULT_STAGE_OPTIONS, quality, scale });
  await stage.pictures.load(world, () => null);
  const gl = canvas.getContext('webgl2')!;
  gl.scissor(0, 0, 0, 0);
  const sheet = document.createElement('canvas');
  sheet.width = width * columns;
  sheet.height = height * Math.ceil(frames / columns);

  const state: State = cloneState(start);
  for (let frame = 0, played = 0; frame < frames; frame++) {
    // Each is from the middle of its share of the replay, so none is the opening view.
    while (played < Math.floor((inputs.length * (frame + 0.5)) / frames)) {
      step(world, state, inputs[played++]);
    }
    const { camera } = new FollowCamera(world, state, stage.lens);
    // Light is baked by script, so these frames need no pixels.
    gl.enable(gl.SCISSOR_TEST);
    do {
      await stage.closeUpArrival;
      stage.draw(world, state, camera);
    } while (!stage.settled || stage.closeUpArrival);
    gl.disable(gl.SCISSOR_TEST);
    stage.draw(world, state, camera);
    const [left, top] = [(frame % columns) * width, Math.floor(frame / columns) * height];
    sheet.getContext('2d')!.drawImage(canvas, left, top, width, height);
  }
  stage.destroy();
  canvas.remove();
  return sheet.toDataURL('image/jpeg', request.jpegQuality);
}
