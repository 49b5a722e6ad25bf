import type { JSX } from 'preact';
import { gameOfRoom } from '../../../../engine/edit/game/rooms';
import { packGame } from '../../../../engine/game/pack';
import { GAME_FILE } from '../../../../engine/game/read';
import { newGameText, TEMPLATES, type TemplateName } from '../../../../engine/game/templates';
import { newId } from '../../../platform/storage/collection';
import { showModal } from '../../../ui/modal';
import type { Workspace } from '../files/workspace';
import { showGameDialog } from './game-dialog';
import './game.css';

const FOLDER = '../../../../../maps/templates/';
const FILES = import.meta.glob<string>('../../../../../maps/templates/**/*.json', {
  query: '?raw',
  import: 'default',
});

async function openTemplate(workspace: Workspace, name: TemplateName): Promise<void> {
  const folder = `${FOLDER}${name}/`;
  const paths = Object.keys(FILES).filter((path) => path.startsWith(folder));
  const texts = await Promise.all(paths.map((path) => FILES[path]())).catch(() => null);
  if (!texts) {
    workspace.notice.value = ['The template could not be loaded. Reload the page.'];
    return;
  }
  const files = new Map(paths.map((path, i) => [path.slice(folder.length), texts[i]]));
  const own = newGameText(files.get(GAME_FILE)!, name, newId());
  files.delete(GAME_FILE);
  workspace.openText(packGame(own, files));
}

interface Props {
  readonly workspace: Workspace;
  readonly onChoose?: () => void;
}

/** A button for each game that a new one can begin from. */
export function Templates({ workspace, onChoose }: Props): JSX.Element {
  return (
    <div class="templates">
      {Object.entries(TEMPLATES).map(([name, { title, summary }]) => (
        <button
          key={name}
          onClick={() => (onChoose?.(), void openTemplate(workspace, name as TemplateName))}
        >
          <strong>{title}</strong> <small>{summary}</small>
        </button>
      ))}
    </div>
  );
}

/** The game is a new draft, so the room stays where it was. */
export async function showNewGame(
  workspace: Workspace,
  roomText: () => Promise<string>,
): Promise<void> {
  const isOfRoom = await showModal<boolean>('Make a game', (answer) => (
    <>
      <p>A game has a title page, rooms that lead to each other, and an ending.</p>
      <div class="templates">
        <button onClick={() => answer(true)}>
          <strong>Make this room a game</strong> <small>A copy of it becomes the first room</small>
        </button>
      </div>
      <p>Or begin from a template:</p>
      <Templates workspace={workspace} onChoose={() => answer(null)} />
      <footer>
        <button onClick={() => answer(null)}>Cancel</button>
      </footer>
    </>
  ));
  if (!isOfRoom) return;
  const title = workspace.project.peek().name.peek() || 'My game';
  const { text, files } = gameOfRoom(await roomText(), title, newId());
  workspace.openText(packGame(text, files));
  await showGameDialog(workspace);
}
