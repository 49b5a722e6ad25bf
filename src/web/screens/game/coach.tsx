import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import { ACTIONS } from '../../platform/input/bindings';
import { device } from '../../platform/input/device';
import { labelFor } from '../../platform/input/key-labels';
import type { Game } from '../../player/loop/game';
import { obstacleAhead } from './obstacle';
import type { ProgressStore } from './save/store';

type Lesson = 'move' | 'jump' | 'crouch' | 'run' | 'hint';

const LOOK_TICKS = 10;
const SHOW_TICKS = 7 * TICKS_PER_SECOND;
/** A newcomer has found their feet by then, and the second room has a jump that needs a run. */
const RUN_TICKS = 30 * TICKS_PER_SECOND;
const STUCK_TICKS = 75 * TICKS_PER_SECOND;

function wordsFor(lesson: Lesson): string {
  const isTouch = device.value === 'touch';
  const press = `${isTouch ? 'Tap' : 'Press'} ${labelFor(lesson === 'move' ? 'use' : lesson)}`;
  if (lesson === 'run' && isTouch) return 'Push your left thumb to the rim to run.';
  if (lesson !== 'move' && lesson !== 'hint' && !labelFor(lesson)) {
    return `Nothing is bound to “${ACTIONS[lesson].label}”. See the Settings.`;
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
  readonly game: Game;
  readonly store: ProgressStore;
}

/** One line about a control when it is first needed, once for each device. */
export function Coach({ game, store }: Props): JSX.Element {
  const [lesson, setLesson] = useState<Lesson | null>(null);

  useEffect(() => {
    const { view } = game;
    const { world, state } = view;
    let [lookedAt, shownAt, advancedAt] = [-Infinity, -Infinity, state.tick];
    let finds = '';
    const nameOf = (lesson: Lesson): string => `${device.value} ${lesson}`;
    const isNew = (lesson: Lesson | null): boolean =>
      lesson !== null && !store.progress.peek().taught.includes(nameOf(lesson));

    return view.watch(() => {
      if (game.standby.peek() || Math.abs(state.tick - lookedAt) < LOOK_TICKS) return;
      lookedAt = state.tick;
      // Seeing somewhere new, or picking something up, is progress.
      const findsNow = [view.seen.version, ...state.inventory].join();
      if (findsNow !== finds) [finds, advancedAt] = [findsNow, state.tick];
      const isStuck = state.tick - advancedAt > STUCK_TICKS;
      const isFree = state.tick > RUN_TICKS && Math.abs(state.tick - shownAt) > SHOW_TICKS;
      const needs = [
        'move',
        obstacleAhead(world, state),
        isStuck ? 'hint' : null,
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
