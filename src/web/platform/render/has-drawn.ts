import { signal } from '@preact/signals';

/** Whether this page has drawn a room yet. What is not needed for that waits for it. */
export const hasDrawn = signal(false);
