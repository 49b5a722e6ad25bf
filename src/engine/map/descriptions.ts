/**
 * What editors and the JSON Schema say of the fields of maps, styles and shapes. Importing this file attaches
 * the sentences. They are kept apart from the schemas so that a page that only plays does without them.
 */
import { describeFields } from '../model/fields';
import { FARTHEST_SIGHT } from '../world/world';
import {
  areaSchema,
  fogSchema,
  heldItemSchema,
  legendEntrySchema,
  mapSchema,
  MEANING_OF_AT,
  portalEndSchema,
  portalSchema,
  startSchema,
  storeySchema,
  textureSchema,
} from './schema';
import {
  COLUMN_RADIUS,
  OPENING_WIDTH,
  openingSchema,
  RAFTER_THICKNESS,
  SHAPE_FORMS,
  WALL_THICKNESS,
  type FormName,
} from './shapes';
import { styleLampSchema, styleSchema, trimSchema } from './style-schema';

describeFields(portalEndSchema, {
  at: MEANING_OF_AT,
  side: 'The side of that open cell. A wall must stand there.',
});

describeFields(portalSchema, {
  from: 'One end.',
  to: 'The other end.',
  width: 'In cells, to the right as one leaves "from". Default 1.',
});

describeFields(storeySchema, {
  z: 'The height of this storey. Default 1.25 times its index.',
  grid: 'Its rows, from north to south.',
});

describeFields(areaSchema, {
  name: 'What it is called. Several rectangles may share a name.',
  label: 'The words that players see on entering it.',
  from: '[x, y] of the cell at one corner.',
  to: '[x, y] of the cell at the opposite corner.',
  storey: 'The storey that it is on. Default 0.',
  style: 'The style here, or "none".',
  floor: "The usual height of a floor here, from its storey's z.",
  ceiling: "The usual height of a ceiling here, from its storey's z.",
  wall: 'The material of #, steps and lintels here, and of those round it as seen from here.',
  floorMaterial: 'The usual floor here.',
  ceilingMaterial: 'The usual ceiling here, or "sky" for none.',
  ambience: 'The usual background sound here.',
  music: 'The music here, or "none".',
});

describeFields(legendEntrySchema, {
  like: 'Another glyph, whose fields this one starts from.',
  wall: 'Makes the cell a wall of this material.',
  mirror: 'Makes the cell a wall that reflects.',
  floor: "The height of the floor, from the storey's z.",
  ceiling: "The height of the ceiling, from the storey's z.",
  floorMaterial: 'The material of the floor.',
  ceilingMaterial: 'The material of the ceiling, or "sky" for none.',
  side: 'The material of the solid below and above this open cell.',
  ambience: 'The background sound for whoever stands here.',
  shape: 'A shape, or a list of shapes, measured from the middle of every such cell.',
  thing: 'A thing, or a list of things, to put in every such cell.',
});

describeFields(textureSchema, {
  image: "The path of a PNG, JPEG or WebP inside the map's folder, or a data: address.",
  frames:
    'Makes it a row of so many frames. Without this, only a prop whose width is a whole multiple of its height is one.',
  smooth: 'False keeps the pixels square, for pixel art. Default true above 128 pixels a side.',
  relief:
    'A grey picture in which lighter is higher, or how much of that to take from the image, from 0 to 1.',
  gloss: 'How polished it is, from 0 to 1, or a grey picture of that.',
  glow: 'How much it shows without light, from 0 to 1, or a grey picture of that.',
  color: 'Stands for the picture in the classic look and on the minimap.',
  footstep: 'What walking on it sounds like.',
});

describeFields(startSchema, {
  at: MEANING_OF_AT,
  heading: 'In degrees: 0 is north, 90 east. Default the longest free line.',
});

describeFields(fogSchema, {
  color: 'The colour that distant things fade to.',
  distance: `The depth, in cells, at which only fog shows. Default ${FARTHEST_SIGHT}.`,
});

describeFields(heldItemSchema, {
  count: 'How many the player starts with. Default 1.',
  label: 'What the player sees it called.',
  picture: 'As for an item.',
});

