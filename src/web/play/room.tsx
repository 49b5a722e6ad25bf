import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Opening } from '../../engine/sim/start';
import type { Action } from '../input/bindings';
import { ActionButton } from '../ui/action-button';
import { QuietButton } from '../ui/quiet-button';
import { GameCards } from './hud/game-cards';
import { Hud, Toast } from './hud/hud';
import { Instruments } from './instruments';
import { KeyHelp } from './key-help';
import { Automap } from './plans/automap';
import { Survey } from './plans/survey';
import { changePreference, muted, stageOptions } from './preferences';
import { ReportPanel } from './report-panel';
import { RewindButton } from './rewind-button';
import type { Arrival } from './room-file';
import type { RoomListener, RoomPlayer } from './room-player';
import { SolveButton, type Solver } from './solve-button';
import { useRoomPlayer } from './use-room-player';
import './play.css';

/** A new `file`, `replay` or `start` opens the room anew, so keep each the same object meanwhile. */
export interface RoomProps extends Arrival, RoomListener {
  /** Where play begins, in place of the map's start. */
  readonly start?: Opening;
  /** Adds a Solve button. */
  readonly solve?: Solver;
  /** Adds a Leave button. */
  readonly onLeave?: () => void;
  /** Buttons that act on the open room, for both the toolbar and the finished card. */
  readonly actions?: (player: RoomPlayer) => ComponentChildren;
  /** More for the toolbar. */
  readonly extras?: ComponentChildren;
  /** More buttons for the finished card. */
  readonly finishExtras?: ComponentChildren;
  /** Laid over the picture. One with the class `panel` is centred. */
  readonly children?: ComponentChildren;
}

/** Plays a room, or shows a replay of it. It fills its parent, and hears the whole page's keys. */
export function Room(props: RoomProps): JSX.Element {
  const { file, replay, start, solve, onLeave, onOpen, onFinish } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const showsHelp = useSignal(false);
  const survey = useSignal<Survey | null>(null);
  const { player, trouble } = useRoomPlayer(canvas, { onPress: perform, onOpen, onFinish });
  useEffect(() => void player?.open({ file, replay }, start), [player, file, replay, start]);

  const watching = player?.watching.value;
  const game = watching ? null : player?.game.value;
  const view = watching?.viewer.view ?? game?.view;
  const report = player?.report.value;
  const opening = player?.opening.value;

  function perform(action: Action): void {
    if (action === 'map' && view) {
      survey.value = survey.value?.view === view ? null : new Survey(view);
    }
    if (action === 'storeyUp') survey.value?.climb(1);
    if (action === 'storeyDown') survey.value?.climb(-1);
    if (action === 'restart') player?.restart();
    if (action === 'watch' && game) player?.watchRecording();
    if (action === 'help') showsHelp.value = !showsHelp.value;
    if (action === 'download') player?.downloadRecording();
    changePreference(action);
    // A paused viewer draws only when it is asked to.
    watching?.viewer.wake();
  }

  const button = (action: Action, label: string): JSX.Element => (
    <ActionButton action={action} label={label} perform={perform} />
  );
  const leave = onLeave && <QuietButton onClick={onLeave}>Leave</QuietButton>;

  return (
    <div class="room">
      <div class="picture">
        <canvas class="view" ref={canvas} role="img" aria-label="The room, in first person" />
        {view && <Instruments view={view} />}
        <nav class="toolbar" aria-label="Game">
          {view && button('help', 'Keys')}
          {view && button('map', 'Map')}
          {game && <RewindButton controls={player!.controls} />}
          {view && button('look', stageOptions.value.look === 'classic' ? 'Textured' : 'Classic')}
          {view && button('mute', muted.value ? 'Unmute' : 'Mute')}
          {view && button('download', 'Recording')}
          {view && solve && <SolveButton key={player!.room} player={player!} solve={solve} />}
          {view && props.actions?.(player!)}
          {props.extras}
          {leave}
        </nav>
        {view && <Hud view={view} />}
        {game && (
          <GameCards game={game} perform={perform}>
            {props.actions?.(player!)}
            {props.finishExtras}
            {leave}
          </GameCards>
        )}
        {view && survey.value?.view === view && <Automap survey={survey.value} perform={perform} />}
        {view && <Toast view={view} />}
        {opening && (
          <p class="notice" role="status">
            Opening {opening}…
          </p>
        )}
        {showsHelp.value && <KeyHelp isWatching={Boolean(watching)} />}
        {report && <ReportPanel report={report} onClose={() => (player!.report.value = null)} />}
        {props.children}
        {trouble && (
          <p class="panel trouble" role="alert">
            {trouble}
          </p>
        )}
      </div>
      {watching && (
        <watching.Bar
          key={watching}
          viewer={watching.viewer}
          onTakeOver={() => player!.takeOver()}
          onClose={() => player!.closeViewer()}
        />
      )}
    </div>
  );
}
