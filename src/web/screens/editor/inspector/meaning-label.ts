import { isWall } from '../../../../engine/map/doc';
import type { Meaning } from '../../../../engine/edit';
import { thingsIn } from '../../../../engine/edit/meanings';
import { textOf } from './fields';
import { thingLabel } from './variants';

/** Such as "Wall: brick" or "Red key · Floor 0.25". */
export function meaningLabel(meaning: Meaning): string {
  if (meaning.mirror) return 'Mirror';
  if (isWall(meaning)) return `Wall: ${textOf(meaning.wall)}`;
  const { floor, ceiling, floorMaterial, ceilingMaterial } = meaning;
  const part = (name: string, ...values: unknown[]): string => {
    const said = values.map(textOf).join(' ').trim();
    return said && `${name} ${said}`;
  };
  const parts = [part('Floor', floorMaterial, floor), part('Ceiling', ceilingMaterial, ceiling)];
  return [...thingsIn(meaning).map(thingLabel), ...parts].filter(Boolean).join(' · ') || 'Open';
}
