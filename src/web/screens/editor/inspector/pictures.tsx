import type { JSX } from 'preact';
import { DEFAULT_FLOOR_MATERIAL, isWall, SKY, type MapDoc } from '../../../../engine/map/doc';
import { isFurniture, type Meaning } from '../../../../engine/edit';
import { thingsIn } from '../../../../engine/edit/meanings';
import { Materials } from '../../../../engine/map/materials';
import type { ThingData } from '../../../../engine/map/write';
import { WHITE } from '../../../../engine/world/material';
import { builtInPictureAddress, skyAddress } from '../../../platform/render/picture-addresses';
import type { PictureFolder } from '../../../platform/render/picture-files';
import { cssColor } from '../../../platform/css-color';
import type { EditorSession } from '../session';
import { FurniturePicture } from './furniture-picture';
import { textOf } from './fields';
import { thingLabel, parseThing } from './variants';

export interface SessionProps {
  readonly session: EditorSession;
}

function docOf(session: EditorSession): MapDoc {
  return session.document.doc.value!;
}

function addressOf(
  session: EditorSession,
  folder: PictureFolder,
  name: string,
): string | undefined {
  const { textures } = docOf(session);
  if (!Object.hasOwn(textures, name)) return builtInPictureAddress(folder, name);
  const { image } = textures[name];
  if (image.startsWith('data:')) return image;
  // Only a path that the loader has accepted is fetched.
  const accepted = session.document.world.value?.scenery.textures.get(name)?.image;
  return (accepted && session.locate(accepted)) || undefined;
}

interface PictureProps extends SessionProps {
  readonly folder: PictureFolder;
  readonly picture: string;
  readonly tint?: number;
}

export function Picture({ session, folder, picture, tint = WHITE }: PictureProps): JSX.Element {
  const address = addressOf(session, folder, picture);
  return (
    <span class="swatch-picture">
      {address && <img src={address} alt="" draggable={false} />}
      {address && tint !== WHITE && (
        <i style={{ background: cssColor(tint), maskImage: `url(${JSON.stringify(address)})` }} />
      )}
    </span>
  );
}

export function MaterialPicture({
  session,
  name,
}: SessionProps & { readonly name: unknown }): JSX.Element {
  const doc = docOf(session);
  if (name === SKY) {
    return (
      <span class="swatch-picture">
        <img src={skyAddress(doc.sky ?? 'day')} alt="" draggable={false} />
      </span>
    );
  }
  const { picture, tint } = new Materials(doc).get(textOf(name));
  return <Picture session={session} folder="textures" picture={picture} tint={tint} />;
}

/** Its sprite, or else the material of its panel or floor, or else letters. */
export function ThingPicture({
  session,
  data,
}: SessionProps & { readonly data: ThingData }): JSX.Element {
  const thing = parseThing(data);
  const looks = thing?.kind.looks?.(thing.fields, docOf(session).textures) ?? [];
  const look = looks.find(({ glows }) => glows) ?? looks.at(0);
  if (look) {
    const picture = thing?.kind.pictures?.[look.picture] ?? look.picture;
    return <Picture session={session} folder="sprites" picture={picture} tint={look.tint} />;
  }
  if (isFurniture(data))
    return <FurniturePicture doc={docOf(session)} picture={String(data.picture)} />;
  const unwired = { fields: thing?.fields, looks, sources: [], targets: [] };
  const { panel, lift } = thing?.kind.fixture?.(unwired) ?? {};
  const material = (panel ?? lift) && ((panel ?? lift)?.material ?? docOf(session).wall ?? 1);
  if (material) return <MaterialPicture session={session} name={material} />;
  return <span class="swatch-picture swatch-word">{thingLabel(data).split(': ').at(-1)}</span>;
}

export function MeaningPicture({
  session,
  meaning,
}: SessionProps & { readonly meaning: Meaning }): JSX.Element {
  const thing = thingsIn(meaning).at(0);
  if (meaning.mirror) return <span class="swatch-picture swatch-mirror" />;
  if (thing) return <ThingPicture session={session} data={thing} />;
  const floor = meaning.floorMaterial ?? docOf(session).floorMaterial ?? DEFAULT_FLOOR_MATERIAL;
  return <MaterialPicture session={session} name={isWall(meaning) ? meaning.wall : floor} />;
}
