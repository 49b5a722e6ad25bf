import { h, render } from 'preact';
import { TICKS_PER_SECOND } from '../../../../src/engine/math/units';
import type { Input } from '../../../../src/engine/model/input';
import type { LiveGame } from '../../../../src/web/player/loop/game';
import { Room } from '../../../../src/web/player/room';
import { hasDrawn } from '../../../../src/web/platform/render/quality';
import '../../../../src/web/ui/base.css';

/** With the clock stopped, the GPU catches up after so many frames, or uploads would wait for it. */
const FRAMES_AT_ONCE = 20;
const FRAMES_A_PAINT = 240;

const nextPaint = requestAnimationFrame.bind(window);
let due = new Map<number, FrameRequestCallback>();
let requests = 0;
let now = 0;
let game: LiveGame;

// The real game runs here, but its frames come when they are called for, and fill no pixels.
window.requestAnimationFrame = (callback) => (due.set(++requests, callback), requests);
window.cancelAnimationFrame = (request) => void due.delete(request);
WebGL2RenderingContext.prototype.drawElements = () => undefined;
hasDrawn.value = true;

async function runFrame() {
  const callbacks = due;
  due = new Map();
  now += 1000 / TICKS_PER_SECOND;
  for (const callback of callbacks.values()) callback(now);
  // Preact's updates.
  await Promise.resolve();
}

async function openRoom(text: string) {
  const file = { name: 'room.json', text, locate: () => null };
  game = await new Promise((onPlay) =>
    render(h('main', { class: 'play' }, h(Room, { file, onPlay })), document.body),
  );
  await runFrame();
  // From now on each frame falls in the middle of a tick.
  now += 500 / TICKS_PER_SECOND;
}

/** Plays a frame for each input, and gives the script's time for each, and their mean. */
async function playFrames(inputs: Input[]) {
  const sampled = game as unknown as { sample(): Input };
  const { sample } = Object.getPrototypeOf(game) as typeof sampled;
  const gl = game.view.stage.canvas.getContext('webgl2')!;
  let played = 0;
  const times: number[] = [];
  sampled.sample = () => (sample.call(game), inputs[played++]);
  while (played < inputs.length) {
    const until = Math.min(inputs.length, played + FRAMES_AT_ONCE);
    for (let start = performance.now(); played < until; start += times.at(-1)!) {
      await runFrame();
      times.push(performance.now() - start);
    }
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (played % FRAMES_A_PAINT === 0) await new Promise(nextPaint);
  }
  const time = times.reduce((sum, one) => sum + one, 0) / times.length;
  return { time, times, finished: game.recorder.state.finished };
}

declare global {
  interface Window {
    openRoom: typeof openRoom;
    playFrames: typeof playFrames;
  }
}

Object.assign(window, { openRoom, playFrames });
