import { isKeyColor, KEY_COLORS } from '../../model/state';
import type { ItemType } from '../../world/world';
import { itemNameField } from '../../things/parts/needs';
import { KINDS } from '../../things/registry';
import { fieldPath } from '../doc';
import { MAX_ITEMS, TOO_MANY_ITEMS } from '../limits';
import { quote } from '../problem';
import { suggestion } from '../suggest';
import type { Placed } from './things';
import type { WorldBuilder } from './world-builder';

/** Lists the items that things give or that the player brings, and checks that each one that is needed is among them. */
export function listItems(
  builder: WorldBuilder,
  all: readonly Placed[],
  lostNames: ReadonlySet<string>,
): void {
  const { report } = builder;
  const items = itemsBrought(builder);
  for (const { kind, thing, path } of all) {
    for (const { name, label, picture } of kind.itemsGiven?.(thing) ?? []) {
      if (isKeyColor(name)) continue;
      const known = items.get(name);
      const knownLabel = known?.label === name ? undefined : known?.label;
      items.set(name, { label: knownLabel ?? label ?? name, picture: known?.picture ?? picture });
      if (items.size > MAX_ITEMS) return report.error(path, TOO_MANY_ITEMS, [thing.x, thing.y]);
    }
  }
  const usedUp = new Set<string>();
  builder.world.items = items;
  builder.world.usedUp = usedUp;

  for (const { kind, doc, path, cell } of all) {
    for (const { name, isTaken } of kind.itemsNeeded?.(doc.fields) ?? []) {
      if (isTaken) usedUp.add(name);
      if (isKeyColor(name) || items.has(name) || lostNames.has(name) || report.isFull) continue;
      const advice = suggestion(name, [...KEY_COLORS, ...items.keys()]);
      const where = fieldPath(builder.doc, doc, path, 'needs' in doc.fields ? 'needs' : 'says');
      report.error(where, `No key or item is named ${quote(name)}. ${advice}`, [cell.x, cell.y]);
    }
  }
}

/** Reads the map's `inventory`. */
function itemsBrought({ doc, report, world }: WorldBuilder): Map<string, ItemType> {
  const items = new Map<string, ItemType>();
  const counts = new Map<string, number>();
  for (const [name, { count = 1, label = name, picture }] of Object.entries(doc.inventory ?? {})) {
    const path = ['inventory', name];
    if (items.size === MAX_ITEMS) {
      report.error(path, TOO_MANY_ITEMS);
      break;
    }
    const misnamed = itemNameField.safeParse(name).error?.issues[0].message;
    if (misnamed) report.error({ path, onKey: true }, `${quote(name)} is no name. ${misnamed}`);
    const builtIn = KINDS.get('item')?.pictures ?? {};
    const own = Object.keys(doc.textures);
    const sprites = new Map([...Object.entries(builtIn), ...own.map((one) => [one, one] as const)]);
    if (picture !== undefined && !sprites.has(picture)) {
      const advice = suggestion(picture, [...sprites.keys()]);
      report.error([...path, 'picture'], `Unknown picture ${quote(picture)}. ${advice}`);
    }
    if (count > 0) counts.set(name, count);
    if (!isKeyColor(name)) items.set(name, { label, picture: picture && sprites.get(picture) });
  }
  world.inventory = counts;
  return items;
}
