import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameFiles } from '../../../../engine/edit/game/files';
import { Refusal } from '../../../../engine/edit/operation';
import { UnusableFile } from '../../../../engine/map/file-contents';
import { quote } from '../../../../engine/map/problem';
import type { FileLocator } from '../../../platform/render/picture-files';
import { showModal } from '../../../ui/modal';
import type { Workspace } from '../files/workspace';
import type { PlayOptions } from '../session';
import type { GameProps } from './controls';
import type { GameDocument } from './game-document';
import { GameVerdict } from './game-verdict';
import { carrying, pickedFile } from './media';
import { RoomsTab } from './rooms-tab';
import { SharedTab } from './shared-tab';
import { TextTab } from './text-tab';
import { TitleTab } from './title-tab';
import './game.css';

const TABS = { Rooms: RoomsTab, 'Title page': TitleTab, Shared: SharedTab, Text: TextTab };
type Tab = keyof typeof TABS;

/** It is not part of a workbench, as each room that it opens gets a new one. */
export async function showGameDialog(workspace: Workspace): Promise<void> {
  const game = workspace.project.peek().game.peek();
  if (!game) return;
  workspace.wantsPlay.value = await showModal<PlayOptions>('The game', (answer) => (
    <GameDialog game={game} locate={workspace.locate} onClose={answer} />
  ));
}

interface Props {
  readonly game: GameDocument;
  readonly locate: FileLocator;
  /** With what is then to be played, if anything. */
  readonly onClose: (play: PlayOptions | null) => void;
}

function GameDialog({ game, locate, onClose }: Props): JSX.Element {
  const [tab, setTab] = useState<Tab>('Rooms');
  const [message, say] = useState('');
  const edit = (change: (files: GameFiles) => GameFiles, field?: string): void => {
    try {
      game.change(change(game.files.peek()), field);
      say('');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  };
  const addFile: GameProps['addFile'] = async (file, medium, use) => {
    try {
      const picked = await pickedFile(file, medium);
      edit((files) => use(...carrying(files, picked), picked.name));
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
      say(`${quote(file.name)} was not added. ${error.message}`);
    }
  };
  const undo = (): void => {
    game.undo();
    say('');
  };
  const Body = TABS[tab];
  return (
    <div class="game-dialog">
      <nav aria-label="Parts of the game">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div class="game-body">
        <Body {...{ game, locate, edit, addFile, say }} onPlay={() => onClose({})} />
      </div>
      <GameVerdict game={game} onWatch={(replay) => onClose({ isWholeGame: true, replay })} />
      <footer>
        <span role="alert">{message}</span>
        <button disabled={!game.canUndo.value} onClick={undo}>
          Undo
        </button>
        <button disabled={!game.reading.value.doc} onClick={() => onClose({ isWholeGame: true })}>
          Play the game
        </button>
        <button onClick={() => onClose(null)}>Close</button>
      </footer>
    </div>
  );
}
