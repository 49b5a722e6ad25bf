import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { guideInWorker, solveRoom } from '../../../player/ask-solver';
import { Room } from '../../../player/room';
import type { EditorSession, PlayOptions } from '../session';

interface Props {
  readonly session: EditorSession;
  readonly options: PlayOptions;
}

/** The game itself, over the editor, on a copy of the text. */
export function Playtest({ session, options }: Props): JSX.Element {
  const arrival = useMemo(() => {
    const file = {
      name: 'room.json',
      text: session.document.text.peek(),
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
