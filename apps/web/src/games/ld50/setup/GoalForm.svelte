<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import type { Story } from '@roundkeeper/rules/ld50';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { Draft } from '../book/draft.svelte.ts';
  import Form from '../Form.svelte';

  let { story, ondone }: { story: Story; ondone: () => void } = $props();

  let reached = $state(true);
  let ends = $state(false);
  const goal = new Draft('goal');
  const lastWords = new Draft('last words');

  function sent() {
    (ends ? lastWords : goal).text = '';
    ondone();
  }
</script>

<p class="prose"><i>{story.goal}</i></p>
<Form
  action={ends ? 'End the story' : 'Set the new goal'}
  command={() =>
    ends
      ? { type: 'story.end', reached, text: lastWords.text }
      : { type: 'goal.replace', reached, goal: goal.text }}
  ondone={sent}
>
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
      <textarea class="prose" rows="3" maxlength={LIMITS.message} bind:value={lastWords.text}
      ></textarea>
    </Field>
  {:else}
    <Field label="The new goal">
      <input required maxlength={LIMITS.line} autocomplete="off" bind:value={goal.text} />
    </Field>
  {/if}
</Form>
