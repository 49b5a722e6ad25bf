import { isKeyColor, KEY_COLORS } from '../../model/state';
import type { ItemType } from '../../world/world';
import { fieldPath } from '../doc';
import { MAX_ITEMS, TOO_MANY_ITEMS } from '../limits';
import { quote } from '../problem';
import { suggestion } from '../suggest';
import type { Placed } from './things';
import type { WorldBuilder } from './world-builder';

/** Lists the items that things give, and checks that each one that is needed is among them. */
export function listItems(
  builder: WorldBuilder,
  all: readonly Placed[],
  lostNames: ReadonlySet<string>,
): void {
  const { report } = builder;
  const items = new Map<string, ItemType>();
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
