import { loadMap } from '../../../../src/engine/map/load';
import { startState } from '../../../../src/engine/sim/start';
import { cameraAt, DEFAULT_FOV, type Camera } from '../../../../src/engine/view/camera';
import { loadRoomPictures } from '../../../../src/web/render/room-pictures';
import { DEFAULT_STAGE_OPTIONS, Stage } from '../../../../src/web/render/stage';
import { median, timeInTurns, type Schedule } from '../../harness/timing';
import type { Rival, Scene } from '../scenes';
import type { Contender } from './contender';
import { unlikeness } from './likeness';
import { openQuad } from './quad';
import { openThreeRoom } from './three-room';

export interface Race {
  scene: Scene;
  size: { width: number; height: number };
  schedule: Schedule;
}

export type RaceResult = Awaited<ReturnType<typeof runRace>>;

const RIVALS = { quad: openQuad, 'three.js': openThreeRoom };

function addCanvas({ width, height }: Race['size']) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  return document.body.appendChild(canvas);
}

async function lineUp({ scene, size }: Race) {
  const { world, problems } = loadMap(scene.map);
  if (!world) throw new Error(problems.map(({ message }) => message).join('\n'));
  const state = startState(world);
  const cameras = scene.path.map(([x, y, heading]) => {
    const camera = cameraAt(world, state, { x, y, z: 0, heading, fov: DEFAULT_FOV, ...size });
    if (!camera) throw new Error(`The path is inside a wall at ${x}, ${y}.`);
    return camera;
  });

  const { quality } = scene;
  const stage = await Stage.open(addCanvas(size), { ...DEFAULT_STAGE_OPTIONS, quality, scale: 1 });
  const missing = await stage.prepare(world, () => null);
  if (missing?.length) throw new Error(`Missing pictures: ${missing.join(', ')}.`);
  const gl = stage.canvas.getContext('webgl2')!;
  const contenders = new Map<Rival | 'roomcast', Contender>();
  contenders.set('roomcast', { gl, draw: (camera) => stage.draw(world, state, camera) });

  const pictures = await loadRoomPictures(world, () => null);
  const setting = { world, quality, pictures, attributes: gl.getContextAttributes()! };
  for (const rival of Object.keys(scene.targets) as Rival[]) {
    const canvas = addCanvas(size);
    const draw = RIVALS[rival](canvas, setting);
    contenders.set(rival, { gl: canvas.getContext('webgl2')!, draw });
  }
  return { contenders, cameras };
}

/** Draws every frame of the path to its end, and gives the script's time for each. */
function walk({ gl, draw }: Contender, cameras: Camera[]) {
  const pixel = new Uint8Array(4);
  let scriptTime = 0;
  for (const camera of cameras) {
    const start = performance.now();
    draw(camera);
    scriptTime += performance.now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  }
  return scriptTime / cameras.length;
}

async function runRace(race: Race) {
  const { contenders, cameras } = await lineUp(race);
  const roomcast = contenders.get('roomcast')!;
  const three = contenders.get('three.js');

  const scriptTimes: number[] = [];
  const jobs: Record<string, () => unknown> = {};
  for (const [name, contender] of contenders) jobs[name] = () => walk(contender, cameras);
  jobs.roomcast = () => scriptTimes.push(walk(roomcast, cameras));
  const walkTimes = timeInTurns(jobs, race.schedule);

  const frameTimes: Record<string, number> = {};
  const pictures: Record<string, string> = {};
  for (const [name, { gl, draw }] of contenders) {
    if (gl.getError() !== gl.NO_ERROR) throw new Error(`WebGL failed to draw for ${name}.`);
    frameTimes[name] = walkTimes[name] / cameras.length;
    draw(cameras[0]);
    pictures[name] = (gl.canvas as HTMLCanvasElement).toDataURL();
  }
  return {
    frameTimes,
    scriptTime: median(scriptTimes.slice(race.schedule.warmUp)),
    unlikeShare: three ? Math.max(...cameras.map((at) => unlikeness(roomcast, three, at))) : null,
    pictures,
  };
}

declare global {
  interface Window {
    runRace: typeof runRace;
  }
}

window.runRace = runRace;
