import { describe, expect, it } from 'vitest';
import { ld50 } from './game.ts';
import { chancesOf } from './resolution.ts';
import { FIREBALL, TestStory } from './testing.ts';

const plus = (value: number) => [{ name: 'Luck', value }];

describe('the worked examples', () => {
  it.each([
    { ctd: 6, die: 12, total: 19, verdict: 'complication', after: 2 },
    { ctd: 6, die: 13, total: 20, verdict: 'success', after: 1 },
    { ctd: 0, die: 2, total: 9, verdict: 'boon', after: 6 },
    { ctd: 0, die: 3, total: 10, verdict: 'failure', after: 5 },
  ])('a fireball at DC 15 and CTD $ctd, on a $die: $verdict, CTD $after', (example) => {
    const tale = new TestStory({ ctd: example.ctd, hero: { aspects: [FIREBALL] } });
    tale.roll({ dc: 15, aspects: ['Fireball'], die: example.die });
    const { total, verdict, after: ctd } = example;
    expect(tale.story.outcome?.result).toMatchObject({ total, verdict, ctd });
    expect(tale.ctd).toBe(ctd);
  });

  it('raises CTD to 9 on a 10 against DC 19', () => {
    const tale = new TestStory();
    tale.roll({ dc: 19, die: 10 });
    expect([tale.verdict, tale.ctd]).toEqual(['failure', 9]);
  });

  it('kills on a 5 against DC 10 at CTD 7', () => {
    const tale = new TestStory({ ctd: 7 });
    tale.roll({ die: 5 });
    expect([tale.verdict, tale.story.ending]).toEqual(['death', 'death']);
  });

  it('leaves that hero alive at CTD 9 when INSPIRATION turns the 5 into an 8', () => {
    const tale = new TestStory({ ctd: 7 });
    tale.set({ inspired: true });
    tale.roll({ die: 5 });
    tale.move('attempt.answer', { reroll: true }, [8]);
    expect([tale.verdict, tale.ctd, tale.story.inspired]).toEqual(['failure', 9, false]);
  });

  it('never kills on a success, however low the die', () => {
    const tale = new TestStory({ ctd: 7 });
    tale.roll({ dc: 5, circumstances: plus(4), die: 2 });
    expect([tale.verdict, tale.ctd]).toEqual(['success', 6]);
  });
});

