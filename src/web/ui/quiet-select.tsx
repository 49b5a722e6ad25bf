import type { ComponentProps, JSX, TargetedKeyboardEvent } from 'preact';
import { useRef } from 'preact/hooks';

/**
 * A choice that does not keep the page's keys after a click: the next key takes the focus from it,
 * and goes to the page. Reached with Tab, it works as any other.
 */
export function QuietSelect(props: ComponentProps<'select'>): JSX.Element {
  const wasClicked = useRef(false);
  const handOn = (event: TargetedKeyboardEvent<HTMLSelectElement>): void => {
    if (!wasClicked.current || event.code === 'Tab') return;
    event.stopPropagation();
    event.currentTarget.blur();
    const copy = new KeyboardEvent(event.type, event);
    if (!document.body.dispatchEvent(copy)) event.preventDefault();
  };
  return (
    <select
      {...props}
      onPointerDown={() => (wasClicked.current = true)}
      onBlur={() => (wasClicked.current = false)}
      onKeyDown={handOn}
    />
  );
}
