import { clamp, cyclic, lerp } from '../numbers';

/** Red, green and blue in sRGB, from 0 to 255, not yet rounded or clamped. */
export type Color = readonly [number, number, number];

export const rgb = (hex: number): Color => [hex >> 16, (hex >> 8) & 255, hex & 255];

export const mix = (from: Color, to: Color, amount: number): Color => {
  const t = clamp(amount);
  return [lerp(from[0], to[0], t), lerp(from[1], to[1], t), lerp(from[2], to[2], t)];
};

export const brighten = (color: Color, gain: number): Color => [
  color[0] * gain,
  color[1] * gain,
  color[2] * gain,
];

export const addLight = (color: Color, light: Color, amount: number): Color => [
  color[0] + light[0] * amount,
  color[1] + light[1] * amount,
  color[2] + light[2] * amount,
];

export type Ramp = (position: number) => Color;

/** A gradient through evenly spaced stops, from position 0 to 1. */
export function ramp(...hexes: number[]): Ramp {
  const stops = hexes.map(rgb);
  return (position) => {
    const scaled = clamp(position) * (stops.length - 1);
    const index = Math.floor(scaled);
    return mix(cyclic(stops, index), cyclic(stops, index + 1), scaled - index);
  };
}
