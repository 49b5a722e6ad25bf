import { useLayoutEffect, useRef } from 'preact/hooks';

/** In seconds. A hidden tab comes back where it left off. */
const LONGEST_FRAME = 0.1;

/** Calls back on each of the display's frames, for as long as something moves. */
export function useFrames(isMoving: boolean, onFrame: (seconds: number) => void): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  // Not a plain effect, which would let one more frame through after the motion has stopped.
  useLayoutEffect(() => {
    if (!isMoving) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current(Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME));
      before = now;
    });
    return (): void => cancelAnimationFrame(request);
  }, [isMoving]);
}
