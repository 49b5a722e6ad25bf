import type { JSX } from 'preact';

/** Said wherever a picture is missing because its WebGL context is lost. */
export const GRAPHICS_LOST = 'The browser has taken the graphics away. Waiting for them…';

/** Stands in for a part of the site that could not be fetched. */
export function LoadFailure(): JSX.Element {
  return (
    <main class="panel load-failure">
      <h1>This part of Roomcast could not be loaded</h1>
      <p role="alert">
        The connection may be down, or the site may have been updated. Your work is kept.
      </p>
      <button onClick={() => location.reload()}>Try again</button>
    </main>
  );
}
