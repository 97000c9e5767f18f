import { LIMITS } from '@roundkeeper/protocol';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refused } from '../../refused.ts';
import { StoreUnavailable } from '../../store/index.ts';
import * as samples from '../../testing/pictures.ts';
import { raceTable } from '../../testing/race.ts';
import { eventually } from '../../testing/wire.ts';
import { checkPicture } from './checks.ts';
import { dayOf } from './unused.ts';

const { PNG, PROGRESSIVE_JPEG, LOSSY_WEBP, LOSSLESS_WEBP, TRANSPARENT_WEBP } = samples;

it.each(Object.entries(samples))(
  'serves a %s as what it is, whatever it was called',
  async (name, bytes) => {
    const { session, gm, mara } = await raceTable();
    const { id } = await mara.upload(new Blob([bytes], { type: 'text/html' }));
    await gm.send({ type: 'handout.give', title: 'A map', picture: id });
    const picture = await session.spectator.picture(id);

    expect(picture.type).toBe(`image/${name.split('_').at(-1).toLowerCase()}`);
    expect(Buffer.from(await picture.arrayBuffer())).toEqual(bytes);
  },
);

it.each([
  ['PNG', PNG, (file) => file.writeUInt32BE(9_000, 16)],
  ['JPEG', PROGRESSIVE_JPEG, (file) => file.writeUInt16BE(9_000, file.indexOf('ffc2', 'hex') + 7)],
  ['lossy WebP', LOSSY_WEBP, (file) => file.writeUInt16LE(9_000, 26)],
  ['lossless WebP', LOSSLESS_WEBP, (file) => file.writeUInt16LE(8_999 + (1 << 14), 21)],
  ['transparent WebP', TRANSPARENT_WEBP, (file) => file.writeUInt16LE(8_999, 24)],
])('refuses a small %s that claims to be huge', (_, bytes, widen) => {
  const file = Buffer.from(bytes);
  widen(file);
  expect(() => checkPicture(file)).toThrow(/9000 by 2/);
});

it('refuses a file that is cut off within its header', () => {
  for (const bytes of Object.values(samples)) {
    for (let length = 0; length < 30; length++) {
      expect(() => checkPicture(bytes.subarray(0, length))).toThrow(/not a PNG/);
    }
  }
});

const APPLE_CHUNK = Buffer.from('\0\0\0\x04CgBI\0\0\0\0\0\0\0\0');

it.each([
  ['a GIF', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')],
  ['Apple’s variant of PNG', Buffer.concat([PNG.subarray(0, 8), APPLE_CHUNK, PNG.subarray(8)])],
  ['a PNG of no width', Buffer.from(PNG).fill(0, 16, 20)],
  ['a JPEG that ends before its frame', PROGRESSIVE_JPEG.subarray(0, 100)],
])('refuses %s', (_, bytes) => {
  expect(() => checkPicture(bytes)).toThrow(/not a PNG/);
});

it('answers any garbled file with its type or a refusal', () => {
  const changes = fc.array(fc.tuple(fc.nat(180), fc.nat(255)), { maxLength: 6 });
  const files = fc.constantFrom(...Object.values(samples));

  const property = fc.property(files, changes, fc.nat(600), (bytes, changed, length) => {
    const file = Buffer.from(bytes.subarray(0, length));
    for (const [at, byte] of changed) file[at] = byte;
    try {
      return /^image\/(png|jpeg|webp)$/.test(checkPicture(file));
    } catch (error) {
      return error instanceof Refused;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5_000 });
});

it.each([
  ['SVG', '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', 400],
  ['an empty file', '', 400],
  ['too large a file', Buffer.concat([PNG, Buffer.alloc(LIMITS.pictureBytes)]), 413],
])('refuses %s, and keeps nothing', async (_, bytes, status) => {
  const { server, session, mara } = await raceTable();

  await expect(mara.upload(new Blob([bytes], { type: 'image/png' }))).rejects.toMatchObject({
    status,
  });
  expect(await server.store.pictures(session.id)).toEqual([]);
});

it('keeps a picture within its session, and erases it when it is taken out', async () => {
  const { server, session, gm, mara } = await raceTable();
  const { id } = await gm.upload(new Blob([PNG]));
  const { feed } = await gm.send({ type: 'handout.give', title: 'A map', picture: id });
  const stranger = (await server.create({ game: 'race' })).host;
  await expect(stranger.picture(id)).rejects.toMatchObject({ status: 404 });

  await gm.send({ type: 'entry.remove', entry: feed[0].id });

  await expect(mara.picture(id)).rejects.toMatchObject({ status: 404 });
  await eventually(async () => expect(await server.store.pictures(session.id)).toEqual([]));
});

it('does not confirm a picture’s removal until it is erased, and finishes that on loading', async () => {
  let erases = false;
  const { server, session, gm } = await raceTable({
    wrapStore: (store) => ({
      ...store,
      deletePicture: (...which) =>
        erases ? store.deletePicture(...which) : Promise.reject(new StoreUnavailable('down')),
    }),
  });
  const { id } = await gm.upload(new Blob([PNG]));

  const removal = gm.send({ type: 'entry.removePicture', picture: id });
  await expect(removal).rejects.toMatchObject({ status: 503 });
  await expect(gm.picture(id)).rejects.toMatchObject({ status: 503 });

  erases = true;
  await server.restart();
  await expect(gm.picture(id)).rejects.toMatchObject({ status: 404 });
  expect(await server.store.pictures(session.id)).toEqual([]);
});

it.each([
  ['too many pictures', Array(LIMITS.pictures).fill({ id: 'a', size: 100 }), '500 pictures'],
  ['too many bytes of them', [{ id: 'a', size: LIMITS.allPictureBytes - 1 }], 'MB of pictures'],
])('refuses %s in one session', async (_, held, cause) => {
  const { mara } = await raceTable({
    wrapStore: (store) => ({ ...store, pictures: async () => held }),
  });

  await expect(mara.upload(new Blob([PNG]))).rejects.toThrow(cause);
});

it('makes room by erasing old pictures that nothing ever used, and no others', async () => {
  const size = LIMITS.allPictureBytes / 3;
  const { server, session, gm } = await raceTable({
    wrapStore: (store) => ({
      ...store,
      pictures: async (id) => (await store.pictures(id)).map((held) => ({ ...held, size })),
    }),
  });
  const lastWeek = Date.now() - 7 * 86_400_000;
  const [used, unused, recent] = [lastWeek, lastWeek, Date.now()].map(
    (time, index) => `${dayOf(time)}-${String(index).repeat(24)}`,
  );
  for (const id of [used, unused, recent]) {
    await server.store.savePicture(session.id, { id, type: 'image/png', bytes: PNG });
  }
  await gm.send({ type: 'handout.give', title: 'A map', picture: used });

  const { id: added } = await gm.upload(new Blob([PNG]));

  const held = await server.store.pictures(session.id);
  expect(held.map(({ id }) => id).toSorted()).toEqual([used, recent, added].toSorted());
});
