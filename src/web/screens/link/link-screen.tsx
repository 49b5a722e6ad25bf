import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { mapLines } from '../../../engine/replay/lines';
import { LINK_VERSION, payloadAfterVersion, readLink } from '../../../engine/share/link';
import { Player } from '../../player/game/player';
import { sourceOf } from '../../player/game/source';
import { OpenRoom } from '../../player/open-room';
import type { RoomFile } from '../../player/room-file';
import { QuietButton } from '../../ui/buttons';
import '../../player/share/share.css';
import { cloneState } from '../../../engine/model/state';
import { openReplay, partsOf } from '../../../engine/replay/open';
import { step } from '../../../engine/sim/step';

const TICKS_PER_SLICE = 5000;

/** Whether a replay leads from the very start to the exit, or to a game's ending. The page draws meanwhile. */
async function provesFinish(text: string, mapText: string, signal: AbortSignal): Promise<boolean> {
  const { replay } = openReplay(text, { mapText });
  // With a start of its own, it could begin behind the locked door.
  if (!replay || replay.script.start || replay.script.room) return false;
  const last = partsOf(replay).at(-1)!;
  const state = cloneState(last.start);
  for (const command of last.commands) {
    if (command.type !== 'hold') continue;
    for (let i = 0; i < command.ticks && !state.finished; i++) {
      step(last.world, state, command.input);
      if (state.tick % TICKS_PER_SLICE === 0) await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return false;
    }
  }
  return state.finished;
}

interface Opened {
  readonly payload: string;
  readonly file: RoomFile;
  readonly replay?: string;
}

async function open(path: string): Promise<Opened> {
  const payload = payloadAfterVersion(path);
  const { map, replay } = await readLink(payload);
  return { payload, file: { name: 'room.json', text: map, locate: () => null }, replay };
}

/** What a share link opens. `path` is all that follows `#/v`. */
export function LinkScreen({ path }: { readonly path: string }): JSX.Element {
  const [link, setLink] = useState<Opened | Error | null>(null);
  useEffect(() => void open(path).then(setLink, setLink), []);

  if (!(link instanceof Error)) return link ? <LinkedRoom {...link} /> : <main class="play" />;
  return (
    <main class="panel bad-link">
      <h1>This link cannot be opened</h1>
      <p role="alert">{link.message}</p>
      <a href="#/">Go to Roomcast</a>
    </main>
  );
}

function LinkedRoom({ payload, file, replay }: Opened): JSX.Element {
  const source = useMemo(() => sourceOf({ file }), []);
  const [title, setTitle] = useState(source.doc.title);
  const [isProved, setProved] = useState(false);
  /** A file that the player dropped is open, in place of the link's room. */
  const [isGuest, setGuest] = useState(false);

  useEffect(() => {
    const leaving = new AbortController();
    if (replay) void provesFinish(replay, file.text, leaving.signal).then(setProved);
    return (): void => leaving.abort();
  }, []);

  useEffect(() => {
    const before = document.title;
    if (title) document.title = `${title} · Roomcast`;
    return (): void => void (document.title = before);
  }, [title]);

  // With the map put back in, it runs anywhere once it is downloaded from the viewer.
  const whole = {
    name: 'room.replay',
    text: [...mapLines(file.text), replay].join('\n'),
    isRoute: true,
  };
  const watchLabel = isProved ? 'Watch the proof' : 'Watch the replay';
  const edit = (
    <QuietButton onClick={() => location.assign(`#/edit/v${LINK_VERSION}/${payload}`)}>
      Edit a copy
    </QuietButton>
  );
  const proved = isProved && !isGuest && <p>✓ Proved finishable</p>;

  if (!source.lone) {
    return (
      <Player
        source={source}
        Room={OpenRoom}
        entries={(playthrough) => (
          <>
            {replay && <button onClick={() => void playthrough.watch(whole)}>{watchLabel}</button>}
            {edit}
            {proved}
          </>
        )}
      />
    );
  }
  return (
    <Player
      source={source}
      Room={OpenRoom}
      returnsToLone
      onOpen={(opened, world) => {
        setTitle(world.name);
        setGuest(opened !== file);
      }}
      featured={(player) =>
        replay &&
        !isGuest &&
        !player.watching.value && (
          <QuietButton onClick={() => void player.watch(whole)}>{watchLabel}</QuietButton>
        )
      }
      extras={!isGuest && edit}
    >
      <header class="link-title">
        {title && <h1>{title}</h1>}
        {proved}
      </header>
    </Player>
  );
}
