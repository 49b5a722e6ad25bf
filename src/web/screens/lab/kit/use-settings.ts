import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ValueProps } from '../../../ui/fields';
import { readQuery, writeQuery, type Params, type ValuesOf } from './params';

/** In milliseconds. Browsers refuse a page that rewrites its address more often. */
const WRITE_INTERVAL = 400;
/** In milliseconds. The text costs more to render than a picture, so it is updated less often. */
const TEXT_INTERVAL = 250;

export type Update<V> = (change: Partial<V> | ((now: V) => Partial<V>)) => void;

interface Frames<V> {
  /** For the pictures: during a motion it is ahead of the values that the page was rendered with. */
  readonly live: ReadonlySignal<V>;
  /** One frame's change. The page follows a few times a second, and the address at the next `change`. */
  readonly advance: Update<V>;
}

/** A page's settings, which live in the address after the page's path. */
export function useSettings<P extends Params>(
  params: P,
): [ValuesOf<P>, Update<ValuesOf<P>>, Frames<ValuesOf<P>>] {
  const [values, setValues] = useState(() => readQuery(params, location.hash.split('?')[1] ?? ''));
  const live = useSignal(values);
  const shownAt = useRef(0);
  const address = useRef({ hash: location.hash, timer: 0 }).current;
  useEffect(() => (): void => clearTimeout(address.timer), []);

  function write(): void {
    address.timer = 0;
    // The visitor may be on the way to another page.
    if (location.hash !== address.hash) return;
    const query = writeQuery(params, live.peek());
    const hash = address.hash.split('?')[0] + (query && `?${query}`);
    if (hash === address.hash) return;
    history.replaceState(null, '', hash);
    address.hash = location.hash;
    address.timer = window.setTimeout(write, WRITE_INTERVAL);
  }

  const apply: Update<ValuesOf<P>> = (given) => {
    const now = live.peek();
    const wanted = { ...now, ...(typeof given === 'function' ? given(now) : given) };
    // By way of the address's own form, so that a reload shows just what was on screen.
    live.value = readQuery(params, writeQuery(params, wanted));
  };

  function show(): void {
    shownAt.current = performance.now();
    setValues(live.peek());
  }

  const change: Update<ValuesOf<P>> = (given) => {
    apply(given);
    show();
    if (address.timer === 0) write();
  };

  const advance: Update<ValuesOf<P>> = (given) => {
    apply(given);
    if (performance.now() - shownAt.current >= TEXT_INTERVAL) show();
  };
  return [values, change, { live, advance }];
}

/** Gives the props that tie a control to one of a page's settings. */
export function binderOf<V>(
  values: V,
  change: Update<V>,
): <K extends keyof V>(name: K) => ValueProps<V[K]> {
  return (name) => ({
    value: values[name],
    onChange: (value) => change((now) => ({ ...now, [name]: value })),
  });
}
