import { destinationOf, exitTaken, itemsCarried } from '../game/leaving';
import { noSuchRoom, readGame, roomNamed } from '../game/read';
import type { Items } from '../game/room-text';
import { GameRooms } from '../game/rooms';
import { quote } from '../map/problem';
import type { State } from '../model/state';
import { startState } from '../sim/start';
import type { World } from '../world/world';
import type { Director } from './intents';
import type { Replay, ReplayOptions, ReplayRoom } from './replay';
import type { Script } from './script';
import { compiled, read, refuse, refuseFor, type Source } from './source';
import { unfold } from './unfold';

/** A replay of a game may enter so many rooms. */
const MOST_ROOMS = 2000;

/** Leads a replay from room to room of a game. */
export class GameInReplay {
  private readonly rooms: GameRooms;
  private readonly line: number;

  constructor(source: Source, { readMap }: ReplayOptions) {
    const { doc, problems } = readGame(source.text);
    const folder = source.path?.replace(/[^/]*$/, '') ?? '';
    this.line = source.line;
    this.rooms = new GameRooms(doc ?? refuseFor(problems, source), (file) =>
      read(folder + file, `The room ${quote(file)}`, this.line, readMap),
    );
  }

  firstRoom({ room }: Script): ReplayRoom {
    const { rooms } = this.rooms.doc;
    if (!room) return this.enter(rooms[0]);
    return this.enter(
      roomNamed(rooms, room.value) ?? refuse('script', room.line, noSuchRoom(rooms, room.value)),
    );
  }

  follow(script: Script, first: ReplayRoom & { start: State }, direct: Director): Replay {
    const parts: Replay[] = [];
    for (let [here, index] = [first, 0]; ;) {
      const { world, room } = here;
      const leadsTo = (end: State): string | null => this.destination(room!.file, world, end);
      const { commands, end, next } = unfold(
        script,
        index,
        here,
        direct,
        (end) => leadsTo(end) !== null,
      );
      // A `start` line is of the first room alone.
      parts.push({
        ...here,
        commands,
        script: parts.length > 0 ? { ...script, start: null } : script,
      });
      const file = end.finished ? leadsTo(end) : null;
      if (file === null) return parts.reduceRight((next, part) => ({ ...part, next }));
      if (parts.length === MOST_ROOMS) {
        refuse(
          'script',
          script.commands[next - 1].line,
          'This replay is over the limit of 2,000 rooms.',
        );
      }
      const entered = this.enter(file, itemsCarried(world, end));
      [here, index] = [{ ...entered, start: startState(entered.world, script.rules) }, next];
    }
  }

  *worlds(): Generator<World> {
    for (const file of this.rooms.doc.rooms) yield this.enter(file).world;
  }

  private enter(file: string, items?: Items): ReplayRoom {
    const source = { name: `The room ${quote(file)}`, line: this.line };
    return {
      ...compiled(this.rooms.enter(file, items), source),
      room: { file, among: this.rooms.doc.rooms },
    };
  }

  private destination(file: string, world: World, end: State): string | null {
    const exit = exitTaken(world, end);
    const to = destinationOf(this.rooms.doc, file, exit);
    if (to !== undefined) return to;
    return refuse(
      'map',
      this.line,
      `In ${quote(file)}, ${exit?.id} leads to a room that the game lacks.`,
    );
  }
}
