import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { setField } from '../../../../engine/edit';
import { ShareDialog } from '../../../player/share/share-dialog';
import { FileButton, QuietButton } from '../../../ui/buttons';
import type { EditorSession } from '../session';
import { downloadRoom, fileNameOf, titleOf } from './drafts';
import { FileSaver } from './file-saver';
import { acceptMaps, openFiles } from './import-map';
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
  const { document } = workspace.saver.value;
  const fileName = workspace.saver.value.fileName.value;
  const named = { name: document.doc.value?.name, fileName };
  const save = (): void => downloadRoom({ ...named, text: document.text.peek() });

  useLayoutEffect(() => {
    const leaving = new AbortController();
    acceptMaps(workspace, session, leaving.signal);
    return (): void => leaving.abort();
  }, [workspace, session]);

  return (
    <div class="file-bar">
      <input
        aria-label="Room name"
        placeholder={titleOf({ fileName })}
        value={named.name ?? ''}
        disabled={document.isUnreadable.value}
        onInput={({ currentTarget: { value } }) => {
          document.applyKeystroke(setField(['name'], value || undefined));
        }}
      />
      <SavedState workspace={workspace} session={session} />
      <div class="file-actions">
        <QuietButton onClick={() => void showMyRooms(workspace)}>My rooms</QuietButton>
        <QuietButton onClick={() => void workspace.open('/new')}>New</QuietButton>
        <FileButton label="Open or import" onFiles={(files) => void openFiles(workspace, files)} />
        <QuietButton onClick={save}>Download</QuietButton>
        <QuietButton class="share-room" onClick={() => setSharing(true)}>
          Share
        </QuietButton>
      </div>
      <Notices workspace={workspace} onDownload={save} />
      {isSharing && (
        <ShareDialog
          map={document.text.peek()}
          name={fileNameOf(named)}
          locate={session.locate}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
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
      {lines.length > 0 && (
        <div role="status">
          <p>{lines.join('\n')}</p>
          <QuietButton onClick={() => (workspace.notice.value = [])}>Dismiss</QuietButton>
        </div>
      )}
    </div>
  );
}
