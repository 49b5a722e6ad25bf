import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Row } from '../../engine/map/doc';

const WALL = [227, 184, 102, 255];
const OPEN = [20, 17, 14, 255];

/** The plan of an imported map, a pixel to a cell. Such a map is strict JSON with one grid. */
export function Thumbnail({ text }: { readonly text: string | null }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const walls = useMemo(() => (text === null ? [] : wallsOf(text)), [text]);
  const [width, height] = [walls[0]?.length ?? 0, walls.length];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const image = context.createImageData(width, height);
    walls.flat().forEach((isWall, i) => image.data.set(isWall ? WALL : OPEN, i * 4));
    context.putImageData(image, 0, 0);
  }, [walls]);

  if (text === null) return <figure>No plan</figure>;
  const count = walls.flat().filter(Boolean).length;
  return (
    <figure>
      <canvas ref={canvas} width={width} height={height} role="img" aria-label="The plan" />
      <figcaption aria-live="polite">
        {width} by {height} cells, {count} {count === 1 ? 'wall' : 'walls'}
      </figcaption>
    </figure>
  );
}

function wallsOf(text: string): boolean[][] {
  const { grid } = JSON.parse(text) as { grid: Row[] };
  return grid.map((row) => [...row].map((cell) => cell !== 0 && cell !== '.'));
}
