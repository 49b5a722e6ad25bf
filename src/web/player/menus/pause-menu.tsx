import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../platform/input/bindings';
import { SettingsPanel } from '../settings/settings-panel';
import { KeyList } from './key-help';
import { NO_RECORDING, type RoomPlayer } from '../loop/room-player';
import { hasContent } from '../hud/feedback-panel';
import { Modal } from './modal';

interface Props {
  readonly player: RoomPlayer;
  readonly hasHints: boolean;
  readonly hasMap: boolean;
  readonly perform: (action: Action) => void;
  readonly onResume: () => void;
  readonly onLeave?: () => void;
  /** More buttons, for what can be done with the room. */
  readonly children: ComponentChildren;
}

export function PauseMenu(props: Props): JSX.Element {
  const { player, hasHints, hasMap, perform, onResume, onLeave, children } = props;
  const [page, setPage] = useState<'keys' | 'settings' | 'restart' | null>(null);
  const back = (): void => setPage(null);
  const { world, isWhole } = player.game.value!.recorder;
  const resumeAnd = (action: Action) => (): void => {
    onResume();
    perform(action);
  };

  return (
    <>
      <Modal title="Paused" class="pause" onClose={onResume}>
        {world.name && <p class="subtitle">{world.name}</p>}
        <div class="contents">
          <button autofocus onClick={onResume}>
            Resume
          </button>
          {hasHints && <button onClick={resumeAnd('hint')}>Hint</button>}
          {hasMap && <button onClick={resumeAnd('map')}>Map</button>}
          <button onClick={() => setPage('restart')}>Restart</button>
          <button onClick={() => setPage('keys')}>Keys</button>
          <button onClick={() => setPage('settings')}>Settings</button>
          {document.fullscreenEnabled && (
            <button onClick={resumeAnd('fullScreen')}>
              {document.fullscreenElement ? 'Exit full screen' : 'Full screen'}
            </button>
          )}
          {onLeave && <button onClick={onLeave}>Leave</button>}
        </div>
        <footer>
          <button disabled={!isWhole} onClick={() => perform('watch')}>
            Watch
          </button>
          <button disabled={!isWhole} onClick={() => perform('download')}>
            Download recording
          </button>
          {hasContent(player.feedback.value) && (
            <button onClick={() => ((player.feedback.value = null), onResume())}>
              Close the report
            </button>
          )}
          {children}
        </footer>
        {!isWhole && <p class="remark">{NO_RECORDING}</p>}
      </Modal>
      {page === 'settings' && <SettingsPanel onClose={back} />}
      {page === 'keys' && (
        <Modal title="Keys" class="key-help" onClose={back}>
          <div class="scroll" tabIndex={0} role="group" aria-label="The list of keys">
            <KeyList isWatching={false} />
          </div>
          <footer>
            <button autofocus onClick={back}>
              Back
            </button>
          </footer>
        </Modal>
      )}
      {page === 'restart' && (
        <Modal title="Start this room over?" onClose={back}>
          <footer>
            <button onClick={back}>Keep my place</button>
            <button onClick={() => player.beginAgain()}>Start over</button>
          </footer>
        </Modal>
      )}
    </>
  );
}
