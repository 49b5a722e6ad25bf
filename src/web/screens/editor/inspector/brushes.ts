import { batch } from '@preact/signals';
import { isWall, type MapDoc } from '../../../../engine/map/doc';
import { heightsOf, type Meaning } from '../../../../engine/edit';
import { toCells, toUnits } from '../../../../engine/math/units';
import { BUILT_IN_MATERIALS } from '../../../../engine/world/built-in-materials';
import type { Brush, EditorSession, ToolName } from '../session';

const MATERIALS = Object.keys(BUILT_IN_MATERIALS);
const between = (first: string, last: string): string[] =>
  MATERIALS.slice(MATERIALS.indexOf(first), MATERIALS.indexOf(last) + 1);

export const FLOORS = between('boards', 'mosaic');
export const CEILINGS = [...between('beams', 'vault'), 'plaster', 'planks'];

/** Heights are from the map's usual floor. */
export const PRESETS = [
  { label: 'Step', hint: 'Low enough to walk up', floor: 0.25 },
  { label: 'Window', hint: 'To be seen through', floor: 0.35, ceiling: 0.8 },
  { label: 'Pit', hint: 'Shallow enough to jump out of', floor: -0.5 },
  { label: 'Crawl space', hint: 'Passed by crouching', ceiling: 0.6 },
  { label: 'Tall hall', hint: 'As tall as two storeys', ceiling: 2.25 },
] as const;

export function presetHeights(doc: MapDoc, preset: { floor?: number; ceiling?: number }): Meaning {
  const base = toUnits(heightsOf(doc, {}).floor);
  const lifted = (height?: number): number | undefined =>
    height === undefined ? undefined : toCells(base + toUnits(height));
  return { floor: lifted(preset.floor), ceiling: lifted(preset.ceiling) };
}

const CELL_TOOLS: readonly ToolName[] = ['brush', 'line', 'rectangle', 'room', 'fill'];

/** Sets the brush, and changes to a tool that can lay it down. */
export function choose({ brush, tool }: EditorSession, choice: Brush): void {
  batch(() => {
    brush.value = choice;
    if (choice.type === 'thing' || !CELL_TOOLS.includes(tool.peek())) tool.value = 'brush';
  });
}

/** The open cell on the brush, which a floor, a ceiling or a preset adds to. */
export function openMeaningOf(brush: Brush): Meaning | null {
  const meaning = brush.type === 'cell' && brush.glyph === undefined ? brush.meaning : undefined;
  return meaning && !isWall(meaning) ? meaning : null;
}
