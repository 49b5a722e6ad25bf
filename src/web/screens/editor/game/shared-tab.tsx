import type { JSX } from 'preact';
import { setGameField } from '../../../../engine/edit/game/fields';
import { fieldsIn, type GameFiles } from '../../../../engine/edit/game/files';
import { SKY } from '../../../../engine/map/doc';
import { isEmbedded } from '../../../../engine/map/named-files';
import { BUILT_IN_MATERIALS } from '../../../../engine/world/built-in-materials';
import { BUILT_IN_SOUNDS } from '../../../../engine/world/built-in-sounds';
import { builtInPictureAddress } from '../../../platform/render/picture-addresses';
import { FileButton } from '../../../ui/buttons';
import { valuesIn } from '../inspector/values';
import type { GameProps } from './controls';

const TABLES = [
  { table: 'textures', title: 'Pictures', medium: 'picture' },
  { table: 'sounds', title: 'Sounds', medium: 'sound' },
] as const;

type Table = (typeof TABLES)[number]['table'];

/** Names a file for every room to use, under a name that means nothing yet. */
export function shareFile(
  game: GameFiles,
  table: Table,
  wish: string,
  path: string,
): [GameFiles, string] {
  const named = valuesIn(fieldsIn(game.text)[table]);
  const twin = Object.keys(named).find((name) => named[name] === path);
  if (twin !== undefined) return [game, twin];
  const builtIn: readonly string[] =
    table === 'sounds'
      ? Object.values(BUILT_IN_SOUNDS).flat()
      : [SKY, ...Object.keys(BUILT_IN_MATERIALS)];
  const isTaken = (name: string): boolean =>
    name in named ||
    builtIn.includes(name) ||
    (table === 'textures' && Boolean(builtInPictureAddress('sprites', name)));
  let name = wish;
  for (let count = 2; isTaken(name); count++) name = `${wish}-${count}`;
  return [setGameField(game, [table, name], path), name];
}

/** The pictures and sounds that every room can use. */
export function SharedTab({ game, edit, addFile, locate }: GameProps): JSX.Element {
  return (
    <div class="game-title">
      {TABLES.map(({ table, title, medium }) => {
        const add = async (picked: readonly File[]): Promise<void> => {
          for (const file of picked)
            await addFile(
              file,
              medium,
              (files, path, wish) => shareFile(files, table, wish, path)[0],
            );
        };
        return (
          <section key={table} aria-label={title}>
            <h3>{title} for every room</h3>
            {Object.entries(valuesIn(game.fields.value[table])).map(([name, written]) => {
              const source = String(valuesIn(written).image ?? written);
              const address =
                medium === 'picture' && (isEmbedded(source) ? source : locate(source));
              return (
                <div key={name} class="game-buttons">
                  {address && <img src={address} alt="" />}
                  <span>
                    {name} <small>{isEmbedded(source) ? 'embedded' : source}</small>
                  </span>
                  <button
                    aria-label={`Remove: ${name}`}
                    onClick={() => edit((files) => setGameField(files, [table, name], undefined))}
                  >
                    Remove
                  </button>
                </div>
              );
            })}
            <div class="game-buttons">
              <FileButton label={`Add a ${medium}…`} onFiles={(picked) => void add(picked)} />
            </div>
          </section>
        );
      })}
    </div>
  );
}
