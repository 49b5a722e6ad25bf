import { signal } from '@preact/signals';

/** The mouse counts as part of the keyboard. */
type Device = 'keyboard' | 'gamepad' | 'touch';

/** The device that was used last. */
export const device = signal<Device>('keyboard');

/** Follows keys and pointers. The gamepad reports itself. */
export function followDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  const onKey = ({ isTrusted, target }: KeyboardEvent): void => {
    // A gamepad's B arrives as a made-up Esc, and a phone's own keyboard types into fields.
    const isTyped = device.value === 'touch' && target instanceof HTMLInputElement;
    if (isTrusted && !isTyped) device.value = 'keyboard';
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    device.value = pointerType === 'mouse' ? 'keyboard' : 'touch';
  };
  addEventListener('keydown', onKey, { capture: true });
  addEventListener('pointerdown', onPointer, { capture: true });
  device.subscribe((name) => (document.documentElement.dataset.device = name));
}
