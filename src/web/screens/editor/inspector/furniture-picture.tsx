import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MapDoc } from '../../../../engine/map/doc';
import { Materials, multiply } from '../../../../engine/map/materials';
import type { Part, Point } from '../../../../engine/model/part';
import { cssColor } from '../../../platform/css-color';
import { furnitureParts } from '../footprints';

/** It is turned a little from facing the viewer, who looks down on it from the south. */
const FACING = 155;
const TILT = 0.4;
const SIDE_SHADE = 0xb0b0b0;

/** A piece of furniture, drawn from its parts. */
export function FurniturePicture({
  doc,
  picture,
}: {
  readonly doc: MapDoc;
  readonly picture: string;
}): JSX.Element {
  return useMemo(() => {
    const materials = new Materials(doc);
    const nearness = ({ outline, bottom }: Part): number =>
      bottom * 4 + outline.reduce((sum, [, y]) => sum + y, 0) / outline.length;
    const parts = furnitureParts({ kind: 'prop', picture, facing: FACING })
      .filter(({ isUnseen }) => !isUnseen)
      .sort((a, b) => nearness(a) - nearness(b));
    const seen = ([x, y]: Point, z: number): Point => [x, y * TILT - z];
    const corners = parts.flatMap(({ outline, bottom, top }) =>
      outline.flatMap((at) => [seen(at, bottom), seen(at, top)]),
    );
    const [xs, ys] = [0, 1].map((axis) => [0, ...corners.map((at) => at[axis])]);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const box = [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
    return (
      <svg class="swatch-picture swatch-furniture" viewBox={box.join(' ')} aria-hidden="true">
        {parts.map(({ outline, bottom, top, material = 1, tint }) => {
          const { color } = materials.get(material, tint);
          const sides = outline.map((from, i) => {
            const to = outline[(i + 1) % outline.length];
            const face = [seen(from, bottom), seen(to, bottom), seen(to, top), seen(from, top)];
            return to[0] < from[0] ? `M${face.join(' ')}Z` : '';
          });
          return (
            <>
              <path d={sides.join('')} fill={cssColor(multiply(color, SIDE_SHADE))} />
              <path
                d={`M${outline.map((at) => seen(at, top)).join(' ')}Z`}
                fill={cssColor(color)}
              />
            </>
          );
        })}
      </svg>
    );
  }, [picture]);
}
