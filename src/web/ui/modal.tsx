import { render, type JSX } from 'preact';
import './modal.css';

/** Shows a modal dialog until it is answered, or closed with Esc, which answers null. */
export function showModal<Answer>(
  title: string,
  content: (answer: (value: Answer | null) => void) => JSX.Element,
): Promise<Answer | null> {
  const dialog = document.createElement('dialog');
  dialog.className = 'panel modal';
  dialog.ariaLabel = title;
  let result: Answer | null = null;
  const answer = (value: Answer | null): void => {
    result = value;
    dialog.close();
  };
  // The game and the editor listen on the window, and must not act on what happens in here.
  // Once closed it keeps the focus for a frame, and a key pressed then is theirs.
  for (const type of ['keydown', 'paste']) {
    dialog.addEventListener(type, (event) => dialog.open && event.stopPropagation());
  }
  render(
    <>
      <h2>{title}</h2>
      {content(answer)}
    </>,
    dialog,
  );
  document.body.append(dialog);
  if (document.pointerLockElement) document.exitPointerLock();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      render(null, dialog);
      dialog.remove();
      resolve(result);
    });
  });
}

export function showRefusal(name: string, message: string): Promise<null> {
  return showModal<null>(`${name} cannot be opened`, (answer) => (
    <>
      <p role="alert">{message}</p>
      <footer>
        <button onClick={() => answer(null)}>Close</button>
      </footer>
    </>
  ));
}
