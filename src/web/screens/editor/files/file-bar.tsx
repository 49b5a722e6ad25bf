import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { setField } from '../../../../engine/edit';
import { playedText } from '../../../../engine/edit/game/files';
import { ShareDialog } from '../../../player/share/share-dialog';
import { FileButton, QuietButton } from '../../../ui/buttons';
import { Select } from '../../../ui/fields';
import { showGameDialog } from '../game/game-dialog';
import type { GameDocument } from '../game/game-document';
import { withMedia } from '../game/media';
import { showNewGame, Templates } from '../game/new-game';
import { roomName } from '../game/survey';
import type { EditorSession } from '../session';
import { downloadRoom, fileNameOf, titleOf } from './drafts';
import { FileSaver } from './file-saver';
import { acceptMaps, openFiles, withFiles } from './import-map';
import { showMyRooms } from './my-rooms';
import type { Workspace } from './workspace';
import './files.css';

interface Props {
  readonly workspace: Workspace;
  readonly session: EditorSession;
}

/** The room's name, whether it is saved, and the file buttons. It also takes pastes and drops. */
export function FileBar({ workspace, session }: Props): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const { document, game, locate } = session;
  const { project } = workspace.saver.value;
  const fileName = game ? undefined : workspace.saver.value.fileName.value;
  const named = { name: project.name.value, fileName };
  const saveGame = async (): Promise<void> => {
    const { text, notes } = await withMedia(project.text.peek(), locate);
    downloadRoom({ ...named, text });
    if (notes.length > 0) workspace.notice.value = ['The zip lacks some files.', ...notes];
  };
  const save = (): void =>
    game ? void saveGame() : downloadRoom({ ...named, text: project.text.peek() });
  const showGame = (): Promise<void> =>
    game
      ? showGameDialog(workspace)
      : showNewGame(workspace, () => withFiles({ text: document.text.peek(), locate }));
  const begin = async (): Promise<void> => {
    await workspace.open('/new');
    workspace.offersTemplates.value = true;
  };

  useLayoutEffect(() => {
    const leaving = new AbortController();
    acceptMaps(workspace, session, leaving.signal);
    return (): void => leaving.abort();
  }, [workspace, session]);

  return (
    <div class="file-bar">
      <QuietButton class="show-game" onClick={() => void showGame()}>
        Game
      </QuietButton>
      {game && <RoomChoice game={game} />}
      <input
        aria-label="Room name"
        placeholder={titleOf({ fileName: game?.room.value ?? fileName })}
        value={document.doc.value?.name ?? ''}
        disabled={document.isUnreadable.value}
        onInput={({ currentTarget: { value } }) => {
          document.applyKeystroke(setField(['name'], value || undefined));
        }}
      />
      <SavedState workspace={workspace} session={session} />
      <div class="file-actions">
        <QuietButton onClick={() => void showMyRooms(workspace)}>My rooms</QuietButton>
        <QuietButton onClick={() => void begin()}>New</QuietButton>
        <FileButton label="Open or import" onFiles={(files) => void openFiles(workspace, files)} />
        <QuietButton onClick={save}>Download</QuietButton>
        <QuietButton class="share-room" onClick={() => setSharing(true)}>
          Share
        </QuietButton>
      </div>
      <Notices workspace={workspace} onDownload={save} />
      {isSharing && (
        <ShareDialog
          map={game ? playedText(game.files.peek()) : document.text.peek()}
          name={fileNameOf(named)}
          locate={session.locate}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}

function RoomChoice({ game }: { readonly game: GameDocument }): JSX.Element {
  return (
    <label class="field room-choice">
      <span>Room</span>
      <Select
        isQuiet
        options={game.rooms.value.map((file, i) => [file, `${i + 1}. ${roomName(game, file)}`])}
        value={game.room.value}
        onChange={(file) => game.open(file)}
      />
    </label>
  );
}

function SavedState({ workspace, session }: Props): JSX.Element {
  const saver = workspace.saver.value;
  const isFile = saver instanceof FileSaver;
  const kept = isFile && saver.conflict.value ? 'failed' : saver.state.value.is;
  const is = kept !== 'failed' && session.unenteredFields.value > 0 ? 'typing' : kept;
  const words = {
    untouched: 'New room',
    typing: 'Editing a field…',
    saving: 'Saving…',
    saved: isFile ? `Saved to ${saver.file.name}` : 'Saved in this browser',
    failed: 'Not saved',
  };
  return <span class={`saved-state ${is}`}>{words[is]}</span>;
}

interface NoticesProps extends Pick<Props, 'workspace'> {
  readonly onDownload: () => void;
}

function Notices({ workspace, onDownload }: NoticesProps): JSX.Element {
  const saver = workspace.saver.value;
  const state = saver.state.value;
  const lines = workspace.notice.value;
  return (
    <div class="file-notices">
      {state.is === 'failed' && (
        <div role="alert">
          <p>{state.why} You can go on working, but download the room before you leave.</p>
          <QuietButton onClick={onDownload}>Download the file</QuietButton>
        </div>
      )}
      {saver instanceof FileSaver && saver.conflict.value && (
        <div role="alert">
          <p>
            {saver.file.name} changed on disk while you were editing it. Which version should it
            hold? The other is kept in My rooms.
          </p>
          <QuietButton onClick={() => saver.choose('mine')}>Keep mine</QuietButton>
          <QuietButton onClick={() => saver.choose('file')}>Use the file's</QuietButton>
        </div>
      )}
      {workspace.offersTemplates.value && state.is === 'untouched' && (
        <section aria-label="Templates">
          <p>Draw in this room, or begin with a whole game:</p>
          <Templates workspace={workspace} />
          <QuietButton onClick={() => (workspace.offersTemplates.value = false)}>
            Keep the blank room
          </QuietButton>
        </section>
      )}
      {lines.length > 0 && (
        <div role="status">
          <p>{lines.join('\n')}</p>
          <QuietButton onClick={() => (workspace.notice.value = [])}>Dismiss</QuietButton>
        </div>
      )}
    </div>
  );
}
