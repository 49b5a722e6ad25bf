import type { Replay } from '../../../engine/replay/open';
import type { ReplayFile, RoomFile } from '../room-file';
import type { Viewer } from './viewer';

/** A replay that is open in the viewer. */
export interface Watched {
  readonly viewer: Viewer;
  readonly replay: ReplayFile;
  /** One for each room that the replay enters. */
  readonly parts: readonly Replay[];
}

/** What the viewer's controls ask of the `RoomPlayer` that shows them. */
export interface ViewerHost {
  readonly shown: { readonly file: RoomFile } | null;
  readonly unsavedTest: ReplayFile | null;
  watchAnother(replay: ReplayFile): Promise<void>;
  askToTakeOver(): void;
  closeViewer(): Promise<void>;
  downloadRecording(): void;
  tell(title: string, remark: string): void;
}
