import { BEDS_AND_SEATS } from './beds-and-seats';
import { CABINETS } from './cabinets';
import { FITTINGS } from './fittings';
import type { Furniture } from './model';
import { OUTDOORS } from './outdoors';
import { STONEWORK } from './stonework';
import { TABLES } from './tables';

/** Every model, by the name that a prop's `picture` gives it. */
export const FURNITURE: ReadonlyMap<string, Furniture> = new Map(
  Object.entries({
    ...TABLES,
    ...BEDS_AND_SEATS,
    ...CABINETS,
    ...STONEWORK,
    ...FITTINGS,
    ...OUTDOORS,
  }),
);
