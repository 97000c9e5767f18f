<!-- @component What a seat can do out of turn: choose a guard, refuse a skill, or call a rematch. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { controls } from '@roundkeeper/rules';
  import { mayJudgeSkills, moverOf, type Aym, type Command } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import StancePrompt from './StancePrompt.svelte';

  const table = useTable<Aym>();
  const { characters, prompts, incoming, skillUse, rules, fight, duel } = $derived(table.view);

  const skillUser = $derived(skillUse ? characters[skillUse.by] : undefined);
  const mayRefuse = $derived(
    table.viewer.gm || mayJudgeSkills(table.view, skillUser, table.viewer),
  );

  /** A duel is fought again by a new challenge, and a tournament moves on instead. */
  const rematch = $derived.by((): Command | undefined => {
    if (rules.mode !== 'chat' || !fight?.outcome || duel?.match !== undefined) return;
    if (!duel) return table.mayRule ? { type: 'fight.start' } : undefined;

    const pair = duel.fighters.flatMap((id) => characters[id] ?? []);
    const own = pair.find((fighter) => controls(table.viewer, fighter));
    const other = pair.find((fighter) => fighter !== own);
    return own && other && { type: 'duel.challenge', character: own.id, opponent: other.id };
  });
</script>

{#each prompts as { id, on } (id)}
  {const target = $derived(moverOf(characters[on]))}
  {#if incoming && target && controls(table.viewer, target)}
    <StancePrompt prompt={id} {target} {incoming} />
  {/if}
{/each}

{#if skillUse && mayRefuse}
  {const { by, skill } = $derived(skillUse)}
  <button
    type="button"
    class="btn small"
    onclick={() => table.send({ type: 'skill.judge', character: by, skill, suits: false })}
  >
    <Ban /> <span class="truncate">Refuse {skill}: it does not fit</span>
  </button>
{/if}

{#if rematch}
  <div class="choices">
    <button type="button" class="btn primary" onclick={() => table.send(rematch)}>
      <RotateCcw /> Rematch
    </button>
  </div>
{/if}
