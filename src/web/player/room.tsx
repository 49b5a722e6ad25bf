import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { StartPose } from '../../engine/sim/start';
import { StyleOffer } from './import/style-offer';
import { CaptionList, Hud, Toast } from './hud/hud';
import type { Action } from '../platform/input/bindings';
import { labelFor } from '../platform/input/key-labels';
import { TouchControls } from './hud/touch-controls';
import { changePreference } from '../platform/settings/preferences';
import { ActionButton, FileButton, QuietButton } from '../ui/buttons';
import type { Standby } from './loop/game';
import { GameCards, type Onward } from './hud/game-cards';
import type { Inbox } from './inbox';
import { Instruments } from './hud/instruments';
import { KeyHelp, Offered } from './menus/key-help';
import { MapRequestPanel, TakeOverQuestion } from './menus/questions';
import { PauseMenu, usePause } from './menus/pause-menu';
import { Automap } from './automap/automap';
import { AutomapView } from './automap/automap-view';
import { FeedbackPanel } from './hud/feedback-panel';
import { RewindButton } from './hud/rewind-button';
import type { Arrival } from './room-file';
import type { RoomListener, RoomPlayer } from './loop/room-player';
import { useHint, type Guide } from './hints/use-hint';
import type { Solver } from './ask-solver';
import { SolveButton } from './menus/solve-button';
import { useRoomPlayer } from './loop/use-room-player';
import './room.css';
import './menus/menus.css';

/** A new `file`, `replay` or `start` opens the room anew, so keep each the same object meanwhile. */
export interface RoomProps extends Partial<Arrival>, RoomListener {
  /** Lets the player open files. What arrives there takes the place of `file` and `replay`. */
  readonly inbox?: Inbox;
  /** Where play begins, in place of the map's start. */
  readonly start?: StartPose;
  /** Adds a Solve button. */
  readonly solve?: Solver;
  /** Adds hints. */
  readonly guide?: Guide;
  /** Makes the room a backdrop: its game waits, and only the children are laid over it. */
  readonly backdrop?: Standby;
  /** The page is an exported file, with no lab to open. */
  readonly isExported?: boolean;
  /** Adds a Leave button. */
  readonly onLeave?: () => void;
  /** Buttons that act on the open room, for both the pause menu and the finished card. */
  readonly actions?: (player: RoomPlayer) => ComponentChildren;
  /** One more button for the toolbar. */
  readonly featured?: (player: RoomPlayer) => ComponentChildren;
  /** More for the pause menu. */
  readonly extras?: ComponentChildren;
  readonly onward?: Onward;
  /** Laid over the picture. One with the class `panel` is centred. */
  readonly children?: ComponentChildren;
}

