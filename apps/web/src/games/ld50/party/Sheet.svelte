<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    BLEEDING,
    effectOf,
    living,
    NEW_BOON,
    NEW_WEAKNESS,
    type AspectSheet,
    type Hero,
  } from '@roundkeeper/rules/ld50';
  import PictureUpload from '../../../table/PictureUpload.svelte';
  import DraftField from '../../../ui/DraftField.svelte';
  import Field from '../../../ui/Field.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import AspectFields from './AspectFields.svelte';

  let { hero }: { hero: Hero } = $props();

  const table = useLd50();
  const character = $derived(hero.id);
  let draft = $state<{ aspect: AspectSheet; replaces?: string }>();

  const STARTERS: Record<string, AspectSheet> = {
    Strength: { name: '', modifier: NEW_BOON },
    Weakness: { name: '', modifier: NEW_WEAKNESS },
    'Bleeding wound': { name: BLEEDING, modifier: 0, holdsCtd: true, bleeds: true },
  };

  function edit(change: Partial<Pick<Hero, 'name' | 'description' | 'portrait'>>) {
    const { name, description, portrait } = { ...hero, ...change };
    return table.send({ type: 'hero.edit', character, name, description, portrait });
  }
</script>

{#if draft}
  {const { aspect, replaces } = $derived(draft)}
  <Form
    action="Save the aspect"
    onback={() => (draft = undefined)}
    command={() => ({ type: 'aspect.write', character, aspect: $state.snapshot(aspect), replaces })}
    ondone={() => (draft = undefined)}
  >
    <AspectFields bind:aspect={draft.aspect} label="Aspect" focus />
  </Form>
{:else}
  <ul class="stack">
    {#each hero.aspects as { id, usedToday: _used, ...aspect } (id)}
      <li class="row nowrap">
        <p class="grow">{aspect.name} <small class="muted">{effectOf(aspect)}</small></p>
        <button
          type="button"
          class="btn small"
          aria-label="Change {aspect.name}"
          onclick={() => (draft = { aspect: { ...aspect }, replaces: id })}
        >
          Change
        </button>
        <button
          type="button"
          class="btn small danger"
          aria-label="Erase {aspect.name}"
          onclick={() => table.send({ type: 'aspect.erase', character, aspect: id })}
        >
          Erase
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    {#each Object.entries(STARTERS) as [label, aspect] (label)}
      <button type="button" class="btn" onclick={() => (draft = { aspect: { ...aspect } })}>
        <Plus />
        {label}
      </button>
    {/each}
  </div>
  <hr />
  <Field label="Name">
    <DraftField
      label="Name"
      value={hero.name}
      maxlength={LIMITS.name}
      oncommit={(name) => edit({ name })}
    />
  </Field>
  <Field label="Who they are">
    <DraftField
      label="Who they are"
      value={hero.description}
      maxlength={LIMITS.line}
      oncommit={(description) => edit({ description })}
    />
  </Field>
  <div class="row">
    <Portrait name={hero.name} src={table.pictureUrl(hero.portrait)} size={44} round />
    <PictureUpload label="Choose a portrait" onupload={(portrait) => edit({ portrait })} />
    {#if hero.portrait}
      <button type="button" class="btn ghost" onclick={() => edit({ portrait: undefined })}>
        No portrait
      </button>
    {/if}
    {#if living(table.view).length > 1}
      <button
        type="button"
        class="btn danger"
        onclick={() => table.send({ type: 'hero.leave', character })}
      >
        Leave the party
      </button>
    {/if}
  </div>
{/if}
