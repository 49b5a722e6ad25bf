import type { LegendData } from '../map/write';

/** The look of one wing. */
export interface Theme {
  readonly name: string;
  /** It gives the trim. The materials below win over its own. */
  readonly style: string;
  readonly wall: string;
  /** Of pillars, friezes and the sides of steps. */
  readonly trim: string;
  readonly floor: string;
  /** Of rugs, runners and daises. */
  readonly inlay: string;
  /** Of sunken floors. */
  readonly basin: string;
  readonly ceiling: string;
  readonly ambience: LegendData['ambience'];
  /** Whether its stairs lead up or down from the wing before. */
  readonly climb: 1 | -1;
  /** The colour of its main lamps, and of the small ones that set them off. */
  readonly light: string;
  readonly accent: string;
  readonly standingLamp: string;
  readonly centrepieces: readonly string[];
  readonly furniture: readonly string[];
  readonly pictures: readonly string[];
}

const CANDLE = '#ffd9a0';
const EMBER = '#ffab66';
const MOON = '#a9c8ff';
const POOL = '#9fe8dc';

/** A walk begins in one of these. */
export const START_THEMES: readonly Theme[] = [
  {
    name: 'Manor',
    style: 'manor',
    wall: 'panel',
    trim: 'plaster',
    floor: 'parquet',
    inlay: 'carpet',
    basin: 'checker',
    ceiling: 'coffer',
    ambience: 'house',
    climb: 1,
    light: CANDLE,
    accent: MOON,
    standingLamp: 'globe',
    centrepieces: ['table', 'statue', 'globe'],
    furniture: ['armour', 'clock', 'plant', 'armchair'],
    pictures: ['portrait', 'ship', 'landscape', 'tapestry'],
  },
  {
    name: 'Library',
    style: 'library',
    wall: 'books',
    trim: 'panel',
    floor: 'boards',
    inlay: 'carpet',
    basin: 'parquet',
    ceiling: 'beams',
    ambience: 'house',
    climb: 1,
    light: CANDLE,
    accent: POOL,
    standingLamp: 'globe',
    centrepieces: ['globe', 'table', 'orrery'],
    furniture: ['armchair', 'bust', 'clock', 'globe'],
    pictures: [],
  },
  {
    name: 'Gallery',
    style: 'gallery',
    wall: 'damask',
    trim: 'marble',
    floor: 'checker',
    inlay: 'carpet',
    basin: 'water',
    ceiling: 'coffer',
    ambience: 'house',
    climb: 1,
    light: CANDLE,
    accent: MOON,
    standingLamp: 'globe',
    centrepieces: ['statue', 'bust'],
    furniture: ['bust', 'easel', 'urn', 'plant'],
    pictures: ['portrait', 'landscape', 'ship', 'stars'],
  },
  {
    name: 'Parlour',
    style: 'manor',
    wall: 'wallpaper',
    trim: 'panel',
    floor: 'boards',
    inlay: 'carpet',
    basin: 'parquet',
    ceiling: 'plaster',
    ambience: 'house',
    climb: -1,
    light: CANDLE,
    accent: MOON,
    standingLamp: 'globe',
    centrepieces: ['table', 'gramophone'],
    furniture: ['armchair', 'plant', 'clock', 'easel'],
    pictures: ['portrait', 'landscape', 'plan'],
  },
];

export const OTHER_THEMES: readonly Theme[] = [
  {
    name: 'Cellar',
    style: 'crypt',
    wall: 'moss',
    trim: 'stone',
    floor: 'cobble',
    inlay: 'flagstone',
    basin: 'water',
    ceiling: 'vault',
    ambience: 'cellar',
    climb: -1,
    light: MOON,
    accent: EMBER,
    standingLamp: 'brazier',
    centrepieces: ['statue', 'armour'],
    furniture: ['barrel', 'urn'],
    pictures: [],
  },
  {
    name: 'Baths',
    style: 'baths',
    wall: 'tile',
    trim: 'marble',
    floor: 'marble',
    inlay: 'mosaic',
    basin: 'water',
    ceiling: 'plaster',
    ambience: 'cellar',
    climb: -1,
    light: CANDLE,
    accent: POOL,
    standingLamp: 'globe',
    centrepieces: ['statue', 'bust'],
    furniture: ['plant', 'urn', 'bust'],
    pictures: ['window', 'ship'],
  },
  {
    name: 'Observatory',
    style: 'foundry',
    wall: 'slate',
    trim: 'copper',
    floor: 'checker',
    inlay: 'mosaic',
    basin: 'marble',
    ceiling: 'vault',
    ambience: 'wind',
    climb: 1,
    light: MOON,
    accent: CANDLE,
    standingLamp: 'candles',
    centrepieces: ['orrery', 'telescope'],
    furniture: ['telescope', 'globe', 'table'],
    pictures: ['stars', 'plan', 'window'],
  },
  {
    name: 'Temple',
    style: 'temple',
    wall: 'sandstone',
    trim: 'sandstone',
    floor: 'flagstone',
    inlay: 'mosaic',
    basin: 'water',
    ceiling: 'vault',
    ambience: 'wind',
    climb: 1,
    light: CANDLE,
    accent: MOON,
    standingLamp: 'globe',
    centrepieces: ['statue'],
    furniture: ['urn', 'plant', 'armour'],
    pictures: ['tapestry', 'window'],
  },
  {
    name: 'Garden',
    style: 'garden',
    wall: 'hedge',
    trim: 'stone',
    floor: 'grass',
    inlay: 'cobble',
    basin: 'water',
    ceiling: 'sky',
    ambience: 'garden',
    climb: -1,
    light: CANDLE,
    accent: MOON,
    standingLamp: 'globe',
    centrepieces: ['statue', 'tree'],
    furniture: ['plant', 'urn', 'bust'],
    pictures: [],
  },
];
