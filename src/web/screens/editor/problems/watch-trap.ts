import { trapText } from '../../../../engine/solve/traps/trap-text';
import type { MarkedTrap } from '../../../platform/solver/trap-answer';
import type { EditorSession } from '../session';

/** Plays the way into a trap, over the editor. */
export function watchTrap(session: EditorSession, trap: MarkedTrap): void {
  session.play({ replay: trapText(trap, session.document.mapText.peek()) });
}
