// The part of room-pictures.ts that runs in the browser.
import { loadMap } from '../../src/engine/map/load';
import { startState } from '../../src/engine/sim/start';
import { FollowCamera } from '../../src/engine/cast/follow-camera';
import { DEFAULT_STAGE_OPTIONS, Stage } from '../../src/web/platform/render/stage';

const [WIDTH, HEIGHT] = [384, 216];
const JPEG_QUALITY = 0.8;

/** What a player first sees of a map, as a JPEG's `data:` address. */
export async function openingView(mapText: string): Promise<string> {
  const { world } = loadMap(mapText);
  if (!world) throw new Error('The map has errors.');
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  // Drawn at twice the size and shrunk, for smooth edges.
  const stage = await Stage.open(canvas, { ...DEFAULT_STAGE_OPTIONS, quality: 'high', scale: 2 });
  await stage.pictures.load(world, () => null);
  const state = startState(world);
  const { camera } = new FollowCamera(world, state, stage.lens);
  do stage.draw(world, state, camera);
  while (!stage.settled);

  const small = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  small.getContext('2d')!.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  stage.destroy();
  canvas.remove();
  return small.toDataURL('image/jpeg', JPEG_QUALITY);
}
