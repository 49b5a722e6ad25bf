import { generateMap } from '../../../engine/generate/generate';

const SIDE = 24;

onmessage = ({ data: seed }: MessageEvent<number>): void =>
  postMessage(generateMap({ seed, width: SIDE, height: SIDE }));
