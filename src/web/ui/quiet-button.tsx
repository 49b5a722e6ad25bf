import type { ComponentProps, JSX } from 'preact';

/** A click does not give it the focus, or Space would press it again and not reach the game. */
export function QuietButton(props: ComponentProps<'button'>): JSX.Element {
  return <button {...props} onMouseDown={(event) => event.preventDefault()} />;
}
