import { describe, expect, it } from 'vitest';
import { TestTable } from '../../../testing/index.ts';
import { aym } from '../game.ts';
import { duel, Player, strike } from '../testing/sparring.ts';

/** Ada has attacked Bo, who wants to be asked. */
function asked() {
  const { table, ada, bo } = duel();
  bo.pin('ask');
  ada.move(strike(bo));
  const dodge = (seat: string) => {
    const answer = table.actions(seat).find(({ label }) => /dodge/i.test(label));
    if (!answer) throw new Error('No dodge is on offer');
    table.send(seat, answer.command, { dice: [9, 9, 7] });
  };
  return { table, bo, dodge };
}

describe('a defender who leaves at the question', () => {
  it('is shown to the table as waited for, and the GM answers', () => {
    const { table, bo, dodge } = asked();
    table.online.delete(bo.seat);
    expect(table.view().game.prompts).toMatchObject([{ on: bo.id, task: 'defend or dodge' }]);

    dodge(table.host);
    expect([bo.hp, table.state.prompts]).toEqual([39, []]);
  });

  it('is asked again if the answer is undone', () => {
    const { table, bo, dodge } = asked();
    dodge(table.host);
    table.send(table.host, { type: 'rewind.undo' });
    expect(bo.hp).toBe(50);

    dodge(bo.seat);
    expect(bo.hp).toBe(39);
  });
});

describe('a vote that passes while a defender is asked', () => {
  /** Ada proposes it and attacks Bo. The others agree before Bo has answered. */
  function agreedMeanwhile(command) {
    const table = new TestTable(aym, { gm: false });
    const ada = new Player(table, 'Ada', {}, 'Red');
    const [bo, cy] = ['Bo', 'Cy'].map((name) => new Player(table, name, {}, 'Blue'));
    const votes = () => Object.values(table.view().table.votes);
    const agree = () =>
      [table.host, cy.seat]
        .flatMap((seat) =>
          table.send(seat, { type: 'vote.cast', vote: votes()[0].id, ballot: true }),
        )
        .map(({ text }) => text);

    table.send(ada.seat, { type: 'fight.start' });
    agree();
    table.send(ada.seat, { type: 'turn.reorder', order: [ada.id, bo.id, cy.id] });
    agree();
    bo.pin('ask');
    table.send(ada.seat, command);
    ada.move(strike(bo));
    return { table, bo, votes, told: agree() };
  }

  it.each([
    [{ type: 'fight.end' }, 'The fight is called off'],
    [{ type: 'combatants.remove', characters: ['c3'] }, 'Cy leaves'],
    [{ type: 'combatants.set', characters: ['c3'], to: { side: 'Red' } }, 'Cy changes sides: Red'],
    [{ type: 'turn.reorder', order: ['c1', 'c3', 'c2'] }, expect.stringMatching(/wait is over/)],
  ])('leaves the choice to the defender, and is done after it: %j', (command, lastLine) => {
    const { table, bo, votes, told } = agreedMeanwhile(command);
    expect(told).toEqual([
      expect.stringMatching(/as soon as play can go on. Waiting for Bo to defend or dodge/),
    ]);

    const dodge = table.actions(bo.seat).find(({ label }) => /dodge/i.test(label));
    const after = table.send(bo.seat, dodge.command, { dice: [9, 9, 7] });
    expect(after.at(-1).text).toEqual(lastLine);
    expect([bo.hp, votes()]).toEqual([39, []]);
  });

  it('is done at once if it leaves the question open', () => {
    const { table, bo } = agreedMeanwhile({ type: 'health.damage', characters: ['c2'], amount: 3 });
    expect([bo.hp, table.state.prompts.length]).toEqual([47, 1]);
  });

  it('is done at once if it is a vote to wait no longer', () => {
    const { table, told } = agreedMeanwhile({ type: 'turn.skip', character: 'c1', round: 1 });
    expect(told).toContain("Ada's turn is skipped");
    expect(table.state.prompts).toEqual([]);
  });
});
