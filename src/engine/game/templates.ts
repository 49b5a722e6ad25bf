import { parse, WHOLE_TREE, type Node } from '../map/syntax';
import { nodeAt } from '../map/syntax-nodes';

/** The games in `maps/templates/`, from which a new one begins. */
export const TEMPLATES = {
  escape: { title: 'An escape', summary: 'Two rooms, a key, and an item that is carried on' },
  branches: { title: 'Two ways on', summary: 'A hall whose two exits lead to different rooms' },
  exhibition: { title: 'An exhibition', summary: 'A gallery to hang pictures in, with no exit' },
} as const;

export type TemplateName = keyof typeof TEMPLATES;

/** A template's `game.json` under a name that no other game has, so that two never share their players' progress. */
export function newGameText(template: string, name: string, unique: string): string {
  const slug = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  const game = JSON.stringify(`${slug || 'game'}-${unique.slice(0, 8)}`);
  const { start, end } = nodeAt(parse(template, WHOLE_TREE).root, ['game']) as Node;
  return template.slice(0, start) + game + template.slice(end);
}
