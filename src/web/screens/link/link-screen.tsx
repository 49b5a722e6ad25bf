import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { mapLines } from '../../../engine/replay/lines';
import { LINK_VERSION, payloadAfterVersion, readLink } from '../../../engine/share/link';
import { guideInWorker } from '../../player/ask-solver';
import { useInbox } from '../../player/inbox';
import { Room } from '../../player/room';
import type { RoomFile } from '../../player/room-file';
import type { RoomPlayer } from '../../player/loop/room-player';
import { QuietButton } from '../../ui/buttons';
import { ShareButton } from '../../player/share/share-button';
import '../../player/share/share.css';
import { cloneState } from '../../../engine/model/state';
import { openReplay } from '../../../engine/replay/open';
import { step } from '../../../engine/sim/step';

const TICKS_PER_SLICE = 5000;

/** Whether a replay leads from the map's own start to an exit. The page draws meanwhile. */
async function provesFinish(text: string, mapText: string, signal: AbortSignal): Promise<boolean> {
  const { replay } = openReplay(text, { mapText });
  // With a start of its own, it could begin behind the locked door.
  if (!replay || replay.script.start) return false;
  const state = cloneState(replay.start);
  for (const command of replay.commands) {
    if (command.type !== 'hold') continue;
    for (let i = 0; i < command.ticks && !state.finished; i++) {
      step(replay.world, state, command.input);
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

  if (!(link instanceof Error)) return <main class="play">{link && <LinkedRoom {...link} />}</main>;
  return (
    <main class="panel bad-link">
      <h1>This link cannot be opened</h1>
      <p role="alert">{link.message}</p>
      <a href="#/">Go to Roomcast</a>
    </main>
  );
}

function LinkedRoom({ payload, file, replay }: Opened): JSX.Element {
  const [title, setTitle] = useState('');
  const [isProved, setProved] = useState(false);
  /** A file that the player dropped is open, in place of the link's room. */
  const [isGuest, setGuest] = useState(false);
  const inbox = useInbox();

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
  const watch = (player: RoomPlayer): void =>
    void player.watch({ name: 'room.replay', text: [...mapLines(file.text), replay].join('\n') });
  const edit = (): void => location.assign(`#/edit/v${LINK_VERSION}/${payload}`);

  return (
    <Room
      file={file}
      inbox={inbox}
      onOpen={(opened, world) => {
        setTitle(world.name);
        setGuest(opened !== file);
      }}
      onLeave={isGuest ? (): void => void (inbox.arrival.value = null) : undefined}
      guide={guideInWorker}
      featured={(player) =>
        replay &&
        !isGuest &&
        !player.watching.value && (
          <QuietButton onClick={() => watch(player)}>
            {isProved ? 'Watch the proof' : 'Watch the replay'}
          </QuietButton>
        )
      }
      actions={(player) => <ShareButton player={player} />}
      extras={!isGuest && <QuietButton onClick={edit}>Edit a copy</QuietButton>}
    >
      <header class="link-title">
        {title && <h1>{title}</h1>}
        {isProved && !isGuest && <p>✓ Proved finishable</p>}
      </header>
    </Room>
  );
}