describeFields(mapSchema, {
  $schema: 'Where editors find this schema.',
  version: 'The version of the map format. Default 1.',
  name: 'The title that players see.',
  style: 'Gives the map materials, trim and lamps: a built-in style, or one of "styles".',
  styles: "The map's own styles, by name.",
  start: 'Where the player begins. Default the first open cell.',
  grid: 'The rows, from north to south. Short for one storey at z 0.',
  storeys: 'Grids of one size, each at its own height.',
  areas: 'Rectangles of cells, each with its own heights, materials and label.',
  legend: 'The meaning of each character or number in the grids.',
  things: 'Things, each with its own place.',
  shapes: 'Walls at any angle, columns, stairs and other solids within cells.',
  bodyWidth: "The width of the player's body. Default 0.5.",
  portals: 'Pairs of walls that are joined, both ways.',
  floor: "The usual height of a floor, from its storey's z. Default 0.",
  ceiling: "The usual height of a ceiling, from its storey's z. Default 1.",
  wall: 'The material of #, the outside, steps and lintels. Default brick.',
  floorMaterial: 'The usual floor. Default flagstone.',
  ceilingMaterial: 'The usual ceiling, or "sky" for none. Default beams.',
  sky: 'What shows where a ceiling is "sky". Default day.',
  fog: 'How distant things fade.',
  ambient: 'How light it is where no lamp reaches. Default 0.35 in a map with lamps, else 0.7.',
  ambientColor: 'The hue of that light. Default a cool white.',
  torch:
    'Whether the player carries a light, or its colour. Default true in a map with no lamp or sky.',
  ambience: 'The usual background sound. Default none.',
  textures: "The map's own pictures, by the names that its materials use.",
  music: 'The music that plays. Default none.',
  sounds: "The map's own MP3, WAV and Ogg files, by name.",
  inventory: 'The items that the player starts with, by name.',
  showWires: 'Whether wires show on the floor, as lines that light up. Default false.',
  deadEnds:
    'True says that the player is meant to be able to get stuck, so check warns of no trap. Default false.',
});

const RHYTHM = {
  every:
    'It comes once in so many cells, counted both ways from the middle of a wall. Default 1. 0 is never.',
  offset: 'How many cells from the middle it first comes. Default 0.',
  where: 'Whether it comes under a ceiling or under the sky. Default anywhere.',
};

describeFields(trimSchema, {
  form: 'What sort of trim it is.',
  material: 'What it is made of. Default "wall", that of the wall behind.',
  base: 'Its cross-section from the floor: [out, up] points, from the bottom up.',
  head: 'Its cross-section from the top: [out, down] points, from the bottom up.',
  frame: "The cross-section of a panel's frame: [in, out] points, from its edge inwards.",
  fill: "What fills a panel's frame. Each takes one by lot. Or what fills the corners over an arch.",
  fit: 'Whether one picture is stretched over a panel.',
  width: 'Of a post or a panel, or the thickness of an arch. Default 0.15.',
  bottom: "The height of a panel's bottom. Default 0.4.",
  top: "The height of a panel's top. Default 0.8.",
  rise: "The height of the curve of an arch, of a panel's head, or of a rib's brackets. Default 0.",
  pointed: 'Whether that curve comes to a point.',
  at: 'Where each panel is, from the middle of its cell. Default [0].',
  sides: 'How many sides a rose has. Default 8.',
  corners: 'Whether a post also stands at each end of a wall.',
  glow: "How brightly it shines, or a panel's fill does. Default 0, which takes the room's light.",
  shade: "Multiplies its light, or its fill's. Default 1.",
  ...RHYTHM,
});

describeFields(styleLampSchema, {
  style: 'How it looks. "none" is light alone. Default sconce.',
  on: 'What it is fixed to. Default the wall for a sconce, and else the ceiling.',
  color: 'The colour of its light.',
  strength: 'How bright it is. Default 1.',
  radius: 'How far its light reaches. Default 4.',
  height: 'Of its flame, above the floor. Default by its style.',
  size: 'The height of its picture. Default by its style.',
  apart: "No other of the style's lamps is within so many steps. Default 2.",
  ...RHYTHM,
});

