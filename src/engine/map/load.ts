/** Loads any map. A page's first frame uses `load-with-supplied.ts`, and fetches features as needed. */
import './features/furniture';
import './features/shapes';
import './features/styles';
import './features/things';

export { loadMap, type LoadedMap } from './load-with-supplied';
