import type { BuiltInMaterialName } from '../../../src/engine/world/built-in-materials';
import type { Material } from '../paint/surface';
import { books } from './books';
import { beams, coffer, vault } from './ceilings';
import { mosaic, tile } from './ceramic';
import { carpet, damask, wallpaper } from './fabric';
import { brick, moss, sandstone, slate, stone } from './masonry';
import { copper, iron } from './metal';
import { grass, hedge, water } from './nature';
import { checker, cobble, flagstone, marble } from './paving';
import { paint, plaster } from './plaster';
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
  paint,
};
