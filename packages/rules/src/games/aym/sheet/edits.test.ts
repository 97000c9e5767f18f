import { describe, expect, it } from 'vitest';
import { TestTable } from '../../../testing/index.ts';
import { aym } from '../game.ts';
import { begin, Player } from '../testing/sparring.ts';

const POTION = { name: 'Potion', kind: 'heal', amount: 10, count: 2 };

function campaign(build = {}) {
  const table = new TestTable(aym);
  const bolt = new Player(table, 'Bolt', build);
  const ogre = new Player(table, 'Ogre', {}, 'Foes');
  const base = bolt.fighter.sheet;
  const edit = (change, from = base) => ({
    type: 'sheet.edit',
    character: bolt.id,
    sheet: { ...base, ...change },
    ...(from && { base: from }),
  });
  const request = () => Object.values(table.view().table.votes)[0];
  const allow = () =>
    table.send(table.host, { type: 'vote.cast', vote: request().id, ballot: true });
  return { table, bolt, ogre, base, edit, request, allow };
}

describe('a sheet that two people edit', () => {
  it('keeps the GM’s new item and the player’s new name, and says what each did', () => {
    const { table, bolt, edit } = campaign();
    const [given] = table.send(table.host, edit({ inventory: [POTION] }));
    const [renamed] = table.send(bolt.seat, edit({ name: 'Blitz' }));

    expect(bolt.fighter).toMatchObject({ name: 'Blitz', sheet: { inventory: [POTION] } });
    expect(given.text).toBe("Bolt's sheet is changed. Item Potion added: 2 × heals 10");
    expect(renamed.text).toBe("Blitz's sheet is changed. Name: “Bolt” → “Blitz”");
  });

  it('does not bring back a potion that was drunk meanwhile', () => {
    const { table, bolt, ogre, edit } = campaign({ inventory: [POTION] });
    begin(table, [bolt, ogre]);
    table.send(table.host, { type: 'health.damage', characters: [bolt.id], amount: 20 });
    bolt.move({ type: 'item.use', item: 'Potion', targets: [bolt.id] });
    table.send(table.host, edit({ class: 'Courier' }));

    expect(bolt.fighter.sheet).toMatchObject({ class: 'Courier', inventory: [{ count: 1 }] });
  });

  it('refuses the second change to one field, and troubles no GM with it', () => {
    const { table, bolt, ogre, edit } = campaign();
    begin(table, [bolt, ogre]);
    table.send(table.host, edit({ role: 'caster' }));

    expect(table.refusal(bolt.seat, edit({ role: 'trickster' }))).toEqual({
      code: 'stale',
      reason: 'edit_conflict',
      message: 'Somebody else has changed role too.',
    });
  });
});

describe('an edit in mid-fight', () => {
  it('takes a ruling that shows the numbers', () => {
    const { table, bolt, ogre, base, edit, request, allow } = campaign();
    begin(table, [bolt, ogre]);
    table.send(bolt.seat, edit({ bought: { ...base.bought, physAtk: 890, hp: 880 } }));

    expect(bolt.hp).toBe(50);
    expect(request().detail).toEqual(['Phys Atk: 2 dice → 91 dice', 'HP: 50 → 900']);
    const { id } = request();
    const [verdict, edited] = allow();
    expect(verdict.passes).toBe(id);
    expect(edited.text).toBe("Bolt's sheet is changed. Phys Atk: 2 dice → 91 dice; HP: 50 → 900");
    expect(bolt.hp).toBe(900);
  });

  it('takes none if it changes only looks and words', () => {
    const { table, bolt, ogre, base, edit } = campaign();
    begin(table, [bolt, ogre]);
    const looks = { name: 'Blitz', class: 'Courier', profile: { ...base.profile, age: '22' } };
    const [entry] = table.send(bolt.seat, edit({ ...looks, inventory: [{ name: 'Hat' }] }));

    expect(entry.text).toBe(
      "Blitz's sheet is changed. Name: “Bolt” → “Blitz”; Class edited; and 2 more",
    );
    expect(entry.detail).toHaveLength(4);
    expect(JSON.stringify(table.feed())).not.toContain('Courier');
  });

  it('is dropped if, sent with no base, it would undo what happened while it waited', () => {
    const { table, bolt, ogre, edit, request } = campaign();
    begin(table, [bolt, ogre]);
    table.send(bolt.seat, edit({ role: 'caster' }, null));
    table.send(table.host, edit({ inventory: [POTION] }));

    expect(request()).toBeUndefined();
    expect(bolt.fighter.sheet).toMatchObject({ role: 'front-lines', inventory: [POTION] });
  });
});
