import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { bindingsWith, padBindingsWith } from '../input/bindings';
import type { Settings } from './fields';
import { SettingsStore } from './store';
import './motion.css';

export const store = new SettingsStore();
export const settings: ReadonlySignal<Settings> = store.current;
export const bindings = computed(() => bindingsWith(settings.value.keys));
export const padBindings = computed(() => padBindingsWith(settings.value.buttons));

const systemReducesMotion = signal(false);
/** While it is true, nothing on screen moves unless the player moves it. */
export const reducedMotion = computed(
  () => settings.value.reducedMotion ?? systemReducesMotion.value,
);

/** Keeps the page in step with other tabs, and with the system's reduced-motion setting. Call it once. */
export function followSettings(): void {
  addEventListener('storage', () => store.refresh());
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  systemReducesMotion.value = query.matches;
  query.addEventListener('change', () => (systemReducesMotion.value = query.matches));
  reducedMotion.subscribe((isReduced) => {
    document.documentElement.classList.toggle('reduced-motion', isReduced);
  });
}