describeFields(styleSchema, {
  like: 'Another style, whose fields this one starts from.',
  description: 'What it looks like, in a line.',
  materials: 'Names for materials, which the rest of the style can use.',
  walls: 'The materials of walls 1, 2 and so on. The first is also the usual wall.',
  outdoorWalls: 'The same walls under the sky. Default as indoors.',
  floorMaterial: 'The usual floor.',
  ceilingMaterial: 'The usual ceiling, or "sky" for none.',
  groundMaterial: 'The usual floor under the sky. Default the usual floor.',
  sky: 'The sky, if this is the style of the whole map.',
  ambient: 'Likewise, how light it is where no lamp reaches.',
  ambientColor: 'Likewise, the hue of that light.',
  fogColor: 'Likewise, the colour that distance fades to indoors.',
  trim: 'Pieces of trim, by name. null takes away one that is inherited.',
  lamps: 'Sorts of lamp, by name. null takes away one that is inherited.',
});

describeFields(openingSchema, {
  form: 'What sort of opening it is.',
  along: "From the wall's start to its middle.",
  width: `How wide it is. Default ${OPENING_WIDTH}.`,
  height: 'Of its top, above the foot of the wall. Default by its form.',
  sill: 'Of its bottom, above the foot of the wall. Default 0.35 for a window, else 0.',
  door: 'Hangs a door in a doorway. It takes the fields of that kind, and {} is a plain one.',
});

export const FORM_SUMMARIES: Readonly<Record<FormName, string>> = {
  prism: 'An upright solid on any simple polygon.',
  diagonal: 'The half of a cell that holds one corner.',
  column: 'A round column.',
  wall: 'A straight wall at any angle.',
  ring: 'A round wall, or part of one.',
  railing: 'It stops bodies, and passes sight and light.',
  stairs: 'A flight of steps within one cell.',
  rafter: 'A beam under the ceiling.',
  vault: 'A round ceiling, along a line. Its bottom is where the curve springs.',
  gable: 'A pitched roof, along its ridge. Its bottom is the eaves.',
};

const SHAPE = {
  form: 'What sort of shape it is.',
  storey: 'The storey that it stands on. Default 0.',
  material: 'What it is made of. Default the usual wall.',
  solid: 'Whether it stops bodies and hands. Default true.',
  bottom: "The height of its bottom, from the storey's z. Default by its form.",
  top: "The height of its top, from the storey's z. Default by its form.",
};
const CENTRED = {
  ...SHAPE,
  at: '[x, y] of its middle. In the legend, the default is that of the cell.',
};
const LINE = { ...SHAPE, from: '[x, y] of one end.', to: '[x, y] of the other end.' };
const WALL = {
  thickness: `How thick it is. Default ${WALL_THICKNESS}.`,
  openings: 'Its doorways, arches and windows.',
};
const ROOF = { ...LINE, width: 'From side to side.' };

describeFields(SHAPE_FORMS.prism, { ...SHAPE, points: 'Its corners, in order, each as [x, y].' });
describeFields(SHAPE_FORMS.diagonal, { ...CENTRED, corner: 'The corner that it fills.' });
describeFields(SHAPE_FORMS.column, { ...CENTRED, radius: `Default ${COLUMN_RADIUS}.` });
describeFields(SHAPE_FORMS.wall, { ...LINE, ...WALL });
describeFields(SHAPE_FORMS.ring, {
  ...CENTRED,
  ...WALL,
  radius: 'To the middle of the wall.',
  from: 'The bearing that it starts at. Default 0, which is north.',
  to: 'The bearing that it runs to, clockwise. Default all round.',
});
describeFields(SHAPE_FORMS.railing, { ...LINE, ...WALL });
describeFields(SHAPE_FORMS.stairs, {
  ...CENTRED,
  up: 'The side that it climbs towards.',
  rise: 'How far it climbs.',
});
describeFields(SHAPE_FORMS.rafter, {
  ...LINE,
  thickness: `How thick it is. Default ${RAFTER_THICKNESS}.`,
});
describeFields(SHAPE_FORMS.vault, ROOF);
describeFields(SHAPE_FORMS.gable, ROOF);
