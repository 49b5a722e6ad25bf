import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { glyphsOf, isWall, meaningOf } from '../../../engine/map/doc';
import { loadMap } from '../../../engine/map/load';

const WALL = [227, 184, 102, 255];
const OPEN = [20, 17, 14, 255];

/** The plan of a map's first storey, a pixel to a cell. */
export function Thumbnail({ text }: { readonly text: string | null }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const walls = useMemo(() => (text === null ? [] : wallsOf(text)), [text]);
  const [width, height] = [walls[0]?.length ?? 0, walls.length];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const image = context.createImageData(width, height);
    walls.flat().forEach((wall, i) => image.data.set(wall ? WALL : OPEN, i * 4));
    context.putImageData(image, 0, 0);
  }, [walls]);

  if (height === 0) return <figure>No plan</figure>;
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
  const { doc } = loadMap(text);
  if (!doc) return [];
  return doc.storeys[0].grid.map((row) =>
    glyphsOf(row).map((glyph) => isWall(meaningOf(doc, glyph) ?? {})),
  );
}
