import type { Store } from '../contract.ts';
import type { Engine } from '../engine.ts';

export function secrets({ db }: Engine): Pick<Store, 'secret' | 'forgetSecret'> {
  const select = (name: string) =>
    db.selectFrom('secrets').select('value').where('name', '=', name);

  return {
    async secret(name, make) {
      const found = await select(name).executeTakeFirst();
      if (found) return found.value;

      await db
        .insertInto('secrets')
        .values({ name, value: make() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return (await select(name).executeTakeFirstOrThrow()).value;
    },

    async forgetSecret(name) {
      await db.deleteFrom('secrets').where('name', '=', name).execute();
    },
  };
}
