import { KEY_MARKS } from '../paint/key-marks';
import { exit, exitShut, plate, wallSwitch } from './controls';
import { armour, bust, player, statue } from './figures';
import { armchair, barrel, clock, easel, gown, gramophone, table } from './furniture';
import { fountain, plant, topiary, tree, urn } from './garden';
import { globe, orrery, telescope } from './instruments';
import { ITEMS } from './items';
import { brazier, candelabra, chandelier, globeLamp, lantern, sconce } from './lamps';
import { dot, halo } from './lights';
import { projector, receiver } from './optics';
import { PEOPLE } from './people';
import { framed, leadedWindow, wallHanging } from './pictures';
import { landscape, plan, portrait, ship, stars } from './scenes';
import type { Sprite } from './sheet';
import { gem, key, note } from './treasures';

type Entry = [name: string, sprite: Sprite];

const LAMPS = { lantern, chandelier, candles: candelabra, brazier, sconce, globe: globeLamp };

const lamps = Object.entries(LAMPS).flatMap(([name, lamp]): Entry[] => [
  [`lamp-${name}`, lamp(true)],
  [`lamp-${name}-off`, lamp(false)],
]);

const keys = Object.entries(KEY_MARKS).map(([name, mark]): Entry => [`key-${name}`, key(mark)]);

export const SPRITES: Record<string, Sprite> = {
  dot,
  halo,
  player,
  ...Object.fromEntries(keys),
  gem,
  note,
  'switch-off': wallSwitch(false),
  'switch-on': wallSwitch(true),
  'plate-up': plate(false),
  'plate-down': plate(true),
  beam: projector(true),
  'beam-off': projector(false),
  receiver: receiver(true),
  'receiver-off': receiver(false),
  ...ITEMS,
  ...PEOPLE,
  exit,
  'exit-shut': exitShut,
  'picture-portrait': framed(portrait, 72, 96, 'gilt'),
  'picture-landscape': framed(landscape, 98, 70, 'gilt'),
  'picture-ship': framed(ship, 98, 74, 'gilt'),
  'picture-plan': framed(plan, 102, 74, 'wood'),
  'picture-stars': framed(stars, 102, 102, 'wood'),
  'picture-window': leadedWindow,
  'picture-tapestry': wallHanging,
  ...Object.fromEntries(lamps),
  plant,
  barrel,
  armchair,
  table,
  statue,
  bust,
  armour,
  clock,
  globe,
  telescope,
  orrery,
  fountain,
  gramophone,
  tree,
  urn,
  easel,
  topiary,
  gown: gown(0xa02840, 0xf0dcc0),
  'white-gown': gown(0xf4ecdc, 0xa8c0dc),
};

const LARGE =
  /^(person-|picture-|switch-|plate-|lamp-(lantern|chandelier|sconce|globe)$|(note|beam|plant|barrel|armchair|table|statue|bust|armour|globe|telescope|gramophone|tree|urn|easel|topiary|(white-)?gown)$)/;

/** The still sprites that may fill much of the screen, and so have a sharp picture. */
export const LARGE_SPRITES = Object.fromEntries(
  Object.entries(SPRITES).filter(([name]) => LARGE.test(name)),
);
