import type { JSX } from 'preact';
import { readDraft, setField } from '../../../../engine/edit';
import { folderOf } from '../../../../engine/edit/game/files';
import {
  actFrom,
  addRoom,
  moveRoom,
  newRoomFile,
  pictureOf,
  removeRoom,
  renameRoom,
  setAct,
  setRoomPicture,
  spareRooms,
} from '../../../../engine/edit/game/rooms';
import { idOf } from '../../../../engine/game/read';
import { blankRoom } from '../../../../engine/map/blank-room';
import { receiveMap } from '../../../player/import/receive';
import { withoutExtension } from '../../../player/room-file';
import { FileButton } from '../../../ui/buttons';
import { Checkbox } from '../../../ui/fields';
import { withFiles } from '../files/import-map';
import { PictureRow, Row, TextRow, type GameProps } from './controls';
import { RoomDiagram } from './room-diagram';
import { roomName, surveyOf } from './survey';

interface Props extends GameProps {
  readonly onPlay: () => void;
}

/** The game's rooms and how they are joined, beside the fields of the open one. */
export function RoomsTab(props: Props): JSX.Element {
  const { game, edit, say } = props;
  const spare = spareRooms(game.files.value);
  const add = (file: string, text?: string): void => {
    edit((files) => addRoom(files, file, text));
    if (game.rooms.peek().includes(file)) game.open(file);
  };
  const addBlank = (): void => {
    const name = setField(['name'], `Room ${game.rooms.peek().length + 1}`);
    add(newRoomFile(game.files.peek()), name(readDraft(blankRoom())!).draft!.text);
  };
  const addPicked = async (picked: readonly File[]): Promise<void> => {
    const map = await receiveMap(picked);
    if (!map) return;
    if (!readDraft(map.text)) return say(`${map.name} cannot be read as a single room.`);
    const text = await withFiles(map);
    add(newRoomFile(game.files.peek(), withoutExtension(map.name)), text);
    if (map.notes.length > 0) say(map.notes.join(' '));
  };
  return (
    <div class="game-rooms">
      <section aria-label="Rooms">
        <RoomDiagram game={game} rooms={surveyOf(game)} />
        <div class="game-buttons">
          <button onClick={addBlank}>Add a room</button>
          <FileButton label="Add from a file…" onFiles={(picked) => void addPicked(picked)} />
        </div>
        {spare.length > 0 && <h3>Not in the game</h3>}
        {spare.map((file) => (
          <div key={file} class="game-buttons">
            <span>
              {roomName(game, file)} <small>{file}</small>
            </span>
            <button aria-label={`Put in: ${file}`} onClick={() => add(file)}>
              Put in
            </button>
          </div>
        ))}
      </section>
      <OpenRoom key={game.document.value} {...props} />
    </div>
  );
}

function OpenRoom({ onPlay, ...props }: Props): JSX.Element {
  const { game, edit, say } = props;
  const [file, rooms, files] = [game.room.value, game.rooms.value, game.files.value];
  const index = rooms.indexOf(file);
  const document = game.document.value;
  const stem = idOf(file).slice(folderOf(file).length);
  const [brought, onOffer] = [game.brought(), Object.entries(game.onOffer())];
  const remove = (): void => {
    const name = roomName(game, file);
    edit((now) => removeRoom(now, file));
    if (!game.rooms.peek().includes(file)) say(`${name} is kept under "Not in the game".`);
  };
  return (
    <section aria-label="This room">
      <div class="game-buttons">
        <h3>Room {index + 1}</h3>
        <button disabled={index <= 0} onClick={() => edit((now) => moveRoom(now, file, -1))}>
          Move up
        </button>
        <button
          disabled={index === rooms.length - 1}
          onClick={() => edit((now) => moveRoom(now, file, 1))}
        >
          Move down
        </button>
        <button disabled={rooms.length < 2} onClick={remove}>
          Remove
        </button>
      </div>
      <TextRow
        label="Name"
        value={document.doc.value?.name}
        onChange={(name) => document.applyKeystroke(setField(['name'], name))}
      />
      <Row label="File" help="Exits follow a new name. Players' progress in the room does not.">
        {(id) => (
          <input
            key={file}
            id={id}
            type="text"
            maxLength={100}
            autocomplete="off"
            spellcheck={false}
            defaultValue={stem}
            onChange={({ currentTarget: input }) => {
              edit((now) => renameRoom(now, file, input.value));
              input.value = idOf(game.room.peek()).slice(folderOf(file).length);
            }}
          />
        )}
      </Row>
      <TextRow
        label="Begins an act"
        placeholder="the act's title"
        value={actFrom(files, file)?.title}
        onChange={(title) => edit((now) => setAct(now, file, title as string), `act ${file}`)}
      />
      <PictureRow
        {...props}
        label="Picture"
        help="For the player's list of rooms."
        value={pictureOf(files, file)}
        set={(now, path) => setRoomPicture(now, file, path)}
      />
      {onOffer.length > 0 && (
        <fieldset>
          <legend>Arrive with, to play and solve it here</legend>
          {onOffer.map(([name, { label = name }]) => (
            <Checkbox
              key={name}
              label={label}
              value={brought.includes(name)}
              onChange={(isOn) =>
                game.bring(isOn ? [...brought, name] : brought.filter((other) => other !== name))
              }
            />
          ))}
        </fieldset>
      )}
      <div class="game-buttons">
        <button onClick={onPlay}>Play this room</button>
      </div>
    </section>
  );
}
