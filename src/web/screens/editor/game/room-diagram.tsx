import type { JSX } from 'preact';
import { actFrom } from '../../../../engine/edit/game/rooms';
import type { GameDocument } from './game-document';
import type { SurveyedRoom } from './survey';

interface Props {
  readonly game: GameDocument;
  readonly rooms: readonly SurveyedRoom[];
}

/** In pixels. Rows are all as high, so that the arrows need no measuring. */
const ROW = 50;
const GUTTER = 56;

/** The rooms in order, with an arrow for each way that exits join them. */
export function RoomDiagram({ game, rooms }: Props): JSX.Element {
  const rowOf = (place: string | null): number =>
    place === null ? rooms.length : rooms.findIndex(({ file }) => file === place);
  const hasEnding = rooms.some(({ leadsTo }) => leadsTo.includes(null));
  const wordsFor = ({ leadsTo, fault }: SurveyedRoom): string => {
    const names = leadsTo.map((place) => rooms[rowOf(place)]?.name ?? 'the ending');
    return fault ?? (names.length > 0 ? `Leads to ${names.join(', ')}` : 'No exit');
  };
  return (
    <div class="room-diagram" style={{ '--row': `${ROW}px` }}>
      <svg width={GUTTER} height={ROW * (rooms.length + Number(hasEnding))} aria-hidden="true">
        {rooms.flatMap(({ file, leadsTo }, row) =>
          leadsTo.map((place) => (
            <path class={file === game.room.value ? 'open' : ''} d={arrow(row, rowOf(place))} />
          )),
        )}
      </svg>
      <ol>
        {rooms.map((room, row) => {
          const act = actFrom(game.files.value, room.file)?.title;
          return (
            <li key={room.file}>
              <button
                aria-current={room.file === game.room.value}
                title={wordsFor(room)}
                onClick={() => game.open(room.file)}
              >
                <strong>
                  {row + 1}. {room.name} {typeof act === 'string' && <em>{act}</em>}
                </strong>
                <small class={room.fault && 'error'}>{wordsFor(room)}</small>
              </button>
            </li>
          );
        })}
        {hasEnding && <li class="ending">The ending</li>}
      </ol>
    </div>
  );
}

/** It leaves below the middle of a row and arrives above it. A longer one swings wider. */
function arrow(from: number, to: number): string {
  const [start, end] = [(from + 0.62) * ROW, (to + 0.38) * ROW];
  const swing = GUTTER - Math.min(GUTTER + 14, 10 + 16 * Math.max(1, Math.abs(to - from)));
  const tip = GUTTER - 1;
  return `M${GUTTER} ${start}C${swing} ${start} ${swing} ${end} ${tip} ${end}m-6 -4l6 4l-6 4`;
}
