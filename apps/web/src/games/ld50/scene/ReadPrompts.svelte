<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { promptWords, type Hero, type Story } from '@roundkeeper/rules/ld50';
  import Field from '../../../ui/Field.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import EnterDungeon from '../dungeon/EnterDungeon.svelte';

  let { story, hero }: { story: Story; hero: Hero } = $props();

  const words = useOwnWords();

  function face(event: SubmitEvent) {
    event.preventDefault();
    return words.send({ type: 'obstacle.face', by: hero.id, text: words.text });
  }

  function pass(as: 'intermission' | 'branch') {
    return words.send({ type: 'scene.pass', by: hero.id, as, text: words.text });
  }
</script>

<div class="stack">
  <form class="stack" onsubmit={face}>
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
    <div><button class="btn primary">Face it as an obstacle</button></div>
  </form>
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
