<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Story } from '@roundkeeper/rules/games/ld50';
  import { untrack } from 'svelte';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import Form from '../Form.svelte';

  let { story, ondone }: { story: Story; ondone: () => void } = $props();

  const words = useOwnWords();
  const { goal, ending } = words.proposals;
  let reached = $state(true);
  let ends = $state(ending.text !== '' && goal.text === '');
  let seen = untrack(() => story.goal);
  let overtaken = $state(false);

  async function send() {
    if (seen !== story.goal) {
      seen = story.goal;
      overtaken = true;
      return false;
    }
    const base = { goal: story.goal };
    return ends
      ? ending.send({ type: 'story.end', reached, text: ending.text, base })
      : goal.send({ type: 'goal.replace', reached, goal: goal.text, base });
  }
</script>

{#if overtaken}
  <p class="notice warn" role="alert">
    Somebody else has changed the goal to this one. Press again if you still mean it.
  </p>
{/if}
<p class="prose"><i>{story.goal}</i></p>
<Form action={ends ? 'End the story' : 'Set the new goal'} deliberate={ends} {send} {ondone}>
  <Toggle label="It is achieved" help="Turn this off to give the goal up." bind:checked={reached} />
  <Segmented
    label="What now?"
    options={[
      { value: false, label: 'A new goal' },
      { value: true, label: 'The end' },
    ]}
    bind:value={ends}
  />
  {#if ends}
    <Field label="Last words (optional)">
      <textarea
        class="prose"
        rows="3"
        maxlength={LIMITS.message}
        disabled={words.muted}
        bind:value={ending.text}></textarea>
    </Field>
  {:else}
    <Field label="The new goal">
      <input
        required
        maxlength={LIMITS.line}
        autocomplete="off"
        disabled={words.muted}
        bind:value={goal.text}
      />
    </Field>
  {/if}
</Form>
