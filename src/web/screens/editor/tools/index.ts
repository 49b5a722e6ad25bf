import type { ToolName } from '../session';
import { brush, eraser, fill, ceiling, floor, line, pick, rectangle, room } from './cell-tools';
import { area, opening, shape } from './figure-tools';
import { portal } from './portal';
import { select } from './select';
import { start } from './start';
import type { Tool } from './tool';
import { wire } from './wire';

/** It edits nothing: the plan itself follows the pointer. */
const pan: Tool = {
  label: 'Pan',
  key: 'H',
  hint: 'Drag the plan. So do Space, the middle button and two fingers.',
  press: () => null,
};

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  select,
  pan,
  brush,
  eraser,
  line,
  rectangle,
  room,
  fill,
  pick,
  floor,
  ceiling,
  shape,
  opening,
  area,
  start,
  portal,
  wire,
};

/** As the tool rail sets them out. */
export const TOOL_GROUPS: readonly (readonly ToolName[])[] = [
  ['select', 'pan'],
  ['room', 'brush', 'eraser', 'line', 'rectangle', 'fill', 'pick'],
  ['shape', 'opening', 'area'],
  ['floor', 'ceiling'],
  ['start', 'portal', 'wire'],
];
