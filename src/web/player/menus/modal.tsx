import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './menus.css';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** Esc, or a gamepad's back button, was pressed. */
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal menu, for as long as it is mounted. The control with `autofocus` has the focus first. */
export function Modal({ title, class: kind = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    const opener = document.activeElement;
    element.showModal();
    return (): void => {
      element.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      class={`game-menu ${kind}`}
      aria-label={title}
      ref={dialog}
      onClose={() => dialog.current && onClose()}
      // The game and the editor listen to the whole page's keys.
      onKeyDown={(event) => {
        event.stopPropagation();
        // Holding the key that opened it must not close it.
        if (event.repeat && event.code === 'Escape') event.preventDefault();
      }}
    >
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