describe('an attempt', () => {
  it('adds training in the pair, aspects and circumstances, and shows the sum', () => {
    const tale = new TestStory({
      hero: {
        aspects: [{ name: 'Strong', modifier: 3 }],
        training: [
          { action: 'Assault', approach: 'Bravely', level: 2 },
          { action: 'Assault', approach: 'Agilely', level: 4 },
        ],
      },
    });
    const [entry] = tale.roll({ die: 6, aspects: ['Strong'], circumstances: plus(-1) });
    expect(entry).toMatchObject({
      text: 'Ash tries to Bravely Assault and succeeds.',
      detail: [
        'd20: 6',
        'Training +2',
        'Strong +3',
        'Luck −1',
        'Total 10 against DC 10',
        'CTD 0 → 0',
      ],
      rolls: [{ sides: 20, faces: [6] }],
    });
  });

  it('gives a natural 1 or 20 no meaning of its own', () => {
    const tale = new TestStory();
    tale.roll({ die: 1, circumstances: plus(9) });
    expect(tale.verdict).toBe('success');
    tale.roll({ die: 20, dc: 22 });
    expect(tale.verdict).toBe('failure');
  });

  it('tests the natural die, not the total, against CTD', () => {
    const helped = new TestStory({ ctd: 4 });
    helped.roll({ die: 4, circumstances: plus(4) });
    expect(helped.verdict).toBe('death');

    const hindered = new TestStory({ ctd: 4 });
    hindered.roll({ die: 5, circumstances: plus(-3) });
    expect(hindered.verdict).toBe('failure');
  });

  it('tests the CTD from before the roll', () => {
    const tale = new TestStory();
    tale.roll({ dc: 19, die: 1 });
    expect([tale.story.ending, tale.ctd]).toEqual([null, 18]);
  });

  it('lowers CTD to no less than 0', () => {
    const tale = new TestStory({ ctd: 3 });
    tale.roll({ die: 20 });
    expect(tale.ctd).toBe(0);
  });

  it('halves the reduction, rounded down, under the house rule', () => {
    const tale = new TestStory({ ctd: 6, houseRules: { halveRelief: true } });
    tale.roll({ die: 15 });
    expect(tale.ctd).toBe(4);
    tale.roll({ die: 7 });
    expect(tale.ctd).toBe(7);
  });

  it('counts a negative odd total as odd', () => {
    const tale = new TestStory();
    tale.roll({ die: 1, circumstances: plus(-2) });
    expect([tale.verdict, tale.ctd]).toEqual(['boon', 11]);
  });

  it('rolls a prompt after a failure, to be read kindly if odd and harshly if even', () => {
    const tale = new TestStory();
    expect(tale.roll({ die: 9, then: [4] })[0]?.text).toContain('The omen is Sign, read kindly');
    expect(tale.roll({ die: 8, then: [2] })[0]?.text).toContain('The omen is Threat, read harshly');
    tale.roll({ die: 12 });
    expect(tale.story.outcome?.omen).toBeNull();
  });

  it('leaves a failed obstacle standing, to be tried at another DC', () => {
    const tale = new TestStory();
    tale.roll({ dc: 15, die: 12 });
    expect(tale.story.obstacle).toMatchObject({ text: 'A troll', dc: 15, tries: 1 });
    expect(tale.whyNot('scene.open').reason).toBe('obstacle_remains');

    tale.roll({ dc: 5, die: 6 });
    expect(tale.story).toMatchObject({ obstacle: null, scene: 1, overcome: 1 });
  });

  it('takes only Actions and Approaches from the tables', () => {
    const tale = new TestStory();
    tale.face();
    const plan = { action: 'Assault', approach: 'Bravely', dc: 5 };
    expect(tale.whyNot('attempt.roll', { ...plan, action: 'Sulk' }).reason).toBe('no_such_action');
    expect(tale.whyNot('attempt.roll', { ...plan, approach: 'Idly' }).reason).toBe(
      'no_such_approach',
    );
  });
});

describe('the chances before a roll', () => {
  it.each([
    [{ dc: '10', bonus: '0', ctd: '7' }, 0.55, 0.35],
    [{ dc: '5', bonus: '4', ctd: '7' }, 1, 0],
    [{ dc: '15', bonus: '7', ctd: '12' }, 0.65, 0.35],
    [{ dc: '19', bonus: '-2', ctd: '30' }, 0, 1],
    [{ dc: '19' }, 0.1, 0],
  ])('for %o are %d of success and %d of death', (query, success, death) => {
    expect(ld50.odds.answer(ld50.odds.query.parse(query))).toEqual({ success, death });
  });

  it.each([{ dc: '0x10' }, { dc: '10', bonus: '' }, { dc: '10', bonsu: '3' }])(
    'are not guessed for %o',
    (query) => expect(ld50.odds.query.safeParse(query).success).toBe(false),
  );

  it('are what the twenty faces do in play', () => {
    const stories = Array.from({ length: 20 }, (_, index) => {
      const tale = new TestStory({ ctd: 6 });
      tale.roll({ dc: 15, circumstances: plus(3), die: index + 1 });
      return tale.story;
    });
    expect(chancesOf({ dc: 15, bonus: 3, ctd: 6 })).toEqual({
      success: stories.filter(({ overcome }) => overcome === 1).length / 20,
      death: stories.filter(({ ending }) => ending === 'death').length / 20,
    });
  });
});
