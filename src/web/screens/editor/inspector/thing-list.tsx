import type { JSX } from 'preact';
import { thingsOf, type Area, type ThingEntry } from '../../../../engine/edit';
import { atOf } from '../../../../engine/edit/draft';
import { isInside } from '../../../../engine/edit/shapes';
import type { EditorSession } from '../session';
import { textOf } from './fields';
import { ThingPicture } from './pictures';
import { thingLabel } from './variants';

export const MOST_LISTED = 60;

export function ThingLink({
  session,
  thing,
}: {
  readonly session: EditorSession;
  readonly thing: ThingEntry;
}): JSX.Element {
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

/** Those in an area, or else all. */
export function ThingList({
  session,
  area,
}: {
  readonly session: EditorSession;
  readonly area?: Area;
}): JSX.Element {
  const things = thingsOf(session.document.draft.value!).filter(
    ({ cell }) => !area || isInside(area, cell),
  );
  return (
    <>
      {things.slice(0, MOST_LISTED).map((thing) => (
        <ThingLink key={JSON.stringify(thing.ref)} session={session} thing={thing} />
      ))}
      {things.length === 0 && (
        <p class="aside">None. Choose one in the palette, and click a cell.</p>
      )}
      {things.length > MOST_LISTED && <p class="aside">And {things.length - MOST_LISTED} more.</p>}
    </>
  );
}
