import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playedText } from '../../../../engine/edit/game/files';
import { guideInWorker, solveRoom } from '../../../player/ask-solver';
import { Player } from '../../../player/game/player';
import { sourceOf, type GameSource } from '../../../player/game/source';
import { Room, type RoomProps } from '../../../player/room';
import { QuietButton } from '../../../ui/buttons';
import type { EditorSession, PlayOptions } from '../session';

interface Props {
  readonly session: EditorSession;
  readonly options: PlayOptions;
}

function GuidedRoom(props: RoomProps): JSX.Element {
  return <Room {...props} solve={solveRoom} guide={guideInWorker} />;
}

/** The whole game as a player gets it, except that no progress is kept. */
export function GamePlaytest({ session, options }: Props): JSX.Element {
  const source = useMemo((): GameSource => {
    const text = playedText(session.game!.files.peek());
    const file = { name: 'game.json', text, locate: session.locate, isOwn: true };
    const replay = options.replay ? { name: 'route.replay', text: options.replay } : undefined;
    return { ...sourceOf({ file, replay }), keeping: 'none' };
  }, [options]);
  const back = (
    <QuietButton onClick={() => (session.playing.value = null)}>Back to the editor</QuietButton>
  );
  return (
    <div class="bench-playtest">
      <Player
        source={source}
        Room={GuidedRoom}
        entries={() => back}
        extras={back}
        afterEnding={back}
      />
    </div>
  );
}

/** The game itself, over the editor, on a copy of the text. */
export function Playtest({ session, options }: Props): JSX.Element {
  const arrival = useMemo(() => {
    const file = {
      name: 'room.json',
      text: session.document.mapText.peek(),
      locate: session.locate,
      isOwn: true,
    };
    return {
      file,
      replay: options.replay ? { name: 'route.replay', text: options.replay } : undefined,
    };
  }, [options]);
  return (
    <main class="play bench-playtest">
      <Room
        {...arrival}
        start={options.start}
        solve={solveRoom}
        guide={guideInWorker}
        onLeave={() => (session.playing.value = null)}
      />
    </main>
  );
}
