import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playedText } from '../../../../engine/edit/game/files';
import { askOnce } from '../../../platform/solver/connection';
import type { GameAnswer } from '../../../platform/solver/game-answer';
import { startSolver } from '../../../platform/solver/start';
import type { GameDocument } from './game-document';
import { surveyOf } from './survey';

interface Props {
  readonly game: GameDocument;
  readonly onWatch: (replay: string) => void;
}

const PAUSE_MS = 400;
const TITLES: Record<string, string> = { solved: 'Solved', unsolvable: 'Unsolvable' };

/** Whether the whole game can be finished, its errors, and the traps that span its rooms. */
export function GameVerdict({ game, onWatch }: Props): JSX.Element {
  const rooms = surveyOf(game);
  const { doc, problems } = game.reading.value;
  const faults = [
    ...problems.map(({ line, message }) => `The game's file, line ${line}: ${message}`),
    ...rooms.flatMap(({ name, fault }) => (fault ? `${name}: ${fault}` : [])),
  ];
  const isFaulty = !doc || rooms.some(({ fault }) => fault);
  const hasExit = rooms.some(({ leadsTo }) => leadsTo.length > 0);
  const answer = useAnswer(isFaulty || !hasExit ? null : playedText(game.files.value));
  const [state, title, detail] = isFaulty
    ? ['unsolvable', 'Has errors', 'Mend them to get a verdict.']
    : !hasExit
      ? ['idle', 'No exit', 'Players can wander, and there is nothing to solve.']
      : answer
        ? [answer.verdict, TITLES[answer.verdict] ?? 'Unknown', answer.reason.replace(/\.?$/, '.')]
        : ['working', 'Solving…', ''];
  return (
    <div
      class="game-verdict"
      role="status"
      aria-label="Verdict on the game"
      aria-busy={state === 'working'}
    >
      <p class={`verdict ${state}`}>
        <strong>{title}</strong> {detail}{' '}
        {answer?.replay && <button onClick={() => onWatch(answer.replay!)}>Watch the route</button>}
      </p>
      <ul>
        {[...faults, ...(answer?.warnings ?? [])].map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </div>
  );
}

function useAnswer(packed: string | null): GameAnswer | null {
  const [last, setLast] = useState<{ packed: string; answer: GameAnswer } | null>(null);
  useEffect(() => {
    if (packed === null) return;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await askOnce<GameAnswer>(startSolver, { game: packed }, asking.signal).catch(
        ({ message }: Error): GameAnswer => ({
          verdict: 'unknown',
          reason: message,
          warnings: [],
          replay: null,
        }),
      );
      if (!asking.signal.aborted) setLast({ packed, answer });
    }, PAUSE_MS);
    return (): void => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [packed]);
  return last?.packed === packed ? last.answer : null;
}
