import type { Material } from './material';

export const TRIM_FORMS = ['band', 'ledge', 'post', 'panel', 'rib', 'arch', 'rose'] as const;
type TrimForm = (typeof TRIM_FORMS)[number];

/** A line through the cross-section of some trim. Each form says what the two numbers measure. */
export type Profile = readonly (readonly number[])[];

/** Where along a wall something comes. Cells are counted from the wall's middle, both ways. */
export interface Rhythm {
  /** 0 for never. */
  readonly every: number;
  readonly offset: number;
  readonly where: 'indoors' | 'outdoors' | 'anywhere';
}

/** One piece of a style. map/descriptions.ts explains the fields. Lengths are in cells. */
export interface Trim extends Rhythm {
  readonly form: TrimForm;
  /** Null takes that of the wall behind it. */
  readonly material: Material | null;
  readonly base: Profile;
  readonly head: Profile;
  readonly frame: Profile;
  readonly fill: readonly Material[];
  readonly width: number;
  readonly bottom: number;
  readonly top: number;
  readonly rise: number;
  readonly at: readonly number[];
  readonly sides: number;
  readonly corners: boolean;
  readonly pointed: boolean;
  readonly fit: boolean;
  readonly glow: number;
  readonly shade: number;
}

/** A sort of lamp that a style puts up. */
export interface LampDesign extends Rhythm {
  /** If it is not on a wall, it is where the rhythms of the walls cross. */
  readonly isOnWall: boolean;
  /** Those of a `lamp` that looks the same. */
  readonly fields: Record<string, unknown>;
  readonly color: number;
  readonly strength: number;
  readonly radius: number;
  /** Of its flame: above the floor, or below the ceiling. */
  readonly height: number;
  readonly fromCeiling: boolean;
  /** No other of the style's lamps is within so many steps. */
  readonly apart: number;
}

/** What a style adds to the plan. Its walls, floors and ceilings are in the columns and areas. */
export interface Style {
  readonly trim: readonly Trim[];
  readonly lamps: readonly LampDesign[];
  /** What some of its walls show in their place to someone who is under the sky. */
  readonly outdoorWalls: ReadonlyMap<Material, Material>;
}
