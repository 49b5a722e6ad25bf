import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameFilesOf, syntaxFault } from '../../../../engine/edit/game/files';
import type { GameProps } from './controls';
import type { GameDocument } from './game-document';

/** What was typed over a version of the game's text. It outlasts the dialog. */
const typing = new WeakMap<GameDocument, { over: string; typed: string }>();

/** The game's own file. What is typed takes effect whenever it can be read as a game. */
export function TextTab({ game, edit }: GameProps): JSX.Element {
  const [last, setLast] = useState(typing.get(game));
  const text = last?.over === game.text.value ? last.typed : game.text.value;
  const fault = !gameFilesOf(text) && (syntaxFault(text) ?? 'A game has a "game" and "rooms".');
  const enter = (typed: string): void => {
    const read = gameFilesOf(typed);
    if (read)
      edit(({ files }) => ({ text: read.text, files: new Map([...files, ...read.files]) }), 'text');
    typing.set(game, { over: game.text.peek(), typed });
    setLast(typing.get(game));
  };
  return (
    <div class="field game-text">
      <textarea
        aria-label="The game's own file"
        aria-invalid={Boolean(fault)}
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={({ currentTarget }) => enter(currentTarget.value)}
      />
      {fault && (
        <p class="error" role="alert">
          This is not saved until it is mended. {fault}
        </p>
      )}
    </div>
  );
}
