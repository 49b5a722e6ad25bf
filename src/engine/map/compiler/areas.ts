import type { Area } from '../../world/area';
import type { AreaDoc, MapDoc } from '../doc';
import { MAX_CELL_TYPES } from '../limits';
import type { Materials } from '../materials';
import { compileStyle, type CompiledStyle } from './styles';

/** The fields that an area takes from the map, and that a legend entry may take from it. */
type Defaults = Omit<AreaDoc, 'from' | 'to' | 'storey'>;

/** What holds in some cells wherever the legend does not say: the map's fields, under those of areas. */
export interface Setting {
  readonly defaults: Defaults;
  /** Whether an area there gives the material of walls. */
  readonly hasOwnWall: boolean;
  readonly style: CompiledStyle | null;
  readonly area: Area;
}

/** Which setting each cell has. The first is the map's own. */
export class Settings {
  readonly all: Setting[];
  /** For each storey that has an area, row by row, each cell's index into `all`. */
  readonly storeys: (Uint32Array | undefined)[] = [];

  constructor(doc: MapDoc, materials: Materials, width: number, height: number) {
    this.all = [mapSetting(doc, materials)];
    const styles = new Map([[doc.style, this.all[0].style]]);
    const styleOf = (name: string | undefined): CompiledStyle | null => {
      if (!styles.has(name)) styles.set(name, compileStyle(doc, name, materials));
      return styles.get(name) ?? null;
    };
    doc.areas.forEach(({ from, to, storey = 0, ...fields }) => {
      const cells = (this.storeys[storey] ??= new Uint32Array(width * height));
      // Cells that had one setting before this area have one after it.
      const after = new Map<number, number>();
      for (let y = Math.min(from[1], to[1]); y <= Math.max(from[1], to[1]); y++) {
        for (let x = Math.min(from[0], to[0]); x <= Math.max(from[0], to[0]); x++) {
          const before = cells[y * width + x];
          let index = after.get(before);
          if (index === undefined && this.all.length > MAX_CELL_TYPES) continue;
          if (index === undefined) {
            const { defaults, hasOwnWall } = this.all[before];
            // A label belongs to its name, and so does not pass to an area with another.
            const label =
              fields.name === undefined || fields.name === defaults.name
                ? defaults.label
                : labelOf(doc, fields.name);
            const setting = settingOf(
              { ...defaults, label, ...fields },
              hasOwnWall || 'wall' in fields,
              styleOf(fields.style ?? defaults.style),
              materials,
            );
            after.set(before, (index = this.all.push(setting) - 1));
          }
          cells[y * width + x] = index;
        }
      }
    });
  }
}

export function mapSetting(doc: MapDoc, materials: Materials): Setting {
  const { floor, ceiling, wall, floorMaterial, ceilingMaterial, ambience, music, style } = doc;
  return settingOf(
    { floor, ceiling, wall, floorMaterial, ceilingMaterial, ambience, music, style },
    false,
    compileStyle(doc, style, materials),
    materials,
  );
}

/** Rectangles that share a name need give its label only once. */
function labelOf({ areas }: MapDoc, name: string): string | undefined {
  return areas.find((area) => area?.name === name && area.label !== undefined)?.label;
}

function settingOf(
  defaults: Defaults,
  hasOwnWall: boolean,
  style: CompiledStyle | null,
  materials: Materials,
): Setting {
  const { name = null, label = null, wall, music = 'none' } = defaults;
  const styled = typeof wall === 'string' ? undefined : style?.walls.at((wall ?? 1) - 1);
  const usual = styled ?? (wall === undefined ? undefined : materials.get(wall));
  return {
    defaults,
    hasOwnWall,
    style,
    area: {
      name,
      label,
      music: music === 'none' ? null : music,
      style,
      walls: hasOwnWall || style ? [usual, ...(style?.walls ?? [])] : [],
    },
  };
}
