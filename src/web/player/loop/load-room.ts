import { loadMap, type LoadedMap } from '../../../engine/map/load-with-supplied';
import { NotSupplied, type Feature } from '../../../engine/model/supplied';
import { Deferred } from '../../platform/deferred';

export const FEATURES: Readonly<Record<Feature, Deferred<object>>> = {
  styles: new Deferred(() => import('../../../engine/map/features/styles')),
  shapes: new Deferred(() => import('../../../engine/map/features/shapes')),
  furniture: new Deferred(() => import('../../../engine/map/features/furniture')),
  things: new Deferred(() => import('../../../engine/map/features/things')),
};

/** Loads a map, or names a feature that it uses and that has yet to come. */
export function loadOrAsk(text: string): LoadedMap | Feature {
  try {
    return loadMap(text);
  } catch (error) {
    if (error instanceof NotSupplied) return error.feature;
    throw error;
  }
}
