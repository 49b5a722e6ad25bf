import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ValueProps } from '../../../ui/fields';
import { readQuery, writeQuery, type Params, type ValuesOf } from './params';

/** In milliseconds. Browsers refuse a page that rewrites its address more often. */
const WRITE_INTERVAL = 400;
/** In milliseconds. The text costs more to render than a picture, so it is updated less often. */
const TEXT_INTERVAL = 250;

type Change<V> = Partial<V> | ((now: V) => Partial<V>);

interface PageSettings<V> {
  readonly settings: V;
  readonly change: (given: Change<V>) => void;
  readonly reset: () => void;
  /** Gives the props that tie a control to one setting. */
  readonly bound: <K extends keyof V>(name: K) => ValueProps<V[K]>;
  /** For the pictures: during a motion it is ahead of the values that the page was rendered with. */
  readonly live: ReadonlySignal<V>;
  /** One frame's change. The page follows a few times a second, and the address at the next `change`. */
  readonly advance: (given: Change<V>) => void;
}

/** A page's settings, which live in the address after the page's path. */
export function useSettings<P extends Params>(params: P): PageSettings<ValuesOf<P>> {
  const [settings, setSettings] = useState(() => readQuery(params, location.hash.split('?')[1]));
  const live = useSignal(settings);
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

  function apply(given: Change<ValuesOf<P>>, textInterval: number): void {
    const now = live.peek();
    const wanted = { ...now, ...(typeof given === 'function' ? given(now) : given) };
    // By way of the address's own form, so that a reload shows just what was on screen.
    live.value = readQuery(params, writeQuery(params, wanted));
    if (performance.now() - shownAt.current < textInterval) return;
    shownAt.current = performance.now();
    setSettings(live.peek());
  }

  function change(given: Change<ValuesOf<P>>): void {
    apply(given, 0);
    if (address.timer === 0) write();
  }

  return {
    settings,
    change,
    reset: () => change(readQuery(params)),
    bound: (name) => ({
      value: settings[name],
      onChange: (value) => change((now) => ({ ...now, [name]: value })),
    }),
    live,
    advance: (given) => apply(given, TEXT_INTERVAL),
  };
}
