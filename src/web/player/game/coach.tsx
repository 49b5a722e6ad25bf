import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND, FULL_TURN } from '../../../engine/math/units';
import { ACTION_LABELS, labelFor } from '../../platform/input/key-labels';
import { device } from '../../platform/input/device';
import type { LiveGame } from '../loop/game';
import type { ProgressStore } from './save/store';
import type { Side } from '../../../engine/math/sides';
import { playerSpan } from '../../../engine/model/body';
import {
  CROUCHED_HEIGHT,
  JUMP_HEIGHT,
  STANDING_HEIGHT,
  STEP_HEIGHT,
} from '../../../engine/model/rules';
import type { State } from '../../../engine/model/state';
import { cross } from '../../../engine/world/cross';
import type { World } from '../../../engine/world/world';

/** What it takes to enter the cell that the player faces, if walking is not enough. */
function obstacleAhead(world: World, { player, slots }: State): 'jump' | 'crouch' | null {
  if (player.arc > 0) return null;
  const side = (Math.round((4 * player.heading) / FULL_TURN) % 4) as Side;
  const span = playerSpan(world, player);
  const crossing = cross(world, slots, player.cellX, player.cellY, span, side);
  for (const face of crossing.faces.slice(0, crossing.count)) {
    if (!face.span || face.mirror || face.span.solids.length > 0) continue;
    const [rise, headroom] = [face.bottom - player.z, face.top - Math.max(face.bottom, player.z)];
    if (headroom < CROUCHED_HEIGHT || rise > JUMP_HEIGHT) continue;
    if (rise > STEP_HEIGHT) return 'jump';
    return headroom < STANDING_HEIGHT ? 'crouch' : null;
  }
  return null;
}

type Lesson = 'move' | 'jump' | 'crouch' | 'run' | 'hint';

const CHECK_TICKS = 10;
const SHOW_TICKS = 7 * TICKS_PER_SECOND;
/** The tip on running waits this long, so that a newcomer has learnt to walk. */
const RUN_TICKS = 30 * TICKS_PER_SECOND;
const STUCK_TICKS = 75 * TICKS_PER_SECOND;

function wordsFor(lesson: Lesson): string {
  const isTouch = device.value === 'touch';
  const press = `${isTouch ? 'Tap' : 'Press'} ${labelFor(lesson === 'move' ? 'use' : lesson)}`;
  if (lesson === 'run' && isTouch) return 'Push your left thumb to the rim to run.';
  if (lesson !== 'move' && lesson !== 'hint' && !labelFor(lesson)) {
    return `Nothing is bound to “${ACTION_LABELS[lesson]}”. See the Settings.`;
  }
  if (lesson === 'jump') return `${press} as you walk, to get up the ledge.`;
  if (lesson === 'crouch') return `${isTouch ? 'Tap' : 'Use'} ${labelFor(lesson)} to duck under.`;
  if (lesson === 'run') return `Use ${labelFor(lesson)} to run, and to jump further.`;
  if (lesson === 'hint') {
    return `Lost? ${labelFor('hint') ? press : 'Choose Hint in the Menu'} to be shown the way.`;
  }
  if (isTouch) return 'Left thumb to walk, right thumb to look.';
  if (device.value === 'gamepad') return 'Left stick to walk, right stick to look.';
  const keys = (['forward', 'strafeLeft', 'back', 'strafeRight'] as const).map(labelFor).join(' ');
  return `${keys} to walk. Click and move the mouse to look, or turn with ${labelFor('turnLeft')} ${labelFor('turnRight')}.`;
}

interface Props {
  readonly game: LiveGame;
  readonly store: ProgressStore;
  readonly hasHints: boolean;
}

/** One line about a control when it is first needed, once for each device. */
export function Coach({ game, store, hasHints }: Props): JSX.Element {
  const [lesson, setLesson] = useState<Lesson | null>(null);

  useEffect(() => {
    const { view } = game;
    const { world, state } = view;
    let [checkedAt, shownAt, advancedAt] = [-Infinity, -Infinity, state.tick];
    let finds = '';
    const nameOf = (lesson: Lesson): string => `${device.value} ${lesson}`;
    const isNew = (lesson: Lesson | null): boolean =>
      lesson !== null && !store.progress.peek().taught.includes(nameOf(lesson));

    return view.watch(() => {
      if (game.standby.peek() || Math.abs(state.tick - checkedAt) < CHECK_TICKS) return;
      checkedAt = state.tick;
      // Seeing somewhere new, or picking something up, is progress.
      const findsNow = [view.seen.version, ...state.inventory].join();
      if (findsNow !== finds) [finds, advancedAt] = [findsNow, state.tick];
      const isStuck = state.tick - advancedAt > STUCK_TICKS;
      const isFree = state.tick > RUN_TICKS && Math.abs(state.tick - shownAt) > SHOW_TICKS;
      const needs = [
        'move',
        obstacleAhead(world, state),
        isStuck && hasHints ? 'hint' : null,
        isFree ? 'run' : null,
      ] as const;
      const next = state.finished ? null : needs.find(isNew);
      if (next) {
        shownAt = state.tick;
        store.add({ rooms: {}, taught: [nameOf(next)] });
        setLesson(next);
      } else if (state.finished || Math.abs(state.tick - shownAt) > SHOW_TICKS) setLesson(null);
    });
  }, []);

  return (
    <p class="coach" aria-live="polite">
      {lesson && <span>{wordsFor(lesson)}</span>}
    </p>
  );
}
