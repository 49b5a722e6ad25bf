import type { CampaignRoom } from './rooms';

const PICTURES = import.meta.glob<string>('../../../../assets/rooms/*.jpg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function pictureOf({ id }: CampaignRoom): string | undefined {
  return PICTURES[`../../../../assets/rooms/${id}.jpg`];
}
