<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { promptWords, type Hero, type Story } from '@roundkeeper/rules/games/ld50';
  import Field from '../../../ui/Field.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import EnterDungeon from '../dungeon/EnterDungeon.svelte';
  import Dock from './Dock.svelte';

  let { story, hero }: { story: Story; hero: Hero } = $props();

  const id = $props.id();
  const words = useOwnWords();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const move = { by: hero.id, text: words.text };
    const as = event.submitter?.getAttribute('value');
    return words.send(
      as === 'intermission' || as === 'branch'
        ? { type: 'scene.pass', as, ...move }
        : { type: 'obstacle.face', ...move },
    );
  }
</script>

<form {id} class="reading" {onsubmit}>
  <Field label="What does {hero.name} come upon?">
    <textarea
      class="prose"
      rows="3"
      maxlength={LIMITS.message}
      placeholder={words.muted
        ? 'You are muted, but can play on without writing.'
        : `${promptWords(story.prompts)}… Write whatever they bring to mind.`}
      disabled={words.muted}
      bind:value={words.text}></textarea>
  </Field>
  <Dock><button class="btn primary grow">Face it as an obstacle</button></Dock>
</form>
<p class="muted">
  <small>
    Nothing in the way? Make it a quiet moment or a fork in the road. That costs nothing, and rolls
    two new words.
  </small>
</p>
<div class="row">
  <button class="btn" form={id} value="intermission">Intermission</button>
  <button class="btn" form={id} value="branch">Branch</button>
  {#if !story.dungeon}<EnterDungeon {hero} />{/if}
</div>
