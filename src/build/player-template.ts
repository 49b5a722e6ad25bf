import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createBuilder, type Plugin, type Rolldown } from 'vite';
import { playerPolicyTag } from './security-policy.ts';

/** `engine/share/page.ts` knows the template by this name, and edits it a line at a time. */
const FILE = 'player.html';
/** Vite lists the bundled libraries and their licences in this file. */
export const NOTICES = 'third-party-notices.txt';
const ASSET = /\/assets\/([\w/]+\/[\w.-]+\.(png|webp|mp3|jpg))\?url$/;
/** These are large. An export adds the scores that it needs, styles can be chosen by name, and close-ups are done without. */
const LEFT_OUT = /^(sounds\/score-|styles\/|\w+\/sharp\/)/;
const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  webp: 'image/webp',
  mp3: 'audio/mpeg',
};

function dataAddress(type: string, file: string): string {
  return `data:${type};base64,${readFileSync(file, 'base64')}`;
}

/** Makes the `player` environment one HTML file, with each picture and sound in a tag of its own. */
export function playerTemplate(): Plugin {
  const assetTags = new Set<string>();
  return {
    name: 'player-template',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'player',
    load: {
      order: 'pre',
      filter: { id: ASSET },
      handler(id) {
        const [, path, extension] = ASSET.exec(id)!;
        // A page need not download its sprites, so the fine ones serve on every tier.
        const fine = path.replace(/^sprites\/([\w-]+)\.png$/, 'sprites/fine/$1.webp');
        const used = existsSync(`assets/${fine}`) ? fine : path;
        const code = `export default document.getElementById('${used}')?.textContent;`;
        if (LEFT_OUT.test(path) || used !== path) return code;
        const data = dataAddress(MEDIA_TYPES[extension], id.replace(/\?url$/, ''));
        assetTags.add(`<script type="text/plain" id="${path}">${data}</script>`);
        return code;
      },
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        let [script, style, notices] = ['', '', ''];
        for (const [name, output] of Object.entries(bundle)) {
          if (output.type === 'chunk' && output.isEntry) script = output.code;
          else if (output.type === 'asset' && name.endsWith('.css')) style += String(output.source);
          else if (output.type === 'asset' && name === NOTICES) notices = String(output.source);
          else this.error(`The player must be one file, but it needs ${name}.`);
          delete bundle[name];
        }
        const source = page(script, style, [...assetTags].sort(), notices);
        this.emitFile({ type: 'asset', fileName: FILE, source });
      },
    },
  };
}

/** The script is most of a page, and a file on disk has no host to compress it. This runs it. */
const UNPACKER = `
const bytes = Uint8Array.from(atob(document.getElementById('player').text), (c) => c.charCodeAt(0));
const unpacked = new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'));
const text = await new Response(unpacked).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', text }));
`;

function page(code: string, style: string, assetTags: string[], notices: string): string {
  // The style sheet goes inside the script, to be compressed with it.
  const sheet = `Object.assign(document.createElement('style'), { textContent: ${JSON.stringify(style)} })`;
  const script = `document.head.append(${sheet});\n${code}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
${playerPolicyTag([UNPACKER, script], style)}
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
<title>Roomcast</title>
<link rel="icon" href="${dataAddress('image/svg+xml', 'assets/icon.svg')}" />
<meta name="color-scheme" content="dark" />
<script type="application/json" id="rooms">[]</script>
${assetTags.join('\n')}
<script type="application/gzip" id="player">${gzipSync(script, { level: 9 }).toString('base64')}</script>
<script type="module">${UNPACKER}</script>
</head>
<body><noscript>Roomcast needs JavaScript.</noscript></body>
<!--
${notices.replace(/--(?=!?>)/g, '- -')}-->
</html>
`;
}

/** Under `npm start` nothing is built, so the template is built in memory when it is asked for. */
export const playerOnDemand: Plugin = {
  name: 'player-on-demand',
  apply: 'serve',
  configureServer({ middlewares, config: { root, configFile } }) {
    const build = async (): Promise<string | Uint8Array> => {
      const builder = await createBuilder({ root, configFile, logLevel: 'warn' });
      const { player } = builder.environments;
      player.config.build.write = false;
      const { output } = (await builder.build(player)) as Rolldown.RolldownOutput;
      return output.find((file) => file.type === 'asset')!.source;
    };
    middlewares.use(`/${FILE}`, (_, response, next) => {
      build().then((html) => response.setHeader('Content-Type', 'text/html').end(html), next);
    });
  },
};
