import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { StartPose } from '../../engine/sim/start';
import { Deferred } from '../platform/deferred';
import type { Action } from '../platform/input/bindings';
import { FeedbackPanel } from './hud/feedback-panel';
import type { RoomListener } from './loop/room-player';
import { useRoomPlayer } from './loop/use-room-player';
import { usePause } from './menus/use-pause';
import type { OverlayOptions } from './overlay';
import type { Arrival } from './room-file';
// The overlay's styles load here, so that their order does not depend on when it comes.
import './hud/hud.css';
import './hud/captions.css';
import './hud/touch.css';
import './hints/dead-end.css';
import './hints/pointer.css';
import './menus/menus.css';
import './automap/automap.css';
import './room.css';

const overlay = new Deferred(() => import('./overlay'));
const OVERLAY_MISSING = 'The menus could not be loaded. Reload the page.';

/** A new `file`, `replay` or `start` opens the room anew, so keep each the same object meanwhile. */
export interface RoomProps extends Partial<Arrival>, RoomListener, OverlayOptions {
  /** Where play begins, in place of the map's start. */
  readonly start?: StartPose;
  /** The text of a map that is likely to be opened next, so that it can be made ready. */
  readonly upcoming?: string;
  /** Laid over the picture. One with the class `panel` is centred. */
  readonly children?: ComponentChildren;
}

/** Plays a room, or shows a replay of it. It fills its parent, and hears the whole page's keys. */
export function Room({ children, ...props }: RoomProps): JSX.Element {
  const { inbox, start, backdrop, onPlay, onWatch, onFinish } = props;
  const { file, replay } = inbox?.arrival.value ?? props;
  const onOpen: RoomListener['onOpen'] = (file, world) => {
    if (inbox) inbox.open = { file, world };
    props.onOpen?.(file, world);
  };
  const canvas = useRef<HTMLCanvasElement>(null);
  const [onPress, onReady] = useEarlyPresses();
  const { player, trouble } = useRoomPlayer(canvas, { onPress, onOpen, onPlay, onWatch, onFinish });
  useLayoutEffect(
    () => void (file && player?.open({ file, replay }, start)),
    [player, file, replay, start],
  );

  useEffect(() => void player?.prepare(props.upcoming), [player, props.upcoming]);

  const watching = player?.watching.value;
  const feedback = player?.feedback.value;
  const opening = player?.opening.value;

  const paused = usePause(player, backdrop !== undefined);
  const standby = backdrop ?? (paused.value ? 'still' : null);
  useLayoutEffect(() => player?.hold(standby), [player, standby]);
  // The pause menu would hide the feedback.
  useEffect(() => void (feedback && (paused.value = false)), [feedback]);

  // A replay may ask for its map though no frame has been drawn.
  if (inbox?.request.value) void overlay.load();
  const Overlay = overlay.module.value?.Overlay;
  const alert = trouble ?? (overlay.hasFailed.value && OVERLAY_MISSING);

  return (
    <div class="room">
      <div class="picture">
        <canvas class="view" ref={canvas} role="img" aria-label="The room, in first person" />
        {Overlay && <Overlay {...props} player={player} paused={paused} onReady={onReady} />}
        {opening && (
          <p class="notice" role="status">
            Opening {opening}…
          </p>
        )}
        {feedback && (
          <FeedbackPanel feedback={feedback} onClose={() => (player!.feedback.value = null)} />
        )}
        {children}
        {alert && (
          <p class="panel trouble" role="alert">
            {alert}
          </p>
        )}
      </div>
      {watching && <watching.Bar key={watching} player={player!} watching={watching} />}
    </div>
  );
}

type Perform = (action: Action) => void;

/** Passes presses on to the overlay, and keeps those that come before it does. */
function useEarlyPresses(): [onPress: Perform, onReady: (perform: Perform) => void] {
  const early = useRef<Action[]>([]);
  const latest = useRef<Perform>((action) => {
    early.current.push(action);
    void overlay.load();
  });
  const onReady = (perform: Perform): void => {
    latest.current = perform;
    for (const action of early.current.splice(0)) perform(action);
  };
  return [(action) => latest.current(action), onReady];
}
