/** What editors and the JSON Schema say of a game's fields. Importing this file attaches the sentences. */
import { describeFields } from '../model/fields';
import { actSchema, colorsSchema, gameSchema } from './schema';

describeFields(actSchema, {
  title: 'What the act is called.',
  from: 'The file of its first room.',
  music: "Plays in place of the game's.",
});

describeFields(colorsSchema, {
  accent: 'Of titles and the main buttons.',
  background: 'Of the title page and the menus.',
  text: 'Of other words.',
});

describeFields(gameSchema, {
  $schema: 'Where editors find this schema.',
  game: "Names the players' progress. Keep it the same in every version.",
  version: 'The version of the game format. Default 1.',
  title: 'What players see it called.',
  subtitle: 'A line under the title.',
  author: 'Who made it.',
  cover: 'A picture for the title page. Default the room itself.',
  icon: "A picture for the browser's tab. Default the cover.",
  intro: 'Shown before the first room.',
  endingTitle: 'The heading of the ending.',
  ending: 'Shown after the last room.',
  credits: 'Shown after the ending, and from the title page.',
  rooms: "The rooms' files, in order.",
  acts: 'Groups of rooms, in order.',
  pictures: "For the list of rooms: a picture for each room's file.",
  unlocked: 'Whether every room can be chosen from the start.',
  music: 'Plays wherever a room has none of its own.',
  colors: 'The colours of the title page and the menus.',
  hud: 'The parts of the HUD that show. Default all.',
  textures: 'Pictures that every room can use.',
  sounds: 'Sounds that every room can use.',
  styles: 'Styles that every room can use.',
  files: 'Files that it carries, by path: maps, and data: addresses.',
});
