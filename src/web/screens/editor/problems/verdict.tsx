import type { ComponentChildren, JSX } from 'preact';
import { proofText } from '../../../../engine/solve/proof';
import { kindOf } from '../../../../engine/things/registry';
import type { TrapAnswer } from '../../../platform/solver/trap-answer';
import { QuietButton } from '../../../ui/buttons';
import type { EditorSession } from '../session';
import { judgementOf } from './judgement';
import './problems.css';

/** How the solver writes a place: "at 7,3", or "at 7,3,1" upstairs. */
const PLACE = /(?<=\bat )(\d+,\d+(?:,\d+)?)/;

/** Whether the room can be finished, as of the latest edit. */
export function Verdict({ session }: { readonly session: EditorSession }): JSX.Element {
  const [state, title, detail] = describe(session);
  const brought = session.game?.brought() ?? [];
  return (
    <p
      class={`verdict ${state}`}
      role="status"
      aria-label="Verdict"
      aria-busy={state === 'working'}
    >
      <strong>{title}</strong> {detail}
      {brought.length > 0 && ` The player arrives with: ${brought.join(', ')}.`}
    </p>
  );
}

function describe(session: EditorSession): [state: string, title: string, ComponentChildren] {
  const { document } = session;
  const judgement = judgementOf(document).value;
  if (judgement.is === 'faulty') return ['unsolvable', 'Has errors', 'Mend them to get a verdict.'];
  if (!document.world.value?.things.some((thing) => kindOf(thing).isGoal)) {
    return ['idle', 'No exit yet', 'Add one, and the solver looks for a route.'];
  }
  if (judgement.is === 'failed') return ['unknown', 'Unknown', judgement.why];
  if (judgement.is !== 'answered') return ['working', 'Solving…', null];

  const { answer } = judgement;
  if (answer.verdict === 'unknown') return ['unknown', 'Unknown', `${answer.reason}.`];
  if (answer.verdict === 'unsolvable') {
    return ['unsolvable', 'Unsolvable', withCells(`${answer.reason}.`, session)];
  }
  const watch = (): void => session.play({ replay: proofText(answer, document.mapText.peek()) });
  return [
    'solved',
    'Solved',
    <>
      {answer.reason}. {aboutTraps(judgement.traps)}{' '}
      <QuietButton onClick={watch}>Watch the route</QuietButton>
    </>,
  ];
}

function aboutTraps(answer: TrapAnswer | null | undefined): string {
  if (!answer) return answer === null ? '' : 'Looking for traps…';
  const { traps, safe } = answer;
  if (safe !== false) return safe ? 'It has no trap.' : 'No trap was found.';
  return traps.length === 1 ? 'It has 1 trap.' : `It has ${traps.length} traps.`;
}

function withCells(reason: string, session: EditorSession): ComponentChildren {
  return reason.split(PLACE).map((part, index) => {
    if (index % 2 === 0) return part;
    const [x, y, storey = 0] = part.split(',').map(Number);
    return <QuietButton onClick={() => session.reveal([x, y], storey)}>{part}</QuietButton>;
  });
}
