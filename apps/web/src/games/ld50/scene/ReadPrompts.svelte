<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { promptWords, type Hero, type Story } from '@roundkeeper/rules/ld50';
  import Field from '../../../ui/Field.svelte';
  import EnterDungeon from '../dungeon/EnterDungeon.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';

  let { story, hero }: { story: Story; hero: Hero } = $props();

  const table = useLd50();
  let text = $state('');

  async function pass(as: 'intermission' | 'branch') {
    if (await table.send({ type: 'scene.pass', by: hero.id, as, text })) text = '';
  }
</script>

<div class="stack">
  <Form
    action="Face it as an obstacle"
    command={() => ({ type: 'obstacle.face', by: hero.id, text })}
  >
    <Field label="What does {hero.name} come upon?">
      <textarea
        class="prose"
        rows="3"
        maxlength={LIMITS.message}
        placeholder="{promptWords(story.prompts)}… Write whatever they bring to mind."
        bind:value={text}></textarea>
    </Field>
  </Form>
  <p class="muted">
    <small>
      Nothing in the way? Make it a quiet moment or a fork in the road. That costs nothing, and
      rolls two new words.
    </small>
  </p>
  <div class="row">
    <button type="button" class="btn" onclick={() => pass('intermission')}>Intermission</button>
    <button type="button" class="btn" onclick={() => pass('branch')}>Branch</button>
    {#if !story.dungeon}<EnterDungeon {hero} />{/if}
  </div>
</div>
