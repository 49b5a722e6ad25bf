import type { ComponentType } from 'preact';

interface ScreenProps {
  /** What follows the screen's own prefix in the address. */
  readonly path: string;
}

interface Route {
  /** The start of the address's `#` part. */
  readonly prefix: string;
  readonly load: () => Promise<ComponentType<ScreenProps>>;
}

/** Each screen loads when it is first visited. The first prefix that fits wins. */
export const ROUTES: readonly Route[] = [
  {
    prefix: '#/edit',
    load: async () => (await import('./screens/editor/editor-screen')).EditorScreen,
  },
  { prefix: '#/lab', load: async () => (await import('./screens/lab/lab-screen')).LabScreen },
  { prefix: '#/v', load: async () => (await import('./screens/link/link-screen')).LinkScreen },
  { prefix: '', load: loadGame },
];

/** A page that `roomcast play` serves starts in its map, and any other at the title. */
async function loadGame(): Promise<ComponentType<ScreenProps>> {
  if (document.querySelector('meta[name="roomcast-room"]')) {
    return (await import('./screens/play/play-screen')).PlayScreen;
  }
  return (await import('./screens/game/campaign-screen')).CampaignScreen;
}
