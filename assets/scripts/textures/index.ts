import type { BuiltInMaterialName } from '../../../src/engine/world/built-in-materials';
import { KEY_MARKS } from '../paint/key-marks';
import type { Material } from '../paint/surface';
import { landscape, portrait, ship, stars, tapestry } from '../sprites/scenes';
import { books } from './books';
import { beams, coffer, vault } from './ceilings';
import { mosaic, tile } from './ceramic';
import { door, gate, lockedDoor } from './doors';
import { carpet, damask, wallpaper } from './fabric';
import { compass, jackArches, laylight, ledgers, rug, zellige } from './inlays';
import { linen } from './linen';
import { brick, moss, sandstone, slate, stone } from './masonry';
import { copper, iron, lift } from './metal';
import { flowers, grass, hedge, water } from './nature';
import {
  ashlar,
  cabochon,
  cloth,
  fret,
  glazed,
  leaded,
  limestone,
  slabs,
  stripes,
  wood,
} from './neutrals';
import { furnace, gauges, glyphs, niche, ossuary, stained } from './ornaments';
import { arcs, canvas, fields, hills, lilies, sun } from './paintings';
import { checker, cobble, flagstone, marble } from './paving';
import { paint, plaster } from './plaster';
import {
  alabaster,
  caissons,
  chevron,
  gravel,
  riveted,
  rubble,
  stucco,
  terrazzo,
  travertine,
  veneer,
  wainscot,
} from './quiet';
import { glass, grate } from './screens';
import { boards, panel, parquet, planks } from './wood';

export const TEXTURES: Record<BuiltInMaterialName, Material> = {
  brick,
  stone,
  panel,
  tile,
  plaster,
  moss,
  sandstone,
  wallpaper,
  books,
  marble,
  copper,
  slate,
  planks,
  iron,
  damask,
  hedge,
  boards,
  parquet,
  checker,
  flagstone,
  cobble,
  carpet,
  grass,
  water,
  mosaic,
  beams,
  coffer,
  vault,
  linen,
  paint,
  door,
  'door-red': lockedDoor(KEY_MARKS.red),
  'door-green': lockedDoor(KEY_MARKS.green),
  'door-blue': lockedDoor(KEY_MARKS.blue),
  'door-yellow': lockedDoor(KEY_MARKS.yellow),
  'door-purple': lockedDoor(KEY_MARKS.purple),
  'door-white': lockedDoor(KEY_MARKS.white),
  gate,
  lift,
  glass,
  grate,
  ashlar,
  limestone,
  slabs,
  cabochon,
  wood,
  cloth,
  stripes,
  glazed,
  fret,
  leaded,
  flowers,
  stucco,
  rubble,
  travertine,
  alabaster,
  terrazzo,
  veneer,
  wainscot,
  chevron,
  gravel,
  caissons,
  riveted,
  rug,
  compass,
  ledgers,
  zellige,
  laylight,
  'jack-arches': jackArches,
  stained,
  furnace,
  gauges,
  niche,
  glyphs,
  ossuary,
  'art-landscape': canvas(landscape, 96, 70),
  'art-ship': canvas(ship, 96, 70),
  'art-portrait': canvas(portrait, 70, 92),
  'art-stars': canvas(stars, 102, 102),
  'art-tapestry': canvas(tapestry, 88, 104),
  'art-sun': canvas(sun, 96, 72),
  'art-arcs': canvas(arcs, 96, 72),
  'art-lilies': canvas(lilies, 96, 72),
  'art-hills': canvas(hills, 96, 72),
  'art-fields': canvas(fields, 70, 92),
};

const OBJECTS = [
  ...['door', 'gate', 'lift', 'glass', 'grate', 'leaded', 'coffer', 'fret', 'art'],
  ...['caissons', 'rug', 'compass', 'ledgers', 'laylight', 'stained', 'furnace', 'gauges', 'niche'],
];

/** Whether a material is a picture of one thing, which is the same in every cell. */
export const isOneObject = (name: string): boolean => OBJECTS.includes(name.split('-')[0]);

const FEATURELESS = ['water', 'paint', 'stucco', 'glass'];

/** Whether a material has detail that is worth a close-up. */
export const hasSharpPicture = (name: string): boolean => !FEATURELESS.includes(name);
