import { colorValue, isColor } from '../model/fields';
import { BUILT_IN_MATERIALS, WALL_NAMES, type BuiltInMaterial } from '../world/built-in-materials';
import { WHITE, type Material } from '../world/material';
import { SKY, type MapDoc, type MaterialName } from './doc';
import { quote } from './problem';
import { suggestion } from './suggest';

const BUILT_IN: ReadonlyMap<string, BuiltInMaterial> = new Map(Object.entries(BUILT_IN_MATERIALS));

/** Each further sixteen wall numbers take the next of these, and then they come round again. */
const WALL_TINTS = [
  0xff9c8c, 0x9cc0ff, 0xa8f09c, 0xffe080, 0xd8a0ff, 0x88ecec, 0xffb468, 0xff9cd4, 0x9c9c9c,
  0xc8e070, 0x8890e8, 0x70c0a0, 0xc89078, 0xb07098, 0x7898b0,
];

const UNKNOWN_PICTURE: BuiltInMaterial = { color: 0x999088, footstep: 'stone' };

/** The lowest wall number that looks the same. */
export function lowestAlike(wall: number): number {
  const plain = WALL_NAMES.length;
  return wall <= plain ? wall : ((wall - plain - 1) % (plain * WALL_TINTS.length)) + plain + 1;
}

export function isMaterial(doc: MapDoc, name: MaterialName): boolean {
  return ingredients(doc, name) !== null;
}

export function unknownMaterial(doc: MapDoc, name: MaterialName, allowsSky = false): string {
  if (name === SKY) return 'Only "ceilingMaterial" can be "sky". Choose a material.';
  const names = [...Object.keys(doc.textures), ...BUILT_IN.keys(), ...(allowsSky ? [SKY] : [])];
  return (
    `Unknown material ${quote(String(name))}. ${suggestion(String(name), names)} ` +
    'A material is a built-in name, one of "textures", a wall number or a colour.'
  );
}

function ingredients(doc: MapDoc, name: MaterialName): [picture: string, tint: number] | null {
  if (typeof name === 'string') {
    if (Object.hasOwn(doc.textures, name) || BUILT_IN.has(name)) return [name, WHITE];
    if (!/^[1-9]\d{0,14}$/.test(name)) return isColor(name) ? ['paint', colorValue(name)] : null;
  }
  const index = lowestAlike(Number(name)) - 1;
  const round = Math.floor(index / WALL_NAMES.length);
  return [WALL_NAMES[index % WALL_NAMES.length], round === 0 ? WHITE : WALL_TINTS[round - 1]];
}

/** Makes each of a world's materials once. */
export class Materials {
  private readonly made = new Map<string, Material>();

  constructor(
    private readonly doc: MapDoc,
    known: readonly Material[] = [],
  ) {
    for (const material of known) this.made.set(keyOf(material.picture, material.tint), material);
  }

  get all(): Material[] {
    return [...this.made.values()];
  }

  /** An unknown name, which is reported elsewhere, gives plain paint. */
  get(name: MaterialName, extraTint = WHITE): Material {
    const [picture, ownTint] = ingredients(this.doc, name) ?? ['paint', WHITE];
    const tint = multiply(ownTint, extraTint);
    const key = keyOf(picture, tint);
    const material = this.made.get(key) ?? this.make(picture, tint);
    this.made.set(key, material);
    return material;
  }

  private make(picture: string, tint: number): Material {
    const own = Object.hasOwn(this.doc.textures, picture) ? this.doc.textures[picture] : undefined;
    const builtIn = BUILT_IN.get(picture) ?? UNKNOWN_PICTURE;
    const plain = own?.color === undefined ? builtIn.color : colorValue(own.color);
    // In flat colours, paint is exactly the colour that was asked for.
    const color = picture === 'paint' && tint !== WHITE ? tint : multiply(plain, tint);
    return { picture, tint, color, footstep: own?.footstep ?? builtIn.footstep };
  }
}

function keyOf(picture: string, tint: number): string {
  return `${tint} ${picture}`;
}

export function multiply(first: number, second: number): number {
  const channel = (shift: number): number =>
    Math.round((((first >> shift) & 255) * ((second >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}
