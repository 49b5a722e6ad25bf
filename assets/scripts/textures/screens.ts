// Materials that can be seen through.
import { bell, centred, length, lerp } from '../numbers';
import { brighten, mix, rgb } from '../paint/color';
import { mottle, noise } from '../paint/noise';
import { bead, inside } from '../paint/shapes';
import { TILE, type Material } from '../paint/surface';

export const glass: Material = (x, y) => {
  const [across, down] = [Math.abs(centred(x, TILE)), Math.abs(centred(y, TILE))];
  const frame = 3 - Math.min(across, down);
  const came = 0.8 - Math.min(Math.abs(across - 12), Math.abs(down - 12));
  const lead = Math.max(frame, came);
  const slant = centred(x + y, TILE);
  const streaks = bell(slant + 26, 9) + 0.8 * bell(slant + 8, 2.4) + 0.5 * bell(slant - 40, 4);
  const border = Math.min(across, down) < 12 ? 0.1 : 0;
  const haze = 0.15 + border + 0.1 * streaks + 0.015 * noise(x, y, 16, 2, 4);
  return {
    color: mix(
      mix(rgb(0x507078), rgb(0xe4f4f8), 0.8 * streaks + 3 * border),
      rgb(0x44484e),
      inside(lead),
    ),
    height: 0.6 * bead(3 - frame, 3) + 0.4 * inside(came),
    gloss: 0.5 * inside(lead),
    opacity: lerp(haze, 1, inside(lead)),
  };
};

export const grate: Material = (x, y) => {
  const fromBar = centred(x - 8, 16);
  const fromRail = Math.abs(Math.abs(y - 64) - 48) - 8;
  const ring = length(centred(x, 16), Math.abs(y - 64) - 48) - 5.6;
  const twist = 0.35 * Math.sin(y * 1.2 + fromBar * 1.5) * bell(y - 64, 22);
  const bars: [distance: number, radius: number][] = [
    [fromBar, 1.8 + twist],
    [fromRail, 2],
    [ring, 1.1],
    [length(fromBar, y - 64), 3.3],
  ];
  const cover = inside(Math.max(...bars.map(([distance, radius]) => radius - Math.abs(distance))));
  const iron = mix(rgb(0x3e4148), rgb(0x60422e), mottle(x, y, 9, 5));
  return {
    color: brighten(iron, 1 + 0.15 * mottle(x, y, 24, 6)),
    height: Math.max(...bars.map(([distance, radius]) => bead(distance, radius))),
    gloss: 0.8,
    opacity: cover,
  };
};
