import { changeHeights } from '../../../../engine/edit';
import { stroke } from './painting';
import type { Tool } from './tool';

/** In cells: a step that can be walked up. Five of them climb a storey. */
export const HEIGHT_STEP = 0.25;

function heightTool(part: 'floor' | 'ceiling', label: string, key: string): Tool {
  return {
    label,
    key,
    hint: `Click or drag to raise the ${part}. Shift or the right button lowers it.`,
    isReversible: true,
    press: (session, { cell, isReversed }) =>
      stroke(session, cell, (cells) =>
        changeHeights(cells, { [part]: isReversed ? -HEIGHT_STEP : HEIGHT_STEP }),
      ),
  };
}

export const floor = heightTool('floor', 'Floor height', 'F');
export const ceiling = heightTool('ceiling', 'Ceiling height', 'C');
