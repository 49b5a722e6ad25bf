import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { QuietButton } from '../../ui/buttons';
import type { SolvedRoom, Solver } from '../ask-solver';
import { withoutExtension } from '../room-file';
import type { RoomPlayer } from '../loop/room-player';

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
    const show = ({ verdict, reason, replay }: SolvedRoom): void => {
      if (search.signal.aborted) return;
      setSolving(false);
      if (replay)
        void player.watch({
          name: `${withoutExtension(name)}-route.replay`,
          text: replay,
          isRoute: true,
        });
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
