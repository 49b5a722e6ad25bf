import * as z from 'zod/mini';
import { optionalField } from '../../model/fields';

const MOST_PAGES = 20;
const page = z.string().check(z.minLength(1), z.maxLength(2000));

/** One page, or a list of them. */
export const pagesField = z.union(
  [page, z.array(page).check(z.minLength(1), z.maxLength(MOST_PAGES))],
  `Write up to 2,000 characters, or a list of up to ${MOST_PAGES} such pages.`,
);

/** For a thing that can be an exhibit. They change what the player is shown, and never play. */
export const captionFields = {
  title: optionalField(
    z.string().check(z.maxLength(80)),
    'Its caption, shown while the player faces it.',
  ),
  text: optionalField(
    pagesField,
    'Words about it, or a list of pages. `use` shows them with the picture at full size.',
  ),
};

export type CaptionFields = z.output<z.ZodMiniObject<typeof captionFields>>;
