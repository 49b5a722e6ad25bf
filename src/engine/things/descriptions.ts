/**
 * What editors, the JSON Schema and the reference say of the built-in kinds. Importing this file
 * attaches the sentences to their fields. A kind's own file may hold its sentences instead, and then
 * every page downloads them before its first frame.
 */
import { describeFields } from '../model/fields';
import type { Kind } from '../model/kind';
import { KINDS } from './registry';

interface Sentences {
  readonly summary: string;
  readonly fields?: Readonly<Record<string, string>>;
}

const SENTENCES: Readonly<Record<string, Sentences>> = {
  beam: {
    summary:
      'Shines along the middles of cells, through glass, grates, portals and the player. If anything ' +
      'targets it, it shines only while its wires are live.',
    fields: {
      toward: 'The way that it shines.',
      color: 'Its colour.',
    },
  },
  crate: {
    summary:
      'Fills its cell. `use` from the next cell pushes it one cell straight away. It falls, stacks, ' +
      'rides lifts, passes portals, presses plates, blocks beams, and can be stood on.',
    fields: {
      height: 'A jump gets onto one of up to 0.55.',
      material: 'Of its sides and top. Default pine boards.',
    },
  },
  dial: {
    summary:
      'A wheel on a wall, which starts at its first symbol. `use` shows the next. Its wires are live ' +
      'while it shows the answer.',
    fields: {
      answer: 'The symbol that makes it live.',
    },
  },
  door: {
    summary:
      'Two leaves that part from the middle. It opens to `use`; but if anything targets it, it is ' +
      'open only while its wires are live, and then for its timer. It never shuts on the player or a crate.',
    fields: {
      material:
        'Default "door", a door of its key\'s colour if it is locked, or "gate" if it is wired. Sight and light pass through "glass" and "grate".',
      timer: 'The seconds that it stands fully open before it shuts again.',
    },
  },
  dot: {
    summary: 'A round, coloured dot that floats in the air. It never blocks.',
    fields: {
      height: 'Of its centre, above the floor.',
      size: 'Its diameter.',
      color: 'Its colour.',
    },
  },
  exit: {
    summary:
      'Entering its cell finishes the map. If anything targets it, it is open only while its wires are live.',
    fields: {
      gems: 'Whether it stays shut until every gem is found.',
      instant: 'Whether it is unseen, and finishes the map as soon as its wires are live.',
      to: 'In a game: the file of the room that it leads to, or "ending". Default the next room.',
    },
  },
  gem: {
    summary: 'Picked up on entering its cell, and counted. An exit may ask for all of them.',
    fields: {
      color: 'Its colour.',
    },
  },
  grate: {
    summary: 'Bars across the middle of its cell. They pass sight, and stop bodies and `use`.',
  },
  item: {
    summary:
      'Picked up on entering its cell, and carried. A door, a switch, an exit or a person may need it.',
    fields: {
      name: 'What `needs` calls it. Several items may share a name.',
      label: 'What the player sees it called, such as "brass lens". Default its name.',
    },
  },
  key: {
    summary:
      'Picked up on entering its cell. It opens every door of its colour, and is kept unless one of them has `consume`.',
    fields: {
      color: 'The doors that it opens.',
    },
  },
  lamp: {
    summary:
      'A light, whose own wires are live while it is lit. If anything targets it, it lights when ' +
      'those wires go live, and goes out when they go dead.',
    fields: {
      style:
        'A lantern or a chandelier hangs from the ceiling, and a sconce on a wall. "none" is light alone.',
      color: 'The colour of its light.',
      strength: 'How bright it is.',
      radius: 'How far its light reaches.',
      height: 'Of its flame, above the floor. Default by its style.',
      on: 'Whether it starts lit. Default true, unless anything targets it.',
      switchable: 'Whether `use` lights it and puts it out.',
      size: 'The height of its picture: 0.2 suits candles on a table. Default by its style.',
    },
  },
  lift: {
    summary:
      'A floor that rises, and carries the player. `use` sends it to its other end, from on it or ' +
      'from beside it; but if anything targets it, it is at its other end only while its wires are ' +
      'live. It waits while it would crush the player.',
    fields: {
      rise: "How far it rises from its cell's floor.",
      raised: 'Whether it starts at the top.',
      material: 'Of its top and sides.',
    },
  },
  logic: {
    summary: 'An unseen gate between wires. A count or a sequence that is complete stays live.',
    fields: {
      rule:
        '"not" is live while none of its wires is. "toggle" flips each time that they go live. ' +
        '"count" is live after `count` such times. "sequence" is live once the things in `order` ' +
        'have gone live in that order, and a wrong one starts it again.',
      count: 'For "count": how many times. Default 2.',
      order: 'For "sequence": the names of things, which are wired to it by being named here.',
    },
  },
  note: {
    summary: 'A few words for the player, who reads them with `use`.',
    fields: {
      text: 'What it says.',
      title: 'Shown in the prompt, and over the text.',
    },
  },
  pane: {
    summary: 'Glass across the middle of its cell. It passes sight, and stops bodies and `use`.',
    fields: {
      color: 'Its tint.',
    },
  },
  person: {
    summary:
      'Stands still, and speaks to `use`: the last of `says` whose `needs` is met. The `targets` of ' +
      'what has been said stay live.',
    fields: {
      label: 'Their name, as the player sees it.',
      says: 'What they can say.',
      solid: 'Whether they stand in the way.',
    },
  },
  picture: {
    summary:
      'Hangs flat on a wall, in its own proportions. A fractional `at` slides it along the wall.',
    fields: {
      size: 'Its longer side. The floor and the ceiling cut it.',
      height: 'Of its centre, above the floor.',
    },
  },
  plate: {
    summary:
      'A slab in the floor, whose wires are live while a crate stands on it, or the player is in its ' +
      'cell and no higher above it than a jump.',
    fields: {
      timer: 'The seconds that it stays down after the player has left.',
      once: 'Whether it stays down for good.',
      heavy: 'Whether it answers only to a crate.',
    },
  },
  prop: {
    summary:
      'A piece of furniture, or a sprite that always faces the eye. A picture whose width ' +
      'is a whole multiple of its height is a row of frames.',
    fields: {
      size: 'The longest side of a sprite or of furniture. Walls and ceilings cut it. Default by its picture.',
      height: 'Of its foot, above the floor.',
      solid:
        'Whether it stops bodies. Furniture blocks what it covers, and a sprite a square 0.6 wide and 1 high.',
      facing:
        'In degrees, the way that the front of furniture faces: 0 is north, 90 east. Default 0.',
    },
  },
  receiver: {
    summary:
      'A crystal whose wires are live while a beam enters its cell. The beam goes on through it.',
  },
  reflector: {
    summary:
      "A two-sided mirror across its cell's diagonal. It turns beams and sight, and stops bodies. " +
      '`use` swaps its slant.',
    fields: {
      slant: 'The way that it lies, with north up.',
      turnable: 'Whether `use` turns it.',
    },
  },
  secret: {
    summary:
      'A wall like its neighbours, which fills an open cell until `use` sinks it into the floor for ' +
      'good. If anything targets it, only its wires do. Secrets are counted.',
    fields: {
      material: 'Default that of the first wall beside it, clockwise from north.',
    },
  },
  sound: {
    summary:
      'An unseen source of a sound that goes on and on. If anything targets it, it starts when its ' +
      'wires go live, and stops when they go dead.',
    fields: {
      sound: 'What is heard: a built-in loop, or one of the map\'s "sounds".',
      volume: 'How loud it is from close by.',
      radius: 'How far it carries, round corners too.',
      on: 'Whether it starts on. Default true, unless anything targets it.',
    },
  },
  switch: {
    summary:
      'A lever on a wall, whose wires are live while it is on. `use` throws it. If anything targets ' +
      'it, it also goes on when those wires go live, and off when they go dead or its timer ends.',
    fields: {
      on: 'Whether it starts on.',
      timer: 'The seconds until it springs back. `use` starts them again.',
      once: 'Whether it stays on for good.',
    },
  },
};

for (const [name, { fields = {} }] of Object.entries(SENTENCES)) {
  describeFields((KINDS.get(name) as Kind).fields, fields);
}

export function summaryOf({ name, summary }: Kind): string {
  return summary ?? SENTENCES[name].summary;
}
