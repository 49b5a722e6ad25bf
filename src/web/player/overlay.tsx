import { useSignal, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { HUD_PARTS, type HudPart } from '../../engine/game/schema';
import type { Action } from '../platform/input/bindings';
import { labelFor } from '../platform/input/key-labels';
import { changePreference } from '../platform/settings/change-preference';
import { FileButton, QuietButton } from '../ui/buttons';
import { ActionButton } from '../ui/action-buttons';
import type { Solver } from './ask-solver';
import { Automap } from './automap/automap';
import { AutomapView } from './automap/automap-view';
import { useHint, type Guide } from './hints/use-hint';
import { GameCards, type Onward } from './hud/game-cards';
import { CaptionList, Hud, Toast } from './hud/hud';
import { Instruments } from './hud/instruments';
import { RewindButton } from './hud/rewind-button';
import { TouchControls } from './hud/touch-controls';
import { StyleOffer } from './import/style-offer';
import type { Inbox } from './inbox';
import type { Standby } from './loop/game';
import type { RoomPlayer } from './loop/room-player';
import { KeyHelp, Offered } from './menus/key-help';
import { PauseMenu } from './menus/pause-menu';
import { MapRequestPanel, TakeOverQuestion, UnsavedTestQuestion } from './menus/questions';
import { SolveButton } from './menus/solve-button';

/** What a screen asks of the overlay. */
export interface OverlayOptions {
  /** Lets the player open files. What arrives there takes the place of `file` and `replay`. */
  readonly inbox?: Inbox;
  /** Adds a Solve button. */
  readonly solve?: Solver;
  /** Adds hints. */
  readonly guide?: Guide;
  /** The parts of the HUD that show. By default, all. */
  readonly hud?: readonly HudPart[];
  /** Makes the room a backdrop: its game waits, and only the children are laid over it. */
  readonly backdrop?: Standby;
  /** Adds a Leave button. */
  readonly onLeave?: () => void;
  /** Buttons that act on the open room, for both the pause menu and the finished card. */
  readonly actions?: (player: RoomPlayer) => ComponentChildren;
  /** One more button for the toolbar. */
  readonly featured?: (player: RoomPlayer) => ComponentChildren;
  /** More for the pause menu. */
  readonly extras?: ComponentChildren;
  readonly onward?: Onward;
}

interface Props extends OverlayOptions {
  readonly player: RoomPlayer | null;
  readonly paused: Signal<boolean>;
  /** Is given the function that acts on a key or a button, each time that it changes. */
  readonly onReady: (perform: (action: Action) => void) => void;
}

/** The HUD, the menus and the automap, which lie over a room's picture. */
export function Overlay(props: Props): JSX.Element {
  const { player, paused, inbox, backdrop, onLeave, hud = HUD_PARTS } = props;
  const { solve, guide } = hud.includes('hints') ? props : ({} as OverlayOptions);
  const hasMap = hud.includes('map');
  const showsHelp = useSignal(false);
  const automap = useSignal<AutomapView | null>(null);
  const watching = player?.watching.value;
  const game = watching ? null : player?.game.value;
  const view = backdrop ? undefined : (watching?.viewer.view ?? game?.view);
  const resume = (): void => void (paused.value = false);
  const hints = useHint(player, props.guide);
  useLayoutEffect(() => props.onReady(perform));

  function perform(action: Action): void {
    if (backdrop) return changePreference(action);
    const showsMap = view !== undefined && automap.value?.view === view;
    if (action === 'pause' && (showsMap || showsHelp.value) && !paused.value) {
      automap.value = null;
      showsHelp.value = false;
    } else if (action === 'pause' && game) paused.value = !paused.value;
    if (action === 'hint' && guide && !watching) hints.ask();
    if (action === 'rewind' && !watching) hints.goBack();
    if (action === 'map' && view && hasMap) automap.value = showsMap ? null : new AutomapView(view);
    automap.value?.perform(action);
    if (action === 'restart') player?.restart(labelFor('restart'));
    if (action === 'watch' && game) player?.watchRecording();
    if (action === 'help') showsHelp.value = !showsHelp.value;
    if (action === 'download') player?.downloadRecording();
    if (action === 'lab' && view) {
      if (import.meta.env.IS_EXPORT)
        view.readout.say('The lab is on the Roomcast site, not in this file.');
      else {
        import('./lab-link').then(
          ({ openViewInLab }) => openViewInLab(view, player!.shown!.file.text),
          () => view.readout.say('The lab could not be loaded. Reload the page.'),
        );
      }
    }
    changePreference(action);
    view?.requestFrame();
  }

  const button = (action: Action, label: string): JSX.Element => (
    <ActionButton action={action} label={label} perform={perform} />
  );

  const offered = { hint: Boolean(guide), lab: !import.meta.env.IS_EXPORT, drop: Boolean(inbox) };

  return (
    <Offered.Provider value={offered}>
      {game && view && (
        <TouchControls controls={player!.controls} prompt={game.view.readout.prompt} />
      )}
      {view && <Instruments view={view} hud={hud} showsCell={player!.shown?.file.isOwn} />}
      {view?.captions && <CaptionList captions={view.captions} />}
      {view && (
        <nav class="toolbar" aria-label="Game">
          {game ? button('pause', 'Menu') : button('help', 'Keys')}
          {hasMap && button('map', 'Map')}
          {game && guide && labelFor('hint') && button('hint', 'Hint')}
          {game ? <RewindButton controls={player!.controls} /> : button('download', 'Recording')}
          {props.featured?.(player!)}
        </nav>
      )}
      {view && <Hud view={view} hud={hud} />}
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
      {showsHelp.value && <KeyHelp isWatching={Boolean(watching)} />}
      {game && view && hints.notice}
      {game && view && paused.value && (
        <PauseMenu
          player={player!}
          hasHints={guide !== undefined}
          hasMap={hasMap}
          perform={perform}
          onResume={resume}
          onLeave={onLeave}
        >
          {props.actions?.(player!)}
          {solve && <SolveButton player={player!} solve={solve} />}
          {inbox && <FileButton label="Open…" onFiles={(files) => void inbox.receive(files)} />}
          {props.extras}
          {!import.meta.env.IS_EXPORT && inbox && <StyleOffer inbox={inbox} />}
        </PauseMenu>
      )}
      {inbox && <MapRequestPanel inbox={inbox} />}
      {watching && player!.asksToTakeOver.value && <TakeOverQuestion player={player!} />}
      {watching && player!.afterTest.value && <UnsavedTestQuestion player={player!} />}
    </Offered.Provider>
  );
}
