import { refuse } from '@roundkeeper/protocol';
import { D20 } from '../limits.ts';
import { doomShift, saysYes } from '../oracle.ts';
import type { Answer, Stakes, Story } from '../schemas/index.ts';
import { rollDie, type Decision, type Ld50Play } from './play.ts';

interface Question extends Pick<Answer, 'question' | 'likelihood' | 'about'> {
  stakes: Stakes;
}

export function askOracle(play: Ld50Play, story: Story, { stakes, ...asked }: Question): Decision {
  const row = play.state.tables.likelihoods.find(({ name }) => name === asked.likelihood);
  if (!row) {
    return refuse(
      'no_such_likelihood',
      `${asked.likelihood} is not one of the Oracle’s likelihoods`,
    );
  }

  const shift = doomShift(stakes, story.doom);
  consult(play, { ...asked, yesFrom: row.yesFrom, shift, rerolled: false });
}

export function consult(play: Ld50Play, asked: Omit<Answer, 'die' | 'yes'>): void {
  const { die, roll } = rollDie(play, 'Oracle', D20);
  const answer = { ...asked, die, yes: saysYes(die, asked.shift, asked.yesFrom) };
  play.emit({ type: 'oracle.answered', answer, rolls: [roll] });
}
