import type { Plugin } from 'vite';

/**
 * PixiJS registers all its systems by listing them, which keeps a bundler from dropping any. These
 * are the entries that meshes never call on, by the file that lists them.
 */
const UNUSED: Readonly<Record<string, readonly string[]>> = {
  'index.mjs': ['browserExt', 'webworkerExt'],
  'color/Color.mjs': ['namesPlugin'],
  'scene/container/Container.mjs': [
    'getFastGlobalBoundsMixin',
    'toLocalGlobalMixin',
    'measureMixin',
    'effectsMixin',
    'findMixin',
    'cacheAsTextureMixin',
    'getGlobalMixin',
    'childrenHelperMixin',
    'collectRenderablesMixin',
  ],
  'rendering/renderers/gl/texture/GlTextureSystem.mjs': ['video', 'compressed', 'cube'],
  'spritesheet/init.mjs': ['spritesheetAsset'],
  'unsafe-eval/init.mjs': ['UboSystem', 'GlUboSystem', 'GpuUboSystem', 'ParticleBuffer'],
  'rendering/init.mjs': ['AlphaMask', 'ColorMask', 'StencilMask', 'VideoSource'],
  'rendering/renderers/gl/WebGLRenderer.mjs': [
    'GlUboSystem',
    'GlBackBufferSystem',
    'GlStencilSystem',
    'GlColorMaskSystem',
    'GlEncoderSystem',
    'GlBatchAdaptor',
    'GlMeshAdaptor',
    'GlGraphicsAdaptor',
  ],
  'rendering/renderers/shared/system/SharedSystems.mjs': [
    'HelloSystem',
    'GlobalUniformSystem',
    'RenderGroupSystem',
    'TextureGCSystem',
    'GenerateTextureSystem',
    'ExtractSystem',
    'RendererInitHook',
    'RenderableGCSystem',
    'SchedulerSystem',
    'BatcherPipe',
    'SpritePipe',
    'RenderGroupPipe',
    'AlphaMaskPipe',
    'StencilMaskPipe',
    'ColorMaskPipe',
    'BlendModePipe',
    'CustomRenderPipe',
  ],
};

const PIXI_FILE = /\/pixi\.js\/lib\/(.+)$/;

/** A patch to the class of this name, an uploader of this name, or an item of an array or a call. */
function entryOf(name: string): RegExp {
  const patch = String.raw`Object\.assign\(${name}\.prototype[^;]*;`;
  const item = String.raw`(?<=[[(][\w\s,.]*)\b${name}\b,?`;
  const uploader = String.raw`\b${name}: \w*[gG]lUpload.*`;
  return new RegExp(`${patch}|${uploader}|${item}`);
}

/** Leaves the parts of PixiJS that Roomcast does not use out of a build. */
export const leanPixi: Plugin = {
  name: 'lean-pixi',
  apply: 'build',
  transform: {
    filter: { id: PIXI_FILE },
    handler(code, id) {
      const file = PIXI_FILE.exec(id)![1];
      return UNUSED[file]?.reduce((rest, name) => {
        const entry = entryOf(name);
        if (!entry.test(rest)) this.error(`PixiJS no longer lists ${name} in ${file}.`);
        return rest.replace(entry, '');
      }, code);
    },
  },
};
