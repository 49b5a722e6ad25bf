import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readQuery, writeQuery, type Fields, type Values } from './fields';

/** In milliseconds. Browsers refuse a page that rewrites its address more often. */
const WRITE_INTERVAL = 400;
/** In milliseconds. Setting the text again costs more than a picture, and nobody reads faster. */
const TEXT_INTERVAL = 250;

export type Change<V> = (change: Partial<V> | ((now: V) => Partial<V>)) => void;

interface Motion<V> {
  /** For the pictures: during a motion it is ahead of the values that the page was rendered with. */
  readonly live: ReadonlySignal<V>;
  /** One frame's change. The page follows a few times a second, and the address at the next `change`. */
  readonly advance: Change<V>;
}

/** A page's settings, which live in the address after the page's path. */
export function useSettings<F extends Fields>(
  fields: F,
): [Values<F>, Change<Values<F>>, Motion<Values<F>>] {
  const [values, setValues] = useState(() => readQuery(fields, location.hash.split('?')[1] ?? ''));
  const live = useSignal(values);
  const shownAt = useRef(0);
  const address = useRef({ hash: location.hash, timer: 0 }).current;
  useEffect(() => (): void => clearTimeout(address.timer), []);

  function write(): void {
    address.timer = 0;
    // The visitor may be on the way to another page.
    if (location.hash !== address.hash) return;
    const query = writeQuery(fields, live.peek());
    const hash = address.hash.split('?')[0] + (query && `?${query}`);
    if (hash === address.hash) return;
    history.replaceState(null, '', hash);
    address.hash = location.hash;
    address.timer = window.setTimeout(write, WRITE_INTERVAL);
  }

  const apply: Change<Values<F>> = (given) => {
    const now = live.peek();
    const wanted = { ...now, ...(typeof given === 'function' ? given(now) : given) };
    // By way of the address's own form, so that a reload shows just what was on screen.
    live.value = readQuery(fields, writeQuery(fields, wanted));
  };

  function show(): void {
    shownAt.current = performance.now();
    setValues(live.peek());
  }

  const change: Change<Values<F>> = (given) => {
    apply(given);
    show();
    if (address.timer === 0) write();
  };

  const advance: Change<Values<F>> = (given) => {
    apply(given);
    if (performance.now() - shownAt.current >= TEXT_INTERVAL) show();
  };
  return [values, change, { live, advance }];
}
