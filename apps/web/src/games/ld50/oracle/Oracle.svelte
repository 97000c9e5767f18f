<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { LIMITS } from '@roundkeeper/protocol';
  import { percent } from '@roundkeeper/rules';
  import { chanceOfYes, doomShift, type Stakes, type Story } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Hint from '../../../ui/Hint.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import WhatHappens from '../book/WhatHappens.svelte';
  import Reroll from '../scene/Reroll.svelte';
  import { useLd50 } from '../table.ts';
  import Answer from './Answer.svelte';
  import { Likelihood } from './likelihood.svelte.ts';
  import LikelihoodField from './LikelihoodField.svelte';

  interface Props {
    story: Story;
    /** It is a dialog over the scene, and no longer a card in the margin. */
    raised: boolean;
  }

  let { story, raised = $bindable() }: Props = $props();

  const table = useLd50();
  const words = useOwnWords();
  const likelihood = new Likelihood();
  const question = table.draft('oracle', '');
  const muted = $derived(table.me?.muted);
  let stakes = $state<Stakes>('neutral');
  const chance = $derived(chanceOfYes(doomShift(stakes, story.doom), likelihood.row.yesFrom));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const asked = {
      question: muted ? '' : question.value,
      likelihood: likelihood.row.name,
      stakes,
    };
    if (await words.goOn({ type: 'oracle.ask', ...asked })) question.clear();
  }
</script>

{#snippet consultation()}
  <form class="stack" {onsubmit}>
    <input
      aria-label="A question for the Oracle"
      placeholder="Is the door locked?"
      maxlength={LIMITS.line}
      autocomplete="off"
      disabled={muted}
      bind:value={question.value}
    />
    <div class="pair">
      <LikelihoodField {likelihood} />
      <Field label="A yes would be">
        <select bind:value={stakes}>
          <option value="neutral">Neutral</option>
          <option value="help">Good news</option>
          <option value="harm">Bad news</option>
        </select>
      </Field>
    </div>
    <button class="btn" disabled={story.pending !== null}>
      <Eye /> Ask <span class="muted">{percent(chance)} yes</span>
    </button>
  </form>
  {#if story.answer}
    <Answer answer={story.answer}><Reroll on="oracle" die={story.answer} /></Answer>
    <WhatHappens after="answer" onwritten={() => (raised = false)} />
  {/if}
{/snippet}

{#if raised}
  <Dialog title="The Oracle" onclose={() => (raised = false)}>
    <div class="stack">{@render consultation()}</div>
  </Dialog>
{:else}
  <section class="card stack" aria-label="The Oracle">
    <div class="row nowrap">
      <h3>The Oracle</h3>
      <Hint about="The Oracle">
        When you do not know something about the world, ask a yes-or-no question and say how likely
        a yes is. DOOM leans the answer toward whatever hurts.
      </Hint>
    </div>
    {@render consultation()}
  </section>
{/if}

<style>
  .stack {
    --gap: var(--space-2);
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
