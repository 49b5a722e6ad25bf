import * as z from 'zod/mini';
import { optionalField } from '../../model/fields';
import type { Kind } from '../../model/kind';
import { WHITE } from '../../world/material';

const pictureField = optionalField(
  z.union(
    [z.string(), z.array(z.string()).check(z.minLength(1), z.maxLength(2))],
    'Write a name, or a list of two.',
  ),
  'One of the map\'s "textures", shown in place of its sprite. A list gives one for each state.',
);

/** Gives a kind that shows a sprite the field `picture`, unless it has one of its own. */
export function withOwnPicture(kind: Kind): Kind {
  if (!kind.looks || 'picture' in kind.fields.shape) return kind;
  return {
    ...kind,
    fields: z.safeExtend(kind.fields, { picture: pictureField }),
    looks(fields, textures) {
      const looks = kind.looks!(fields, textures);
      const { picture } = fields as { picture?: string | string[] };
      if (picture === undefined) return looks;
      const names = [picture].flat();
      return looks.map((look, i) => ({
        ...look,
        picture: names[i] ?? names[0],
        tint: WHITE,
        isStill: true,
      }));
    },
  };
}
