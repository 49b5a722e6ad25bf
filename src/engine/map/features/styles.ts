import baths from '../../../../maps/styles/baths.json' with { type: 'json' };
import crypt from '../../../../maps/styles/crypt.json' with { type: 'json' };
import foundry from '../../../../maps/styles/foundry.json' with { type: 'json' };
import gallery from '../../../../maps/styles/gallery.json' with { type: 'json' };
import garden from '../../../../maps/styles/garden.json' with { type: 'json' };
import library from '../../../../maps/styles/library.json' with { type: 'json' };
import manor from '../../../../maps/styles/manor.json' with { type: 'json' };
import temple from '../../../../maps/styles/temple.json' with { type: 'json' };
import { styleCompiler } from '../compiler/areas';
import { compileStyle } from '../compiler/styles';
import { Dressing } from '../dressing/dressing';
import { dresser } from '../dressing/dressing-of';
import { styleReader } from '../read';
import { readStyles } from '../reader/styles';
import type { StyleDoc } from '../style-schema';
import { builtInStyles } from '../styles';

export const BUILT_IN_STYLES = {
  manor,
  crypt,
  gallery,
  library,
  temple,
  baths,
  foundry,
  garden,
} as unknown as Readonly<Record<string, StyleDoc>>;

builtInStyles.supply(BUILT_IN_STYLES);
styleReader.supply(readStyles);
styleCompiler.supply(compileStyle);
dresser.supply((world) => new Dressing(world));
