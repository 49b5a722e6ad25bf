import { useEffect, useRef, useState } from 'preact/hooks';
import { readQuery, writeQuery, type Fields, type Values } from './fields';

/** In milliseconds. Browsers refuse a page that rewrites its address more often. */
const WRITE_INTERVAL = 400;

export type Change<V> = (change: Partial<V> | ((now: V) => Partial<V>)) => void;

/** A page's settings, which live in the address after the page's path. */
export function useSettings<F extends Fields>(fields: F): [Values<F>, Change<Values<F>>] {
  const [values, setValues] = useState(() => readQuery(fields, location.hash.split('?')[1] ?? ''));
  const address = useRef({ hash: location.hash, values, timer: 0 }).current;
  useEffect(() => (): void => clearTimeout(address.timer), []);

  function write(): void {
    address.timer = 0;
    // The visitor may be on the way to another page.
    if (location.hash !== address.hash) return;
    const query = writeQuery(fields, address.values);
    const hash = address.hash.split('?')[0] + (query && `?${query}`);
    if (hash === address.hash) return;
    history.replaceState(null, '', hash);
    address.hash = location.hash;
    address.timer = window.setTimeout(write, WRITE_INTERVAL);
  }

  const change: Change<Values<F>> = (given) => {
    const now = address.values;
    const wanted = { ...now, ...(typeof given === 'function' ? given(now) : given) };
    // By way of the address's own form, so that a reload shows just what was on screen.
    address.values = readQuery(fields, writeQuery(fields, wanted));
    setValues(address.values);
    if (address.timer === 0) write();
  };
  return [values, change];
}
