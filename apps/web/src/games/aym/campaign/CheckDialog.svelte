<script lang="ts">
  import {
    checkOdds,
    diceCount,
    MOST_EXACT_DICE,
    poolOf,
    STAT_NAMES,
    STATS,
    type Aym,
    type Command,
    type Mover,
    type Stat,
  } from '@roundkeeper/rules/games/aym';
  import Choice from '../../../fight/moves/Choice.svelte';
  import { useTable } from '../../../table/context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { chanceText } from '../fight/odds-text.ts';
  import Whose from './Whose.svelte';

  let { played, onclose }: { played: Mover[]; onclose: () => void } = $props();

  const table = useTable<Aym>();

  function notesOn(mover: Mover, stat: Stat, ranks = 0) {
    const dice = poolOf(mover, stat);
    const target = table.view.challenge?.target;
    const pool = ranks > 0 ? `${diceCount(dice)} + ${ranks}` : diceCount(dice);
    if (target === undefined) return [pool];
    return [
      pool,
      `${chanceText(checkOdds({ dice, ranks }, target), dice <= MOST_EXACT_DICE)} to reach ${target}`,
    ];
  }

  async function roll(command: Command) {
    if (await table.send(command)) onclose();
  }
</script>

<Dialog title="Skill check" {onclose}>
  <p class="muted">The faces of 6 or more in the stat's pool, plus the skill's ranks.</p>
  <Whose {played}>
    {#snippet children(mover)}
      <div
        class="grid"
        role="group"
        aria-label="Skills"
        style:--column="13rem"
        style:--gap="var(--space-2)"
      >
        {#each mover.sheet.skills as { name, stat, ranks } (name)}
          <Choice
            primary
            label={name}
            notes={notesOn(mover, stat, ranks)}
            onclick={() => roll({ type: 'check.skill', by: mover.id, skill: name })}
          />
        {/each}
      </div>
      <h3 class="eyebrow">With no skill for it</h3>
      <div class="grid" style:--column="9rem" style:--gap="var(--space-2)">
        {#each STATS as stat (stat)}
          <Choice
            label={STAT_NAMES[stat]}
            notes={notesOn(mover, stat)}
            onclick={() => roll({ type: 'check.stat', by: mover.id, stat })}
          />
        {/each}
      </div>
    {/snippet}
  </Whose>
</Dialog>
