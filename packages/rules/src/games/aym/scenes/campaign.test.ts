import { describe, expect, it } from 'vitest';
import { TestTable } from '../../../testing/test-table.ts';
import { READY_MADE } from '../cast/ready-made.ts';
import { aym } from '../game.ts';
import { houseRules } from '../house-rules.ts';
import { budgetOf } from '../sheet/points.ts';
import { sheet } from '../sheet/sheet.ts';
import { Player } from '../testing/sparring.ts';
import { approver } from './approval.ts';

const mend = { name: 'Mend', rank: 1, cost: 10, kind: 'aid', healing: 15 } as const;
const CLIMB = { type: 'check.skill', skill: 'Climb' };

function campaign(setup = {}) {
  const table = new TestTable(aym, setup);
  const ada = new Player(table, 'Ada', {
    skills: [{ name: 'Climb', stat: 'physAtk', ranks: 4 }],
    abilities: [mend],
  });
  return { table, ada };
}

describe('a skill check', () => {
  it("is the stat's pool plus the ranks, for the GM to judge", () => {
    const { table, ada } = campaign();
    const judge = { type: 'check.judge', character: ada.id, passed: true };

    expect(ada.move(CLIMB, [7, 5])).toBe('Ada checks Climb: 7 + 4 = 11');
    expect(table.refusal(ada.seat, judge).reason).toBe('gm_only');
    expect(table.send(table.host, judge)[0]?.text).toBe("Ada's Climb check succeeds");
    expect(table.refusal(table.host, judge).reason).toBe('no_check_to_judge');
  });

  it('succeeds by reaching a target that was set beforehand', () => {
    const { table, ada } = campaign();
    table.send(table.host, { type: 'check.set', challenge: { task: 'The wall', target: 11 } });

    expect(ada.move(CLIMB, [7, 5])).toBe('Ada checks Climb: 7 + 4 = 11 against 11, and succeeds');
    expect(ada.move(CLIMB, [6, 5])).toBe('Ada checks Climb: 6 + 4 = 10 against 11, and fails');
    expect(ada.fighter.check).toBeUndefined();
  });

  it('can be made on a bare stat', () => {
    expect(campaign().ada.move({ type: 'check.stat', stat: 'speed' }, [8])).toBe(
      'Ada checks Speed: 8',
    );
  });

  it('goes to a vote where there is no GM', () => {
    const { table, ada } = campaign({ gm: false });
    ada.move(CLIMB);
    table.send(ada.seat, { type: 'check.judge', character: ada.id, passed: true });

    expect(Object.values(table.view().table.votes)).toMatchObject([
      { question: "Does Ada's check succeed?" },
    ]);
  });
});

describe('an ability outside a fight', () => {
  it('is put on record for the GM to judge', () => {
    const { table, ada } = campaign();
    const attempt = {
      type: 'ability.attempt',
      character: ada.id,
      ability: 'Mend',
      intent: 'fix the cart',
    };

    expect(table.send(ada.seat, attempt)[0]?.text).toBe('Ada calls on Mend: fix the cart');
  });

  it("heals only on the GM's word", () => {
    const { table, ada } = campaign();
    const attempt = {
      type: 'ability.attempt',
      character: ada.id,
      ability: 'Mend',
      targets: [ada.id],
    };
    table.send(table.host, { type: 'health.damage', characters: [ada.id], amount: 20 });

    table.send(ada.seat, attempt);
    expect(ada.hp).toBe(30);
    table.send(table.host, attempt);
    expect(ada.hp).toBe(45);
  });
});

describe('awarded points', () => {
  it('add to the starting budget, and bring a level only when spent', () => {
    const { table, ada } = campaign({ houseRules: { budget: 200 } });
    const award = { type: 'points.award', characters: [ada.id], amount: 900 };
    table.send(ada.seat, award);
    expect(budgetOf(table.state.rules, ada.fighter)).toBe(200);

    const [vote] = Object.keys(table.view().table.votes);
    const answer = table.send(table.host, { type: 'vote.cast', vote, ballot: 900 });
    expect(answer.at(-1).text).toBe('900 points for Ada');
    expect(budgetOf(table.state.rules, ada.fighter)).toBe(1_100);

    const grown = { ...ada.fighter.sheet, bought: { hp: 990 } };
    const news = table.send(ada.seat, { type: 'sheet.edit', character: ada.id, sheet: grown });
    expect(news.map(({ text }) => text)).toContain('Ada reaches level 2');
  });

  it('can be taken back, but no further than were given', () => {
    const { table, ada } = campaign();
    const award = (amount: number) => ({ type: 'points.award', characters: [ada.id], amount });
    table.send(table.host, award(50));
    table.send(table.host, award(-20));

    expect(table.refusal(table.host, award(-40)).message).toBe(
      'Only 30 points can be taken back from Ada.',
    );
  });
});

describe("the GM's approval", () => {
  const rules = houseRules.parse({});
  const plain = sheet.parse({ name: 'Ada', role: 'caster', bought: { hp: 5_000 } });

  it('is not needed to break the budget, unless the GM requires it of every sheet', () => {
    expect(approver(plain, rules)).toBe('nobody');
    expect(approver(plain, { ...rules, approveSheets: true })).toBe('gm');
  });

  it('is needed before a sheet with extras can fight', () => {
    const { table } = campaign();
    table.send(table.host, { type: 'foes.add', foes: [{ sheet: plain }] });

    expect(table.refusal(table.host, { type: 'fight.start' }).message).toBe(
      'Still to be approved: Ada.',
    );
  });

  it.each(READY_MADE)(
    "is not needed for $sheet.name's powers, until they are changed",
    ({ sheet }) => {
      const abilities = sheet.abilities.map((ability) => ({ ...ability, healing: 99 }));
      const inventory = [{ name: 'Nuke', note: '', kind: 'harm', amount: 99, count: 1 } as const];

      expect(approver(sheet, rules)).toBe('nobody');
      expect(approver({ ...sheet, abilities }, rules)).toBe('gm');
      expect(approver({ ...sheet, inventory }, rules)).toBe('gm');
    },
  );
});
