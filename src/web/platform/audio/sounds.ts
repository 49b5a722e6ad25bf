import { cannotBeUsed, filesOf, isEmbedded, type NamedFile } from '../../../engine/map/named-files';
import type { World } from '../../../engine/world/world';
import { readMapFile } from '../map-files';
import type { FileLocator } from '../render/picture-files';
import type { FileFault } from '../render/room-pictures';
import { addressOfSound } from './built-in-files';

/** A sound's file, which need not have been read yet. */
export interface Sound {
  /** The same for the same file, in any room. */
  readonly key: string;
  readonly kind: 'effect' | 'built-in loop' | 'own';
  /** Null if the file cannot be had. */
  read(): Promise<Uint8Array | null>;
  /** Called if the browser cannot decode what was read. */
  onDamaged?(): void;
}

/** Where a map's own files are, and how to tell the player about one that cannot be used. */
export interface MapFiles {
  readonly locate: FileLocator;
  complain(fault: FileFault): void;
}

const UNPLAYABLE = 'This browser cannot play it. Save it again, as an MP3 or WAV.';
const LOOP_PREFIX = /^(loop|ambience|score)-/;

/** By its file's name in `assets/sounds/`. */
export function builtInSound(name: string): Sound {
  return {
    key: name,
    kind: LOOP_PREFIX.test(name) ? 'built-in loop' : 'effect',
    read: async () => {
      const address = addressOfSound(name);
      return address ? readMapFile(address, () => address) : null;
    },
  };
}

/** Gives a loop by a name such as `ambience-rain`. The map's own `rain` wins over a built-in one. */
export function loopsOf(world: World, files: MapFiles): (name: string) => Sound {
  const named = filesOf({ textures: {}, sounds: Object.fromEntries(world.scenery.sounds) });
  const known = new Map<string, Sound>();
  return (name) => {
    if (!known.has(name)) {
      const file = named.find((file) => file.name === name.replace(LOOP_PREFIX, ''));
      known.set(name, file ? ownSound(file, files) : builtInSound(name));
    }
    return known.get(name)!;
  };
}

export function ownSound(file: NamedFile, files: MapFiles): Sound {
  const { source } = file;
  return {
    key: isEmbedded(source) ? source : `file ${files.locate(source)}`,
    kind: 'own',
    // A file that is missing or too large was reported when the room was opened.
    read: () =>
      import('../own-files')
        .then(({ readNamedFile }) => readNamedFile(file, files.locate))
        .catch(() => null),
    onDamaged: () => files.complain({ at: file.at, message: cannotBeUsed(file, UNPLAYABLE) }),
  };
}
