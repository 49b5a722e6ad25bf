import type { JSX } from 'preact';
import type { FoundOfAll } from '../../../engine/things/tally';
import { Figures } from '../../player/hud/figures';
import { Modal } from '../../player/menus/modal';
import { ROOMS } from './rooms';
import type { Progress } from './save/progress';

interface Props {
  readonly progress: Progress;
  readonly onClose: () => void;
}

export function Ending({ progress, onClose }: Props): JSX.Element {
  const bests = ROOMS.flatMap(({ id }) => progress.rooms[id]?.best ?? []);
  const sum = (part: (best: (typeof bests)[number]) => number): number =>
    bests.reduce((total, best) => total + part(best), 0);
  const tally = (name: 'gems' | 'secrets'): FoundOfAll => [
    sum((best) => best[name][0]),
    sum((best) => best[name][1]),
  ];
  const isTimed = bests.every(({ ticks }) => ticks !== undefined);
  const time = isTimed ? sum(({ ticks }) => ticks!) : undefined;

  return (
    <Modal title="The survey is complete" class="ending" onClose={onClose}>
      {/* With the focus on a button, one key press too many would close the letter unread. */}
      <blockquote class="paper" tabIndex={0} autofocus>
        <p>
          You have been in every room I had, and several I had not. Tell the solicitors that the
          house is exactly as large as it needed to be.
        </p>
        <p>
          Leave the dome open when you go. And if you ever find yourself short of room, make one.
        </p>
        <p class="hand">Ada Orrell</p>
      </blockquote>
      <Figures ticks={time} gems={tally('gems')} secrets={tally('secrets')} />
      <footer>
        <button class="foremost" onClick={onClose}>
          Back to the title
        </button>
        <button onClick={() => location.assign('#/edit')}>Make a room</button>
      </footer>
    </Modal>
  );
}
