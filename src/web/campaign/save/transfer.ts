import { download } from '../../ui/download';
import { MAX_PROGRESS_BYTES, readProgress } from './progress';
import type { ProgressStore } from './store';

const FAULTS = {
  foreign: 'is not a file of Roomcast progress',
  newer: 'is from a newer Roomcast',
  damaged: 'is damaged',
};

export function exportProgress(store: ProgressStore): void {
  store.refresh();
  download('roomcast-progress.json', `${JSON.stringify(store.progress.value)}\n`);
}

/** Merges a file into the progress, and says how that went. */
export async function importProgress(store: ProgressStore, file: File): Promise<string> {
  const text = file.size > MAX_PROGRESS_BYTES ? '' : await file.text().catch(() => '');
  const progress = readProgress(text);
  if (typeof progress === 'string') return `${file.name} ${FAULTS[progress]}. Nothing has changed.`;
  store.add(progress);
  return `${file.name} has been added to your progress.`;
}
