<!-- @component A challenge for one or for a group, or two characters against each other. -->
<script lang="ts">
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import { percent } from '@roundkeeper/rules';
  import {
    challengeChance,
    contestChance,
    rollsFreely,
    type ActiveStat,
    type CommandOf,
  } from '@roundkeeper/rules/games/overlord';
  import { RequestDraft } from '../../../ui/request.svelte.ts';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { everybodyUp, rulingLabel, useOverlord } from '../table.ts';
  import { GRADES, STATS } from './check-choices.ts';

  interface Entrant {
    character: Id;
    stat: ActiveStat;
  }

  const KINDS = [
    { value: false, label: 'Challenge' },
    { value: true, label: 'Opposed' },
  ];

  const table = useOverlord();
  const everybody = $derived(everybodyUp(table));
  const [first, second] = everybodyUp(table);

  let isOpposed = $state(false);
  const request = new RequestDraft(table, 'check', '');
  const what = request.draft;
  let stat = $state<ActiveStat>('special');
  let difficulty = $state<(typeof GRADES)[number]['id']>(0);
  let ticked = $state<Id[]>(first ? [first.id] : []);
  let one = $state<Entrant>({ character: first?.id ?? '', stat: 'special' });
  let other = $state<Entrant>({ character: second?.id ?? '', stat: 'special' });

  const command = $derived.by((): CommandOf<'challenge.roll' | 'contest.roll'> | undefined => {
    const about = what.value.trim() || undefined;
    if (isOpposed) {
      if (!other.character || one.character === other.character) return;
      return { type: 'contest.roll', entrants: [{ ...one }, { ...other }], what: about };
    }
    const entrants = ticked.map((character) => ({ character, stat }));
    return entrants.length > 0
      ? { type: 'challenge.roll', entrants, difficulty, what: about }
      : undefined;
  });
  const isRuling = $derived(command && !rollsFreely(table.view, table.viewer, command.entrants));

  const oddsOf = (chance: number | undefined) =>
    chance === undefined ? 'Veiled' : percent(chance);

  function winning(a: Entrant, b: Entrant) {
    const [fighter, rival] = [a, b].map(({ character }) => table.view.characters[character]);
    const chance = fighter && rival && contestChance([fighter, a.stat], [rival, b.stat]);
    return chance === undefined ? undefined : `${percent(chance)} to win`;
  }
</script>

<CommandDialog
  title="Roll a check"
  rule={isOpposed
    ? 'Both roll a d100 under their stat, and the larger margin wins. If both fail, nobody does.'
    : 'Roll a d100, add the difficulty, and come in under the stat. Tick several for a group check.'}
  action={isRuling ? rulingLabel(table, 'Roll') : 'Roll'}
  {command}
  send={(check) => request.send(() => table.send(check))}
>
  <Segmented hideLabel label="Kind of check" options={KINDS} bind:value={isOpposed} />
  <Field label="What is it for?">
    <input maxlength={LIMITS.line} placeholder="Force the gate" bind:value={what.value} />
  </Field>

  {#if isOpposed}
    <div class="grid" style:--column="11rem">
      <Choose
        always
        label="Who"
        help={winning(one, other)}
        options={everybody}
        bind:value={one.character}
      />
      <Choose label="Using" options={STATS} bind:value={one.stat} />
      <Choose
        always
        label="Against"
        help={winning(other, one)}
        options={everybody}
        bind:value={other.character}
      />
      <Choose label="Who uses" options={STATS} bind:value={other.stat} />
    </div>
  {:else}
    <div class="grid" style:--column="11rem">
      <Choose label="It takes" options={STATS} bind:value={stat} />
      <Choose label="Difficulty" options={GRADES} bind:value={difficulty} />
    </div>
    <fieldset>
      <legend>Who tries</legend>
      {#each everybody as fighter (fighter.id)}
        <label class="row nowrap">
          <input type="checkbox" value={fighter.id} bind:group={ticked} />
          <span class="grow truncate">{fighter.name}</span>
          <b class="numeric">{oddsOf(challengeChance(fighter, stat, difficulty))}</b>
        </label>
      {:else}
        <p class="muted">Nobody is here to try it yet.</p>
      {/each}
    </fieldset>
  {/if}
</CommandDialog>

<style>
  label {
    min-height: var(--tap);
  }
</style>
