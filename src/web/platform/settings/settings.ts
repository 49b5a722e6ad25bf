import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { bindingsWith, padBindingsWith } from '../input/bindings';
import type { Settings } from './fields';
import { SettingsStore } from './store';

export const store = new SettingsStore();
export const settings: ReadonlySignal<Settings> = store.current;
export const bindings = computed(() => bindingsWith(settings.value.keys));
export const padBindings = computed(() => padBindingsWith(settings.value.buttons));

export const systemReducesMotion = signal(false);
/** While it is true, nothing on screen moves unless the player moves it. */
export const reducedMotion = computed(
  () => settings.value.reducedMotion ?? systemReducesMotion.value,
);
