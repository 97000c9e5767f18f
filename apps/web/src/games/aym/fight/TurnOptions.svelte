<!-- @component The combat skills that can go with the next attack. -->
<script lang="ts">
  import { combatSkills, moverOf, skillDamage, type Aym } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Hint from '../../../ui/Hint.svelte';
  import { chosenSkill, toggleSkill } from './skill-choice.svelte.ts';

  let { id }: { id: string } = $props();

  const table = useTable<Aym>();
  const mover = $derived(moverOf(table.view.characters[id]));
  const skills = $derived(mover ? combatSkills(mover) : []);
</script>

{#if mover && skills.length > 0}
  <div class="row nowrap">
    <div class="skills" role="group" aria-label="Combat skill">
      {#each skills as skill (skill.name)}
        <button
          type="button"
          class="chip"
          aria-pressed={chosenSkill(mover)?.name === skill.name}
          onclick={() => toggleSkill(mover, skill)}
        >
          {skill.name} +{skillDamage(skill.ranks)}
        </button>
      {/each}
    </div>
    <Hint about="Combat skills">
      Add one skill that suits the moment to your next attack. If the attack connects and the
      skill's check beats the same guard, it adds half its ranks to the damage. The GM or your
      opponents can refuse a skill that does not fit.
    </Hint>
  </div>
{/if}

<style>
  .skills {
    display: flex;
    gap: var(--space-1);
    overflow-x: auto;
  }

  .chip {
    flex: none;
    max-width: none;
    outline-offset: -2px;
  }
</style>
