import { addWire, removeWire, thingsAt } from '../../../../engine/edit';
import { isSameCell } from '../../../../engine/edit/draft';
import { isSequence, isWiredTo } from '../../../../engine/edit/wires';
import { KINDS } from '../../../../engine/things/registry';
import type { Tool } from './tool';

export const wire: Tool = {
  label: 'Wire',
  key: 'W',
  hint: 'Click a switch, a plate, a gate or the like, and then what it works. The same again cuts the wire.',
  press(session, first, draft) {
    const from = thingsAt(draft, first.cell).find(({ data }) => KINDS.get(data.kind)?.targets);
    if (!from) {
      session.say('No wire can start here. Click a switch, a plate or a lamp.');
      return null;
    }
    return {
      isTwoClicks: true,
      sketch: (spot) => ({ from: from.cell, to: spot }),
      end({ cell }): void {
        const to = thingsAt(draft, cell).find(
          ({ data }) =>
            KINDS.get(data.kind)?.onSignal &&
            !(isSameCell(cell, from.cell) && data.kind === from.data.kind),
        );
        if (!to) return session.say('Nothing here answers to a wire.');
        const toggle = isWiredTo(from, to) && !isSequence(to.data) ? removeWire : addWire;
        const { thing } = session.apply(toggle(from.ref, to.ref));
        if (thing) session.selection.value = { type: 'thing', ref: thing };
      },
    };
  },
};
