<!-- @component What was prepared for the scene on the stage: its notes, handouts, check and loot. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import FileImage from '@lucide/svelte/icons/file-image';
  import Gift from '@lucide/svelte/icons/gift';
  import Target from '@lucide/svelte/icons/target';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { counted } from '@roundkeeper/rules';
  import { describeReward } from '@roundkeeper/rules/campaign';
  import { useCampaign } from '../campaign/table.ts';
  import { useArena } from '../fight/context.svelte.ts';
  import Markdown from '../ui/Markdown.svelte';
  import { Prepared } from './prepared.svelte.ts';

  const table = useCampaign();
  const arena = useArena();
  const scenes = Prepared.scenes(table);

  const plan = $derived(scenes.get(table.view.scene?.id));

  const cues = $derived.by(() => {
    if (!plan) return [];
    const { id, handouts, check, loot } = plan;
    const { challenge, given } = table.view;
    const pages = handouts.flatMap((id) => table.settings.pages[id] ?? []);

    // Foes who won, or were let go, would follow the party into this scene and its fight.
    const lingering = arena.fight ? [] : arena.foes.map((foe) => foe.id);

    return [
      ...pages.map(({ id, title, key }) => ({
        icon: FileImage,
        isDone: key !== undefined,
        label: `${key ? 'Handed out' : 'Hand out'}: ${title}`,
        command: { type: 'page.give', id },
      })),
      check && {
        icon: Target,
        isDone: challenge?.task === check.task,
        label: `${challenge?.task === check.task ? 'Called' : 'Call the check'}: ${check.task}`,
        command: { type: 'check.set', challenge: check },
      },
      loot && {
        icon: Gift,
        isDone: given?.includes(id),
        label: `${given?.includes(id) ? 'Given' : 'Give the loot'}: ${describeReward(loot)}`,
        command: { type: 'reward.give', ...loot, once: id },
      },
      lingering.length > 0 && {
        icon: UserMinus,
        isDone: false,
        label: `Remove the ${counted(lingering.length, 'foe')} still here`,
        command: { type: 'combatants.remove', characters: lingering },
      },
    ].filter((cue) => !!cue);
  });
</script>

{#if plan && (plan.notes || cues.length > 0)}
  <section class="notice secret stack" aria-label="Notes on the scene">
    <h3 class="eyebrow row">
      {#if table.settings.hasGm}<EyeOff size={14} /> For the GM{:else}Notes{/if}
    </h3>
    {#if plan.notes}<Markdown text={plan.notes} />{/if}
    {#if cues.length > 0}
      <div class="row">
        {#each cues as { icon: Icon, isDone, label, command }, place (place)}
          {#if isDone}
            <span class="chip good"><Check /> {label}</span>
          {:else}
            <button type="button" class="btn small" onclick={() => table.send(command)}>
              <Icon />
              {label}
            </button>
          {/if}
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }

  button,
  .chip {
    height: auto;
    max-width: 100%;
    padding-block: var(--space-1);
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
