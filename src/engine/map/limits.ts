// Past any of these, a map is refused.

export const MAP_VERSION = 1;
export const MAX_SIDE = 1024;
export const MAX_STOREYS = 16;
export const MAX_CELLS = 4_000_000;
export const MAX_THINGS = 20_000;
/** The different names of items. */
export const MAX_ITEMS = 100;
/** Counting a cell once for each sprite that reaches into it. */
export const MAX_SPRITE_CELLS = 1_000_000;
export const MAX_AREAS = 1000;
/** Counting a cell once for each area that covers it. */
export const MAX_AREA_CELLS = 8_000_000;
/** The different ways in which areas overlap each other and the legend's entries. */
export const MAX_CELL_TYPES = 200_000;
export const MAX_SHAPES = 20_000;
/** Counting a cell, open or not, once for each piece of a shape that lies over it. */
export const MAX_SHAPE_CELLS = 1_000_000;
/** Shapes and furniture are cut into convex pieces, each inside one cell. */
export const MAX_PIECES = 200_000;
/** Of one prism, one wall, and one column or ring. */
export const MAX_CORNERS = 256;
export const MAX_OPENINGS = 100;
export const MAX_RADIUS = 64;
/** Many switches wired to many doors of one name multiply, and must not fill the memory. */
export const MAX_WIRES = 1_000_000;
/** Stretches of air or solid that differ in height or material. */
export const MAX_LAYERS = 1_000_000;
export const MAX_LEGEND = 100_000;
export const MAX_TEXTURES = 100;
export const MAX_SOUNDS = 100;
export const MAX_FRAMES = 64;
/** In pixels. Past this or the next, a file is refused and the map still plays. */
export const MAX_PICTURE_SIDE = 8192;
export const MAX_MEDIUM_BYTES = { picture: 64 * 1024 * 1024, sound: 16 * 1024 * 1024 };
/** The maps of ours in one file. */
export const MAX_LEVELS = 1000;
/** Of one game. */
export const MAX_ROOMS = 1000;
export const MAX_GAME_FILES = 5000;
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
export const MAX_NESTING = 64;
/** In cells, up or down. A storey's z and a floor together still fit a 32-bit slot. */
export const MAX_HEIGHT = 1000;

export const TOO_LARGE =
  'The file is over the limit of 32 MB. Make the map or its textures smaller.';
export const TOO_WIDE = `The map is over the limit of ${MAX_SIDE} by ${MAX_SIDE} cells. Make it smaller.`;
export const TOO_MANY_LAYERS =
  'The map is over the limit of 1 million different layers of air and solid. Use fewer heights.';
export const TOO_MANY_CELLS =
  'The map is over the limit of 4 million cells in all. Use smaller grids or fewer storeys.';
export const TOO_MANY_LEVELS = 'The file is over the limit of 1,000 maps. Split it.';
export const TOO_MANY_THINGS = 'The map is over the limit of 20,000 things. Remove some.';
export const TOO_MANY_ITEMS = 'The map is over the limit of 100 different items. Remove some.';
export const TOO_MANY_SPRITE_CELLS =
  'The sprites are over the limit of 1 million cells in all. Use fewer or smaller ones.';
export const TOO_MANY_AREAS = 'The map is over the limit of 1,000 areas. Remove some.';
export const TOO_MANY_AREA_CELLS =
  'The areas are over the limit of 8 million cells in all. Use fewer or smaller ones.';
export const TOO_MANY_CELL_TYPES =
  'The areas and the legend are over the limit of 200,000 different cells. Overlap fewer areas.';
export const TOO_MANY_SHAPES = 'The map is over the limit of 20,000 shapes. Remove some.';
export const TOO_MANY_SHAPE_CELLS =
  'The shapes are over the limit of 1 million cells in all. Use fewer or smaller ones.';
export const TOO_MANY_PIECES =
  'The shapes and furniture are over the limit of 200,000 pieces once cut to cells. Use fewer or smaller ones.';
export const TOO_MANY_WIRES =
  'The map is over the limit of 1 million wires. Share names less widely.';
