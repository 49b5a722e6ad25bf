import { readDraft } from '../../../../engine/edit';
import { isGame } from '../../../../engine/game/read';
import { formatOfName } from '../../../../engine/map/file-formats';
import { loadMap } from '../../../../engine/map/load';
import { byteOrderMarkOf } from '../../../../engine/map/text';
import { embedFiles } from '../../../../engine/share/embed-files';
import { fileAccess } from '../../../platform/own-files';
import { receiveMap, type ReceivedMap } from '../../../player/import/receive';
import { showRefusal } from '../../../ui/modal';
import { withMedia } from '../game/media';
import type { EditorSession } from '../session';
import type { Workspace } from './workspace';

const SHARE_LINK = /^https?:\/\/\S*#(?:\/edit)?(\/v\d+\/\S+)$/;

/** Opens picked files as a new draft, faults and all, so that they can be mended. */
export async function openFiles(workspace: Workspace, files: readonly File[]): Promise<void> {
  const map = await receiveMap(files);
  if (map) await openReceived(workspace, map);
}

async function openReceived(workspace: Workspace, map: ReceivedMap): Promise<void> {
  const { text, notes } = isGame(map.text)
    ? await withMedia(map.text, map.locate)
    : { text: await withFiles(map), notes: [] };
  workspace.openText(text, map.name);
  workspace.notice.value = [...map.notes, ...notes];
}

/** Imports whatever map is pasted or dropped on the page, unless another part has taken it. */
export function acceptMaps(
  workspace: Workspace,
  session: EditorSession,
  signal: AbortSignal,
): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    if (session.playing.peek()) return;
    const files = [...data.files].filter(({ name }) => !formatOfName(name));
    const text = data.getData('text/plain');
    const isTyping = (event.composedPath()[0] as Element).closest?.(
      'input, textarea, [contenteditable]',
    );
    if (files.length === 0 && (isTyping || text.trim() === '')) return;
    event.preventDefault();
    const link = SHARE_LINK.exec(text.trim());
    if (link) void workspace.open(link[1]);
    else void importMap(workspace, files.length > 0 ? [...data.files] : text);
  };
  addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener(
    'drop',
    (event) => {
      take(event, event.dataTransfer);
      // By default, the browser would leave the editor to show the file.
      if (event.dataTransfer?.files.length) event.preventDefault();
    },
    { signal },
  );
}

async function importMap(workspace: Workspace, input: readonly File[] | string): Promise<void> {
  const target = workspace.document.peek();
  const map = await receiveMap(input);
  if (!map) return;
  if (isGame(map.text)) return openReceived(workspace, map);
  if (!readDraft(map.text)) {
    const [{ line, column, message }] = loadMap(map.text).problems;
    return void showRefusal(map.name, `Line ${line}, column ${column}: ${message}`);
  }
  const text = await withFiles(map);
  const fileName = typeof input === 'string' ? undefined : map.name;
  if (workspace.document.peek() === target) workspace.replaceWith(text, map.notes, fileName);
  else workspace.openText(text, fileName);
}

/** A draft has no folder, so the files that came with a map go inside it, if they all did. */
export async function withFiles({
  text,
  locate,
}: Pick<ReceivedMap, 'text' | 'locate'>): Promise<string> {
  const doc = readDraft(text)?.doc;
  if (!doc) return text;
  const embedded = await embedFiles(text, doc, fileAccess(locate)).catch(() => null);
  return embedded === null ? text : byteOrderMarkOf(text) + embedded;
}
