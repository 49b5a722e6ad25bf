import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { QuietButton } from '../../ui/quiet-button';
import { withoutExtension } from '../room-file';
import type { RoomPlayer } from '../loop/room-player';

export interface Answer {
  readonly verdict: 'solved' | 'unsolvable' | 'unknown';
  readonly reason: string;
  /** The route, as a replay's text. Null unless it is solved. */
  readonly replay: string | null;
}

/** Once the signal is aborted, its answer is not wanted. */
export type Solver = (mapText: string, signal: AbortSignal) => Promise<Answer>;

interface Props {
  readonly player: RoomPlayer;
  readonly solve: Solver;
}

/** Shows the route in the viewer, or says why there is none. */
export function SolveButton({ player, solve }: Props): JSX.Element {
  const [isSolving, setSolving] = useState(false);

  useEffect(() => {
    if (!isSolving || !player.room) return;
    const { name, text } = player.room.file;
    const search = new AbortController();
    const show = ({ verdict, reason, replay }: Answer): void => {
      if (search.signal.aborted) return;
      setSolving(false);
      if (replay)
        void player.watch({ name: `${withoutExtension(name)}-route.replay`, text: replay });
      else if (verdict === 'unsolvable') player.tell(`${name} cannot be finished`, reason);
      else player.tell(`The solver has no answer for ${name}`, reason);
    };
    solve(text, search.signal).then(show, ({ message }: Error) =>
      show({ verdict: 'unknown', reason: message, replay: null }),
    );
    return (): void => search.abort();
  }, [isSolving]);

  return (
    <QuietButton onClick={() => setSolving(!isSolving)}>
      {isSolving ? 'Stop solving' : 'Solve'}
    </QuietButton>
  );
}
