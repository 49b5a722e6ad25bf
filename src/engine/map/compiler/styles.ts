import * as z from 'zod/mini';
import { colorValue } from '../../model/fields';
import type { Glow } from '../../model/kind';
import { lamp } from '../../things/lamp';
import type { Material } from '../../world/material';
import type { LampDesign, Style, Trim } from '../../world/style';
import { SKY, type MapDoc } from '../doc';
import { multiply, type Materials } from '../materials';
import type { StyleLampDoc, TintedName, TrimDoc } from '../style-schema';
import { untangle, WALL_BEHIND, wholeStyle } from '../styles';

/** A style, with the materials that it gives wherever the author gives none. */
export interface CompiledStyle extends Style {
  /** From wall 1 on. */
  readonly walls: readonly Material[];
  readonly floor?: Material;
  readonly ground?: Material;
  readonly ceiling?: Material;
  /** Whether its usual ceiling is the sky. */
  readonly isOpen: boolean;
}

export function compileStyle(
  doc: MapDoc,
  name: string | undefined,
  materials: Materials,
): CompiledStyle | null {
  const style = wholeStyle(doc.styles, name);
  if (!style) return null;
  const get = (given: TintedName): Material => {
    const [material, ...tints] = untangle(style, given);
    return materials.get(material, tints.map(colorValue).reduce(multiply, 0xffffff));
  };
  const [floor, ground, ceiling] = [
    style.floorMaterial,
    style.groundMaterial ?? style.floorMaterial,
    style.ceilingMaterial,
  ].map((given) => (given === undefined || given === SKY ? undefined : get(given)));
  const walls = (style.walls ?? []).map(get);
  const outdoors = (style.outdoorWalls ?? []).slice(0, walls.length).map(get);
  return {
    walls,
    outdoorWalls: new Map(outdoors.map((material, i) => [walls[i], material])),
    floor,
    ground,
    ceiling,
    isOpen: style.ceilingMaterial === SKY,
    trim: Object.values(style.trim ?? {}).flatMap((piece) => (piece ? trimOf(piece, get) : [])),
    lamps: Object.values(style.lamps ?? {}).flatMap((piece) => (piece ? lampOf(piece) : [])),
  };
}

function trimOf(piece: TrimDoc, get: (given: TintedName) => Material): Trim {
  const { material = WALL_BEHIND } = piece;
  return {
    form: piece.form ?? 'band',
    material: [material].flat()[0] === WALL_BEHIND ? null : get(material),
    base: piece.base ?? [],
    head: piece.head ?? [],
    frame: piece.frame ?? [],
    fill: (piece.fill ?? []).map(get),
    width: piece.width ?? 0.15,
    bottom: piece.bottom ?? 0.4,
    top: piece.top ?? 0.8,
    rise: piece.rise ?? 0,
    at: piece.at ?? [0],
    sides: piece.sides ?? 8,
    corners: piece.corners ?? false,
    pointed: piece.pointed ?? false,
    fit: piece.fit ?? false,
    glow: piece.glow ?? 0,
    shade: piece.shade ?? 1,
    every: piece.every ?? 1,
    offset: piece.offset ?? 0,
    where: piece.where ?? 'anywhere',
  };
}

/** It looks and shines as a `lamp` with the same fields does. */
function lampOf(piece: StyleLampDoc): LampDesign {
  const { style = 'sconce', radius = 4, color, strength, height, size } = piece;
  const fields = z.parse(lamp.fields, { style, radius, color, strength, height, size });
  const glow = lamp.glow?.(fields) as Glow;
  return {
    isOnWall: style === 'sconce' || piece.on === 'wall',
    fields,
    color: glow.color,
    strength: glow.strength,
    radius,
    height: glow.height,
    fromCeiling: glow.fromCeiling ?? false,
    apart: piece.apart ?? 2,
    every: piece.every ?? 1,
    offset: piece.offset ?? 0,
    where: piece.where ?? 'anywhere',
  };
}