/** Plays a room, or shows a replay of it. It fills its parent, and hears the whole page's keys. */
export function Room(props: RoomProps): JSX.Element {
  const { inbox, start, solve, guide, backdrop, onLeave, onPlay, onWatch, onFinish } = props;
  const { file, replay } = inbox?.arrival.value ?? props;
  const onOpen: RoomListener['onOpen'] = (file, world) => {
    if (inbox) inbox.open = { file, world };
    props.onOpen?.(file, world);
  };
  const canvas = useRef<HTMLCanvasElement>(null);
  const showsHelp = useSignal(false);
  const automap = useSignal<AutomapView | null>(null);
  const { player, trouble } = useRoomPlayer(canvas, {
    onPress: perform,
    onOpen,
    onPlay,
    onWatch,
    onFinish,
  });
  useEffect(
    () => void (file && player?.open({ file, replay }, start)),
    [player, file, replay, start],
  );

  const watching = player?.watching.value;
  const game = watching ? null : player?.game.value;
  const view = backdrop ? undefined : (watching?.viewer.view ?? game?.view);
  const feedback = player?.feedback.value;
  const opening = player?.opening.value;

  const paused = usePause(player, backdrop !== undefined);
  const standby = backdrop ?? (paused.value ? 'still' : null);
  useLayoutEffect(() => player?.hold(standby), [player, standby]);
  const resume = (): void => void (paused.value = false);
  // The pause menu would hide the feedback.
  useEffect(() => void (feedback && resume()), [feedback]);
  const [askTheWay, deadEnd] = useHint(player, guide);

  function perform(action: Action): void {
    if (backdrop) return changePreference(action);
    const showsMap = view !== undefined && automap.value?.view === view;
    if (action === 'pause' && (showsMap || showsHelp.value) && !paused.value) {
      automap.value = null;
      showsHelp.value = false;
    } else if (action === 'pause' && game) paused.value = !paused.value;
    if (action === 'hint' && !watching) askTheWay();
    if (action === 'map' && view) automap.value = showsMap ? null : new AutomapView(view);
    automap.value?.perform(action);
    if (action === 'restart') player?.restart();
    if (action === 'watch' && game) player?.watchRecording();
    if (action === 'help') showsHelp.value = !showsHelp.value;
    if (action === 'download') player?.downloadRecording();
    if (action === 'lab' && view) {
      if (props.isExported) view.readout.say('The lab is on the Roomcast site, not in this file.');
      else {
        import('./lab-link').then(
          ({ openViewInLab }) => openViewInLab(view, player!.shown!.file.text),
          () => view.readout.say('The lab could not be loaded. Reload the page.'),
        );
      }
    }
    changePreference(action);
    // A paused viewer draws only when it is asked to.
    watching?.viewer.wake();
  }

  const button = (action: Action, label: string): JSX.Element => (
    <ActionButton action={action} label={label} perform={perform} />
  );

  const offered = { hint: Boolean(guide), lab: !props.isExported, drop: Boolean(inbox) };

  return (
    <Offered.Provider value={offered}>
      <div class="room">
        <div class="picture">
          <canvas class="view" ref={canvas} role="img" aria-label="The room, in first person" />
          {game && view && (
            <TouchControls controls={player!.controls} prompt={game.view.readout.prompt} />
          )}
          {view && <Instruments view={view} showsCell={player!.shown?.file.isOwn} />}
          {view && <CaptionList captions={view.captions} />}
          {view && (
            <nav class="toolbar" aria-label="Game">
              {game ? button('pause', 'Menu') : button('help', 'Keys')}
              {button('map', 'Map')}
              {game && guide && labelFor('hint') && button('hint', 'Hint')}
              {game ? (
                <RewindButton controls={player!.controls} />
              ) : (
                button('download', 'Recording')
              )}
              {props.featured?.(player!)}
            </nav>
          )}
          {view && <Hud view={view} />}
          {game && view && (
            <GameCards game={game} perform={perform} onward={props.onward}>
              {props.actions?.(player!)}
              {onLeave && <QuietButton onClick={onLeave}>Leave</QuietButton>}
            </GameCards>
          )}
          {view && automap.value?.view === view && (
            <Automap automap={automap.value} perform={perform} />
          )}
          {view && <Toast view={view} />}
          {opening && (
            <p class="notice" role="status">
              Opening {opening}…
            </p>
          )}
          {showsHelp.value && <KeyHelp isWatching={Boolean(watching)} />}
          {feedback && (
            <FeedbackPanel feedback={feedback} onClose={() => (player!.feedback.value = null)} />
          )}
          {game && view && deadEnd}
          {game && view && paused.value && (
            <PauseMenu
              player={player!}
              hasHints={guide !== undefined}
              perform={perform}
              onResume={resume}
              onLeave={onLeave}
            >
              {props.actions?.(player!)}
              {solve && <SolveButton player={player!} solve={solve} />}
              {inbox && <FileButton label="Open…" onFiles={(files) => void inbox.receive(files)} />}
              {props.extras}
              {inbox && <StyleOffer inbox={inbox} />}
            </PauseMenu>
          )}
          {props.children}
          {inbox && <MapRequestPanel inbox={inbox} />}
          {watching && player!.asksToTakeOver.value && <TakeOverQuestion player={player!} />}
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
            onTakeOver={() => player!.askToTakeOver()}
            onClose={() => void player!.closeViewer()}
          />
        )}
      </div>
    </Offered.Provider>
  );
}
