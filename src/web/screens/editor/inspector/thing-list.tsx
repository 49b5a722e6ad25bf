import type { ComponentChild, JSX } from 'preact';
import { thingsOf, type Region, type ThingEntry } from '../../../../engine/edit';
import { atOf } from '../../../../engine/edit/draft';
import { isInside } from '../../../../engine/edit/regions';
import { textOf } from './fields';
import { ThingPicture, type SessionProps } from './pictures';
import { thingLabel } from './variants';

export const MOST_LISTED = 60;

interface CappedListProps<Item> {
  readonly items: readonly Item[];
  /** Shown if there are no items. */
  readonly none: string;
  readonly children: (item: Item, index: number) => ComponentChild;
}

/** The first items of a list, and a count of the rest. */
export function CappedList<Item>({ items, none, children }: CappedListProps<Item>): JSX.Element {
  return (
    <>
      {items.slice(0, MOST_LISTED).map(children)}
      {items.length === 0 && <p class="aside">{none}</p>}
      {items.length > MOST_LISTED && <p class="aside">And {items.length - MOST_LISTED} more.</p>}
    </>
  );
}

export function ThingLink({ session, thing }: SessionProps & { thing: ThingEntry }): JSX.Element {
  const { ref, cell, data } = thing;
  return (
    <button type="button" class="entry" onClick={() => session.show(cell, { type: 'thing', ref })}>
      <ThingPicture session={session} data={data} />
      <span>
        {thingLabel(data)} <em>{textOf(data.name)}</em>
      </span>
      <small>{textOf(atOf(cell))}</small>
    </button>
  );
}

/** The things within `bounds`, or else all of the map's. */
export function ThingList({ session, bounds }: SessionProps & { bounds?: Region }): JSX.Element {
  const things = thingsOf(session.document.draft.value!).filter(
    ({ cell }) => !bounds || isInside(bounds, cell),
  );
  return (
    <CappedList items={things} none="None. Choose one in the palette, and click a cell.">
      {(thing) => <ThingLink key={JSON.stringify(thing.ref)} session={session} thing={thing} />}
    </CappedList>
  );
}
