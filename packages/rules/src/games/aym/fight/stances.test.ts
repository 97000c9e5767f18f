import { describe, expect, it } from 'vitest';
import { duel, strike } from '../sparring.ts';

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
