import { expect, it } from 'vitest';
import * as z from 'zod';
import { holding } from './marks.ts';
import { checkInput } from './parse.ts';

it('looks no further than the first item of the wrong kind', () => {
  let looked = 0;
  const counted = z.preprocess((item) => ((looked += 1), item), z.string());

  const { refusal } = checkInput(z.array(counted), ['fine', 1, 2, 3]);
  expect(refusal.message).toMatch(/^1: .*expected string/);
  expect(looked).toBe(2);
});

it('refuses a list with more values out of range than zod can gather', () => {
  const schema = z.object({ rolls: z.array(z.object({ faces: z.array(z.int().positive()) })) });
  const { refusal } = checkInput(schema, { rolls: [{ faces: Array(400_000).fill(0) }] });
  expect(refusal.code).toBe('invalid');
});

it('keeps its message short, however many fields are unknown', () => {
  const strays = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`stray${n}`, 0]));
  expect(checkInput(z.strictObject({}), strays).refusal.message).toMatch(/^.{1,300}…$/);
});

it('checks a frozen document once, unless it is faulty, altered by its schema or may change', () => {
  let checks = 0;
  const fields = z.object({ level: z.int().default(1) }).refine(() => ++checks);
  const copies = z.array(holding('document', fields));
  const thrice = (sheet) => {
    checks = 0;
    return { ...checkInput(copies, [sheet, sheet, sheet]), checks };
  };

  expect(thrice(Object.freeze({ level: 2 }))).toMatchObject({ checks: 1 });
  expect(thrice({ level: 2 })).toMatchObject({ checks: 3 });
  expect(thrice(Object.freeze({})).data).toEqual(Array(3).fill({ level: 1 }));

  const faulty = Object.freeze({ level: 'high' });
  expect([thrice(faulty).data, thrice(faulty).data]).toEqual([undefined, undefined]);
});
