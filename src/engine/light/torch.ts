/** The carried torch adds this much to a picture's brightness at the eye... */
export const TORCH_BRIGHTNESS = 0.62;
/** ...and half as much this many cells away. It casts no shadow that the eye could see. */
export const TORCH_REACH = 3.6;

/** What the torch adds at a distance, given squared. The shader does the same for surfaces. */
export function torchBrightness(squaredDistance: number): number {
  return TORCH_BRIGHTNESS / (1 + squaredDistance / (TORCH_REACH * TORCH_REACH));
}
