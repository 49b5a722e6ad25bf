import { loadMap } from '../../../../src/engine/map/load';
import type { Input } from '../../../../src/engine/model/input';
import type { State } from '../../../../src/engine/model/state';
import { startState } from '../../../../src/engine/sim/start';
import { step } from '../../../../src/engine/sim/step';
import { cameraAt, type Camera } from '../../../../src/engine/cast/camera';
import { FollowCamera } from '../../../../src/engine/cast/follow-camera';
import type { World } from '../../../../src/engine/world/world';
import { DEFAULT_STAGE_OPTIONS, Stage } from '../../../../src/web/platform/render/stage';
import { median, timeInTurns, type Schedule } from '../../harness/timing';
import type { Rival, Scene } from '../scenes';
import type { Contender } from './contender';
import { differenceBetween } from './likeness';
import { paintworkOf, withEvenLight } from './paintwork';
import { openQuad } from './quad';
import { openPlainRoom } from './three/plain-room';
import { openStyledRoom } from './three/styled-room';

export interface Race {
  scene: Scene;
  size: { width: number; height: number };
  schedule: Schedule;
}

export type RaceResult = Awaited<ReturnType<typeof runRace>>;

const FRAMES_OF_A_VIEW = 6;

function addCanvas({ width, height }: Race['size']) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  return document.body.appendChild(canvas);
}

function worldOf({ map }: Pick<Scene, 'map'>) {
  const { world, problems } = loadMap(map);
  if (!world) throw new Error(problems.map(({ message }) => message).join('\n'));
  return world;
}

function openStage({ quality }: Pick<Scene, 'quality'>, size: Race['size']) {
  return Stage.open(addCanvas(size), { ...DEFAULT_STAGE_OPTIONS, quality, scale: 1 });
}

async function loadPictures(stage: Stage, world: World) {
  const missing = (await stage.pictures.load(world, () => null))?.missing;
  if (missing?.length) throw new Error(`Missing pictures: ${missing.join(', ')}.`);
}

/** Gives the state at each of some rising ticks. It is one object, which changes. */
function* statesAt(world: World, inputs: string, ticks: number[]) {
  const [state, all]: [State, Input[]] = [startState(world), JSON.parse(inputs)];
  let played = 0;
  for (const tick of ticks) {
    while (played < tick) step(world, state, all[played++]);
    yield state;
  }
}

const eyeOf = (stage: Stage, world: World, state: State) =>
  new FollowCamera(world, state, stage.lens).camera;

const contenderOf = (stage: Stage, world: World, state: State): Contender => ({
  gl: stage.canvas.getContext('webgl2')!,
  draw: (camera) => stage.draw(world, state, camera),
});

/** Roomcast on a scene's path, with its light settled. */
function enter(stage: Stage, world: World, { path }: Scene) {
  if ('inputs' in path) {
    const [state] = statesAt(world, path.inputs, [path.tick]);
    return settle(stage, world, state, Array(FRAMES_OF_A_VIEW).fill(eyeOf(stage, world, state)));
  }
  const state = startState(world);
  const { width, height, fov } = stage.lens;
  const cameras = path.map(([x, y, heading]) => {
    const camera = cameraAt(world, state, { x, y, z: 0, heading, fov, width, height });
    if (!camera) throw new Error(`The path is inside a wall at ${x}, ${y}.`);
    return camera;
  });
  return settle(stage, world, state, cameras);
}

/** Bakes the light of some views, and waits for their close-ups, as a player who stood there would have them. */
async function settle(stage: Stage, world: World, state: State, cameras: Camera[]) {
  const roomcast = contenderOf(stage, world, state);
  const { gl } = roomcast;
  // Light is baked by script, so these frames need no pixels.
  gl.enable(gl.RASTERIZER_DISCARD);
  for (const camera of cameras) {
    do {
      await stage.closeUpArrival;
      roomcast.draw(camera);
    } while (!stage.settled || stage.closeUpArrival);
  }
  gl.disable(gl.RASTERIZER_DISCARD);
  return { roomcast, cameras };
}

async function lineUp({ scene, size }: Omit<Race, 'schedule'>) {
  const world = worldOf(scene);
  const stage = await openStage(scene, size);
  await loadPictures(stage, world);
  const { roomcast, cameras } = await enter(stage, world, scene);
  const contenders = new Map<Rival | 'roomcast', Contender>([['roomcast', roomcast]]);

  const pictures = stage.pictures.loaded!;
  const attributes = roomcast.gl.getContextAttributes()!;
  const setting = { world, quality: scene.quality, pictures, attributes };
  for (const rival of Object.keys(scene.targets) as Rival[]) {
    if (rival === 'unstyled') {
      const map = JSON.stringify({ ...JSON.parse(scene.map), style: undefined });
      const plain = worldOf({ map });
      const stage = await openStage(scene, size);
      await loadPictures(stage, plain);
      const { roomcast, cameras: own } = await enter(stage, plain, scene);
      // A camera stands in a span of its own world.
      const draw = (camera: Camera) => roomcast.draw(own[cameras.indexOf(camera)]);
      contenders.set(rival, { gl: roomcast.gl, draw });
      continue;
    }
    const canvas = addCanvas(size);
    const openRoom = world.scenery.styles.length > 0 ? openStyledRoom : openPlainRoom;
    const draw = await (rival === 'quad' ? openQuad : openRoom)(canvas, setting);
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
  const differences = three && cameras.map((camera) => differenceBetween(roomcast, three, camera));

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
    differences,
    pictures,
  };
}

/** Takes a stage to a room, for looking at views along a walk. Each list of ticks must rise. */
async function openWalk(stage: Stage, map: string, inputs: string) {
  const world = worldOf({ map });
  await loadPictures(stage, world);
  const roomcastIn = (state: State) => contenderOf(stage, world, state);
  return {
    /** What each view asks of the GPU. */
    survey: (ticks: number[]) =>
      Array.from(statesAt(world, inputs, ticks), (state) =>
        paintworkOf(() => roomcastIn(state).draw(eyeOf(stage, world, state))),
      ),
    /** The time of one frame of each view. */
    time: (ticks: number[]) =>
      Array.from(statesAt(world, inputs, ticks), (state) => {
        const cameras = [eyeOf(stage, world, state)];
        const start = performance.now();
        withEvenLight(() => walk(roomcastIn(state), cameras));
        return performance.now() - start;
      }),
  };
}

/** Makes this a page that shows the quad and nothing else, drawn anew for every frame. */
async function showQuad(scene: Scene, size: Race['size']) {
  const { contenders, cameras } = await lineUp({ scene: { ...scene, targets: { quad: 1 } }, size });
  const { gl, draw } = contenders.get('quad')!;
  const canvas = gl.canvas as HTMLCanvasElement;
  Object.assign(canvas.style, { visibility: 'visible', position: 'fixed', inset: 0 });
  document.body.replaceChildren(canvas);
  requestAnimationFrame(function frame() {
    draw(cameras[0]);
    requestAnimationFrame(frame);
  });
}

declare global {
  interface Window {
    runRace: typeof runRace;
    openStage: typeof openStage;
    openWalk: typeof openWalk;
    showQuad: typeof showQuad;
  }
}

Object.assign(window, { runRace, openStage, openWalk, showQuad });
