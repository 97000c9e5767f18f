import { refuse } from '@roundkeeper/protocol';
import { changesToValues } from '../changes.ts';
import { mergedAdjustment } from '../edits.ts';
import { MOST_DOOM } from '../limits.ts';
import { boundTo, living, peakAfter } from '../party.ts';
import type { CommandOf, Story } from '../schemas/index.ts';
import { pooled } from '../training.ts';
import { consult } from './oracle.ts';
import { rollPrompt, type Decision, type Ld50Play } from './play.ts';

const NO_SUCH_DIE = refuse('no_such_die', 'That die is not on the table');
const STANDS = refuse('already_rerolled', 'The second roll stands');

export function gainDoom(play: Ld50Play, story: Story, text = ''): Decision {
  if (story.doom >= MOST_DOOM) return refuse('above_maximum', `DOOM cannot pass ${MOST_DOOM}`);
  play.emit({ type: 'doom.gained', doom: story.doom + 1, text });
}

export function gainInspiration(play: Ld50Play, story: Story, text = ''): Decision {
  if (story.inspired) return refuse('already_inspired', 'You can hold only one INSPIRATION');
  play.emit({ type: 'inspiration.gained', text });
}

export function spendInspiration(
  play: Ld50Play,
  story: Story,
  { on }: CommandOf<'inspiration.spend'>,
): Decision {
  if (!story.inspired) return refuse('no_inspiration', 'You have no INSPIRATION to spend');

  if (on === 'oracle') {
    if (!story.answer) return NO_SUCH_DIE;
    if (story.answer.rerolled) return STANDS;
    return void consult(play, { ...story.answer, rerolled: true });
  }

  // Once an obstacle has been made of the scene's prompts, they have done their work.
  const [first, second] = story.obstacle ? [] : story.prompts;
  const lying = { first, second, omen: story.outcome?.omen }[on];
  if (!lying) return NO_SUCH_DIE;
  if (lying.rerolled) return STANDS;

  const { prompt, roll } = rollPrompt(play, true);
  play.emit({ type: 'prompt.rerolled', on, prompt, rolls: [roll] });
}

export function adjustParty(
  play: Ld50Play,
  story: Story,
  command: CommandOf<'party.adjust'>,
): Decision {
  const merged = mergedAdjustment(play.state, story, command);
  if (merged.refusal) return merged.refusal;

  const { type: _type, base: _base, ctd, training, ...tokens } = merged.data;
  if (!ctd && !training && Object.keys(tokens).length === 0) {
    return refuse('nothing_named', 'Name at least one value to change', 'invalid');
  }
  const changes = changesToValues(play.state, story, merged.data);
  const adjusted = { ...tokens, changes, ...(training && { training: pooled(training) }) };
  if (!ctd) return void play.emit({ type: 'party.adjusted', ...adjusted });

  const hero = living(play.state).find(({ id }) => id === ctd.character);
  if (!hero) return refuse('no_such_character', 'There is no such hero in the party', 'not_found');

  const heroes = boundTo(play.state, hero);
  const peak = peakAfter(play.state, heroes, ctd.value);
  play.emit({
    type: 'party.adjusted',
    ...adjusted,
    ctd: { heroes: heroes.map(({ id }) => id), value: ctd.value, peak },
  });
}
