import { randomBytes } from 'node:crypto';
import sharp, { type Sharp } from 'sharp';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/engine/share/link';
import { MOST_SHARED_BYTES, sizeWithin } from '../../src/engine/share/shrink';
import { OWNER } from '../support/photographs';
import { folderWith, mapWithPictures, PNG, roomcast } from './support';

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });
const noise = (width: number, height: number) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
const dataOf = (bytes: Buffer, type: string) => `data:${type};base64,${bytes.toString('base64')}`;

/** The text of a map as a link holds it. */
async function shared(files: Record<string, string | Buffer>) {
  const { out, code } = await roomcast('link', folderWith(files)('a.json'), '--comments');
  expect(code).toBe(0);
  return (await readLink(out.trim().split('#/v1/')[1])).map;
}

async function sharedPicture(name: string, bytes: Buffer) {
  const map = await shared({ 'a.json': mapWithPictures(name), [name]: bytes });
  return Buffer.from(JSON.parse(map).textures.mine0.split(',')[1], 'base64');
}

async function problemsOf(files: Record<string, string | Buffer>) {
  return (await roomcast('check', folderWith(files)('a.json'), '--json')).json()[0].problems;
}

/** White above black, twice as tall as it is wide. */
const tall = await sharp(Uint8Array.of(255, 0), { raw: { width: 1, height: 2, channels: 1 } })
  .resize(20, 40, { kernel: 'nearest' })
  .png()
  .toBuffer();
const sideways = () => sharp(tall).rotate(270).withMetadata({ orientation: 6 });

test.each<[string, () => Sharp]>([
  ['A.JPG', () => sharp(tall).jpeg()],
  ['progressive.jpeg', () => sharp(tall).jpeg({ progressive: true })],
  ['cmyk.jpg', () => sharp(tall).toColourspace('cmyk').jpeg()],
  ['grey.jfif', () => sharp(tall).toColourspace('b-w').jpeg()],
  ['a png.jpg', () => sharp(tall).png()],
  ['a jpeg.png', () => sharp(tall).jpeg()],
  ['deep.png', () => sharp(tall).toColourspace('rgb16').png({ progressive: true })],
  ['alpha.WebP', () => sharp(tall).ensureAlpha(1).webp({ lossless: true })],
  ['sideways.jpg', () => sideways().jpeg()],
  ['sideways.png', () => sideways().png()],
  ['sideways.webp', () => sideways().webp()],
])('%s is shared as the same picture', async (name, make) => {
  const image = sharp(await sharedPicture(name, await make().toBuffer()));
  const { data, info } = await image
    .removeAlpha()
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, data[0] > 200, data.at(-1)! < 60]).toEqual([20, 40, true, true]);
});

describe('sharing', () => {
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/">${OWNER}</x:xmpmeta>`;

  test.each(['jpeg', 'png', 'webp'] as const)(
    'drops all that a %s holds but its pixels',
    async (format) => {
      const bare = await plain(8, 8).toFormat(format).toBuffer();
      expect(await sharedPicture(`a.${format}`, bare)).toEqual(bare);
      for (const bytes of [
        await plain(8, 8)
          .withExif({ IFD0: { Artist: OWNER } })
          .toFormat(format)
          .toBuffer(),
        await plain(8, 8).withXmp(xmp).toFormat(format).toBuffer(),
        Buffer.concat([bare, Buffer.from(OWNER), bare.subarray(-2)]),
      ]) {
        const result = await sharedPicture(`a.${format}`, bytes);
        const { exif, xmp } = await sharp(result).metadata();
        expect([exif, xmp, result.includes(OWNER)]).toEqual([undefined, undefined, false]);
      }
    },
  );

  test('drops it from a picture that was embedded already', async () => {
    const bytes = await plain(8, 8)
      .withExif({ IFD0: { Artist: OWNER } })
      .jpeg()
      .toBuffer();
    const map = await shared({ 'a.json': mapWithPictures(dataOf(bytes, 'image/jpeg')) });
    expect(
      Buffer.from(JSON.parse(map).textures.mine0.split(',')[1], 'base64').includes(OWNER),
    ).toBe(false);
  });

  test(
    'keeps even pure noise within the bytes of one picture, and keeps what is clear',
    { tags: 'proof' },
    async () => {
      const result = await sharedPicture(
        'a.png',
        await noise(1200, 900).ensureAlpha(0.5).png().toBuffer(),
      );
      expect(result.length).toBeLessThanOrEqual(MOST_SHARED_BYTES);
      expect((await sharp(result).metadata()).hasAlpha).toBe(true);
    },
  );

  test('keeps a row of frames one, and makes no other picture one', () => {
    const row = sizeWithin({ width: 7000, height: 1000 }, 3e6);
    expect(row.width / row.height).toBe(7);
    expect(sizeWithin({ width: 5000, height: 900 }, 3e6, 8).width % 8).toBe(0);
    for (let width = 4001; width < 4010; width++) {
      const size = sizeWithin({ width, height: 2000 }, 3e6);
      expect(size.width % size.height).not.toBe(0);
    }
  });

  test('changes only the paths of files', async () => {
    const mapWith = (file: string) => `{ // a.png
      "name": "a.png", "grid": ["."],
      "textures": { "a": "${file}", "b": { "image": "${file}", "relief": "${file}", "gloss": 1 } } }`;
    expect(await shared({ 'a.json': mapWith('a.png'), 'a.png': PNG })).toBe(
      mapWith(dataOf(PNG, 'image/png')),
    );
  });
});

describe('check', () => {
  test('locates each picture that is damaged or too large', async () => {
    const cut = async (image: Sharp) =>
      image.toBuffer().then((bytes) => bytes.subarray(0, bytes.length >> 1));
    const files = {
      'cut.jpg': await cut(noise(200, 200).jpeg()),
      'cut.png': await cut(noise(200, 200).png()),
      'cut.webp': await cut(noise(200, 200).webp()),
      'wide.png': await plain(8193, 1).png().toBuffer(),
      'empty.jpg': '',
      'widest.png': await plain(8192, 1).png().toBuffer(),
    };
    const map = mapWithPictures(...Object.keys(files), dataOf(files['cut.png'], 'image/png'));
    const problems = await problemsOf({ 'a.json': map, ...files });
    expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual(
      [
        /^3 .*cut.jpg.*damaged/,
        /^4 .*cut.png.*damaged/,
        /^5 .*cut.webp.*damaged/,
        /^6 .*8193 by 1 pixels/,
        /^7 .*not a PNG, JPEG or WebP/,
        /^9 The embedded image "mine6".*damaged/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test(
    'warns of a map that is too large to share, which is then refused',
    { tags: 'proof' },
    async () => {
      const files = (count: number) => ({
        'a.json': mapWithPictures(...Array(count).fill('a.png')),
        'a.png': heavy,
      });
      const heavy = await noise(390, 390).png().toBuffer();
      expect(await problemsOf(files(50))).toEqual([]);
      expect(await problemsOf(files(60))).toMatchObject([
        {
          severity: 'warning',
          line: 2,
          message: expect.stringMatching(/too large to share.* 35 MB/),
        },
      ]);
      const { code, err } = await roomcast('link', folderWith(files(60))('a.json'));
      expect([code, err]).toEqual([1, expect.stringContaining('over the limit of 32 MB')]);
    },
  );

  test('finds nothing wrong with the example exhibition', async () => {
    expect(
      (await roomcast('check', 'maps/exhibition/exhibition.json', '--json')).json(),
    ).toMatchObject([{ ok: true, problems: [] }]);
  });
});
