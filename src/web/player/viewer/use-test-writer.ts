import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pointed } from '../../../engine/solve/steps/write-test';
import { pickAt } from '../pick';
import { withoutExtension } from '../room-file';
import type { ViewerHost, Watched } from './host';

interface TestWriter {
  readonly isBusy: boolean;
  readonly write: () => void;
}

/** Turns the walk that is watched into a test, and adds a check when a thing in the picture is clicked. */
export function useTestWriter(
  player: ViewerHost,
  { viewer, replay }: Watched,
  isScript: boolean,
): TestWriter {
  const [leaving] = useState(() => new AbortController());
  const [isBusy, setBusy] = useState(false);

  async function write(pointed?: Pointed): Promise<void> {
    if (import.meta.env.IS_EXPORT) return;
    const { file } = player.shown!;
    const mapText = replay.game ?? file.text;
    // A test names the author's file, so that it follows their edits.
    const named =
      file.isOwn && !replay.game && /\.\w+$/.test(file.name) ? { path: file.name } : mapText;
    viewer.pause();
    setBusy(true);
    try {
      const { writeTestInWorker } = await import('../../platform/solver/client');
      const request = { replay: replay.text, mapText, map: isScript ? undefined : named, pointed };
      const { text, line } = await writeTestInWorker(request, leaving.signal);
      const name = isScript ? replay.name : `${withoutExtension(replay.name)}-test.replay`;
      const written = { name, text, line: line ?? 1, isRoute: false, isWritten: true };
      await player.watchAnother({ ...replay, ...written });
    } catch (error) {
      if (!leaving.signal.aborted)
        player.tell('The test could not be written', (error as Error).message);
    }
    setBusy(false);
  }

  useLayoutEffect(() => {
    const { world, state, camera, stage } = viewer.view;
    const onClick = ({ offsetX, offsetY }: MouseEvent): void => {
      const scale = camera.lens.width / stage.canvas.clientWidth;
      const thing = pickAt(world, state, camera, offsetX * scale, offsetY * scale)?.thing;
      if (thing) void write({ part: replay.part ?? 0, tick: state.tick, thing: thing.index });
    };
    if (!import.meta.env.IS_EXPORT) stage.canvas.addEventListener('click', onClick, leaving);
    const onUnload = (event: Event): void => void (player.unsavedTest && event.preventDefault());
    addEventListener('beforeunload', onUnload, leaving);
    return (): void => leaving.abort();
  }, []);

  return { isBusy, write: () => void write() };
}
