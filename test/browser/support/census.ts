import type { Page } from '@playwright/test';

declare const countHeld: () => Record<
  'contexts' | 'textures' | 'buffers' | 'programs' | 'audioNodes' | 'soundKilobytes',
  number
>;

/** Runs in the page before its own scripts, and holds nothing alive itself. */
function watchAllocations() {
  type Made = Record<string, number>;
  const made = new WeakMap<WebGL2RenderingContext, Made>();
  let contexts: WeakRef<WebGL2RenderingContext>[] = [];
  let nodes: WeakRef<AudioNode>[] = [];
  const before = <Self>(prototype: Self, name: string, notice: (self: Self) => void) => {
    const methods = prototype as Record<string, (...args: unknown[]) => unknown>;
    const method = methods[name];
    methods[name] = function (this: Self, ...args) {
      notice(this);
      return method.apply(this, args);
    };
  };

  for (const sort of ['Texture', 'Buffer', 'Program']) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      before(WebGL2RenderingContext.prototype, verb + sort, (gl) => {
        if (!made.has(gl)) contexts.push(new WeakRef(gl));
        const counts = made.get(gl) ?? {};
        made.set(gl, { ...counts, [sort]: (counts[sort] ?? 0) + change });
      });
    }
  }
  const connected = new WeakSet<AudioNode>();
  before(AudioNode.prototype, 'connect', (node) => {
    if (!connected.has(node)) nodes.push(new WeakRef(node));
    connected.add(node);
  });

  const sounds: WeakRef<AudioBuffer>[] = [];
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (...args) {
    const sound = await decodeAudioData.apply(this, args);
    sounds.push(new WeakRef(sound));
    return sound;
  };

  Object.assign(window, {
    countHeld() {
      contexts = contexts.filter((context) => context.deref());
      nodes = nodes.filter((node) => node.deref());
      const live = contexts.map((context) => context.deref()!).filter((gl) => !gl.isContextLost());
      const sum = (sort: string) => live.reduce((all, gl) => all + (made.get(gl)![sort] ?? 0), 0);
      return {
        contexts: contexts.length,
        textures: sum('Texture'),
        buffers: sum('Buffer'),
        programs: sum('Program'),
        audioNodes: nodes.length,
        soundKilobytes: sounds
          .flatMap((sound) => sound.deref() ?? [])
          .reduce(
            (all, sound) => all + Math.round((4 * sound.length * sound.numberOfChannels) / 1024),
            0,
          ),
      };
    },
  });
}

/** Call it before the page loads. It gives a way to count all that outlives garbage collection. */
export async function prepareCensus(page: Page) {
  await page.addInitScript(watchAllocations);
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    // What one collection frees may let go of more, in a later task.
    for (let i = 0; i < 3; i++) {
      await page.waitForTimeout(200);
      await devtools.send('HeapProfiler.collectGarbage');
      await page.evaluate(() => countHeld());
    }
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const held = await page.evaluate(() => countHeld());
    return {
      ...held,
      workers: page.workers().length,
      elements: nodes,
      listeners: jsEventListeners,
      kilobytes: Math.round((usedSize + backingStorageSize) / 1024) - held.soundKilobytes,
    };
  };
}

export type Census = Awaited<ReturnType<Awaited<ReturnType<typeof prepareCensus>>>>;
